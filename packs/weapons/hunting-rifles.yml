folder: { name: Hunting Rifles, id: LSp5Wc0VCUwyFdgU }
shared:
  type: weapon
  art: winchester-rifle
  kind: firearm
  category: huntingRifle
  skill: firearms
  specialization: rifles
  legality: licensed
items:
  - name: Remington 900
    id: GrKqCml4Mg23yOpd
    key: remington900
    damage: { value: 5 }
    attackRatings: { close: 2, near: 7, medium: 10, far: 12, extreme: 11 }
    modes: [SS]
    ammo: { max: 5, feed: magazine }
    price: 12000
    availability: 3
    source: { page: 256 }
    reminder: Comes with an imaging scope.

  - name: Ruger 101
    id: snf0I2cHxACHeNPr
    key: ruger101
    damage: { value: 5 }
    attackRatings: { close: 2, near: 6, medium: 10, far: 12, extreme: 11 }
    modes: [SA]
    ammo: { max: 8, feed: magazine }
    price: 11100
    availability: 2
    source: { page: 256 }
    reminder: Comes with an imaging scope and a shock pad.
