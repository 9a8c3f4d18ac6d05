folder: { name: Toxins, id: ZuAaZldECnJViWtt }
shared:
  type: toxin
  art: poison-gas
  source: { page: 122 }
items:
  - name: CS/Tear Gas
    id: QKroCpCky3hNplU6
    key: csTearGas
    vectors: [contact, inhalation]
    speed: 3
    power: 8
    damage: stun
    duration: { seconds: 300, count: 6, lessBody: true }
    statuses: [{ id: dazed }, { id: nauseated }]
    price: 20
    availability: 2
    legality: licensed

  - name: Gamma-Scopolamine
    id: TB5sgw8u52aZaPPx
    key: gammaScopolamine
    art: syringe
    vectors: [injection]
    speed: 0
    power: 12
    duration: { seconds: 1800, count: 6, lessBody: true }
    statuses: [{ id: dazed }, { id: immobilized }]
    modifiers:
      JrKPMchIUSqdZlDR: { target: attribute.willpower, value: -3 }
    price: 200
    availability: 7
    legality: illegal

  - name: Narcoject
    id: u3f7BLN3sP0dNHTY
    key: narcoject
    art: syringe
    vectors: [injection]
    speed: 0
    power: 15
    damage: stun
    duration: { seconds: 3600, count: 6, lessBody: true }
    price: 50
    availability: 4
    legality: licensed

  - name: Nausea Gas
    id: wCjA7fvbnBHFbzVX
    key: nauseaGas
    vectors: [inhalation]
    speed: 9
    power: 9
    duration: { seconds: 60, count: 6, lessBody: true }
    statuses: [{ id: dazed }, { id: nauseated }]
    price: 25
    availability: 3
    legality: licensed

  - name: Neuro-Stun VIII
    id: E8VsdBdeAYyLH8D5
    key: neuroStunViii
    vectors: [contact, inhalation]
    speed: 3
    power: 9
    damage: stun
    duration: { seconds: 600, count: 6, lessBody: true }
    statuses: [{ id: dazed }]
    price: 60
    availability: 5
    legality: licensed

  - name: Neuro-Stun IX
    id: p0s8b01mDH61EoJa
    key: neuroStunIx
    vectors: [contact, inhalation]
    speed: 3
    power: 12
    damage: stun
    duration: { seconds: 600, count: 6, lessBody: true }
    statuses: [{ id: dazed }]
    price: 60
    availability: 6
    legality: licensed

  - name: Neuro-Stun X
    id: w1MWSa17KwmLAtrO
    key: neuroStunX
    vectors: [contact, inhalation]
    speed: 3
    power: 15
    damage: stun
    duration: { seconds: 600, count: 6, lessBody: true }
    statuses: [{ id: dazed }]
    price: 100
    availability: 7
    legality: licensed

  - name: Pepper Punch
    id: BYT14qWNXO79FV3a
    key: pepperPunch
    art: spray
    vectors: [contact, inhalation]
    speed: 3
    power: 11
    damage: stun
    duration: { seconds: 1200, count: 8, lessBody: true }
    statuses: [{ id: blinded, level: 1 }, { id: dazed }, { id: nauseated }]
    price: 5
    availability: 1

  - name: Seven-7
    id: Gw7fx9cSDHkT6lQz
    key: seven7
    vectors: [contact, inhalation]
    speed: 3
    power: 12
    damage: physical
    duration: { seconds: 600, count: 6, lessBody: true }
    statuses: [{ id: blinded, level: 1 }, { id: dazed }, { id: nauseated }]
    price: 1000
    availability: 10
    legality: illegal
