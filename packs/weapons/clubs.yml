folder: { name: Clubs, id: VX6dCS8t7E9ygaD1 }
shared:
  type: weapon
  kind: melee
  category: club
  skill: closeCombat
  specialization: clubs
  ratingAttribute: strength
items:
  - name: Club
    id: d98S9HzqBfca20pJ
    key: club
    art: wood-club
    damage: { value: 3, type: stun }
    attackRatings: { close: 6 }
    price: 65
    availability: 1
    source: { page: 248 }

  - name: Extendable Baton
    id: XKK5r310IWul74uB
    key: extendableBaton
    art: telescopic-baton
    damage: { value: 2, type: stun }
    attackRatings: { close: 5 }
    concealability: 4
    price: 52
    availability: 2
    source: { page: 248 }
    reminder: Concealability 2 when extended.

  - name: Sap
    id: c03bDsGVyUVltcJB
    key: sap
    art: baton
    damage: { value: 2, type: stun }
    attackRatings: { close: 6 }
    concealability: 4
    price: 75
    availability: 1
    source: { page: 248 }

  - name: Staff
    id: mwv3I3xnC1CeECb1
    key: staff
    art: bo
    damage: { value: 4, type: stun }
    attackRatings: { close: 8 }
    price: 150
    availability: 1
    source: { page: 249 }

  - name: Stun Baton
    id: dDGOMvs9a72AFAbM
    key: stunBaton
    art: baton
    damage: { value: 5, type: stun, element: electricity }
    attackRatings: { close: 6 }
    price: 600
    availability: 2
    source: { page: 249 }
    reminder: Holds 10 charges.

  - name: Telescoping Staff
    id: MFQBpqVjFQ8CwAxf
    key: telescopingStaff
    art: bo
    damage: { value: 4, type: stun }
    attackRatings: { close: 8 }
    price: 250
    availability: 2
    source: { page: 249 }
