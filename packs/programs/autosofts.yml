folder: { name: Autosofts, id: Qzb6f2ZCAe8FOpZG }
shared:
  type: program
  kind: autosoft
  active: true
  rating: 1
  maxRating: 9
  price: 500
  availability: 1
  perRating: [price, availability]
  source: { page: 201 }
items:
  - name: Clearsight Autosoft
    id: ypygxPpvNiMdMbCe
    key: clearsightAutosoft
    art: cyber-eye
    autosoft: clearsight

  - name: Electronic Warfare Autosoft
    id: AApuzM4RkVcfQkKP
    key: electronicWarfareAutosoft
    art: aerial-signal
    autosoft: electronicWarfare

  - name: Evasion Autosoft
    id: xDSXj18TRdQBq7sd
    key: evasionAutosoft
    art: evasion
    autosoft: evasion

  - name: Maneuvering Autosoft
    id: V8Pn0b7t34wsh0Jk
    key: maneuveringAutosoft
    art: steering-wheel
    autosoft: maneuvering

  - name: Stealth Autosoft
    id: BDSSvSkv6GRpjeJp
    key: stealthAutosoft
    art: invisible
    autosoft: stealth

  - name: Targeting Autosoft
    id: pEI6fgQ66LnE8030
    key: targetingAutosoft
    art: targeting
    autosoft: targeting
    chooses: text
    reminder: Enter the name of the weapon that it fires. Left empty, it fires the vehicle's first weapon.
