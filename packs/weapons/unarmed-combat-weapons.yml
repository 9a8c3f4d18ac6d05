folder: { name: Unarmed Combat Weapons, id: pdLNRpvaTmDbTZI8 }
shared:
  type: weapon
  kind: melee
  category: unarmed
  skill: closeCombat
  specialization: unarmedCombat
  ratingAttribute: strength
items:
  - name: Bike Chain
    id: cpzyxlX22ANtycI1
    key: bikeChain
    art: wavy-chains
    damage: { value: 2, type: stun }
    attackRatings: { close: 5 }
    price: 15
    availability: 1
    source: { page: 249 }

  - name: Knucks
    id: w02Z7FZ2uoHRXJOJ
    key: knucks
    art: brass-knuckles
    damage: { value: 3 }
    attackRatings: { close: 6 }
    price: 100
    availability: 1
    source: { page: 249 }

  - name: Shock Gloves
    id: vlkOJVdWyBFuKTl4
    key: shockGloves
    art: fulguro-punch
    damage: { value: 4, type: stun, element: electricity }
    attackRatings: { close: 5 }
    price: 790
    availability: 4
    source: { page: 249 }
    reminder: Holds 10 charges.
