folder: { name: Heavy Pistols, id: IoAmDaTCnfXWlRhi }
shared:
  type: weapon
  kind: firearm
  category: heavyPistol
  skill: firearms
  specialization: heavyPistols
  legality: licensed
items:
  - name: Ares Predator VI
    id: B9U6GKl9BzEO89IF
    key: aresPredatorVi
    art: desert-eagle
    damage: { value: 3 }
    attackRatings: { close: 10, near: 10, medium: 8 }
    modes: [SA, BF]
    ammo: { max: 15, feed: clip }
    mounts: { top: 1, barrel: 1, under: 0 }
    comesWith: [accessories.variableAmmunitionSystem, accessories.smartgunSystemInternal]
    price: 750
    availability: 2
    source: { page: 253 }

  - name: Ares Viper Slivergun
    id: nyBpJh6mjEMf2gCJ
    key: aresViperSlivergun
    art: desert-eagle
    damage: { value: 4 }
    attackRatings: { close: 12, near: 8, medium: 6 }
    modes: [SA, BF]
    ammo: { max: 30, feed: clip }
    mounts: { top: 1, barrel: 1, under: 0 }
    comesWith: [accessories.silencer]
    price: 610
    availability: 4
    source: { page: 253 }
    reminder: Fires only flechettes, which its figures already count.

  - name: Browning Ultra Power
    id: Lr4ZDDStXLxlZLHs
    key: browningUltraPower
    art: colt-m1911
    damage: { value: 3 }
    attackRatings: { close: 10, near: 9, medium: 6 }
    modes: [SA]
    ammo: { max: 10, feed: clip }
    mounts: { top: 1, barrel: 1, under: 0 }
    comesWith: [accessories.laserSight]
    price: 315
    availability: 2
    source: { page: 254 }

  - name: Colt Government 2076
    id: W0nVqANKSel33Ix9
    key: coltGovernment2076
    art: colt-m1911
    damage: { value: 3 }
    attackRatings: { close: 10, near: 8, medium: 6 }
    modes: [SA]
    ammo: { max: 14, feed: clip }
    mounts: { top: 1, barrel: 1, under: 0 }
    comesWith: [accessories.laserSight]
    price: 275
    availability: 3
    source: { page: 254 }

  - name: Colt Manhunter
    id: XjR4cT6dzlTd86Zj
    key: coltManhunter
    art: colt-m1911
    damage: { value: 3 }
    attackRatings: { close: 10, near: 8, medium: 6 }
    modes: [SA]
    ammo: { max: 14, feed: clip }
    mounts: { top: 1, barrel: 1, under: 0 }
    comesWith: [accessories.laserSight, accessories.smartgunSystemInternal]
    price: 500
    availability: 3
    source: { page: 254 }

  - name: Ruger Super Warhawk
    id: jW6D7ptGeTGJ5vX4
    key: rugerSuperWarhawk
    art: revolver
    damage: { value: 4 }
    attackRatings: { close: 8, near: 11, medium: 8 }
    modes: [SA]
    ammo: { max: 6, feed: cylinder }
    mounts: { top: 1, barrel: 1, under: 0 }
    price: 400
    availability: 3
    source: { page: 254 }
