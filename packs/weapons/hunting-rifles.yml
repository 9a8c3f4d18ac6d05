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
    mounts: { top: 0, barrel: 1, under: 0 }
    comesWith: [accessories.imagingScope]
    price: 12000
    availability: 3
    source: { page: 256 }

  - name: Ruger 101
    id: snf0I2cHxACHeNPr
    key: ruger101
    damage: { value: 5 }
    attackRatings: { close: 2, near: 6, medium: 10, far: 12, extreme: 11 }
    modes: [SA]
    ammo: { max: 8, feed: magazine }
    mounts: { top: 1, barrel: 1, under: 1 }
    comesWith: [accessories.imagingScope, accessories.shockPad]
    price: 11100
    availability: 2
    source: { page: 256 }
