folder: { name: Machine Guns, id: sfEDwVjDwxgMC8cx }
shared:
  type: weapon
  art: machine-gun
  kind: firearm
  skill: firearms
  specialization: machineGuns
  legality: licensed
items:
  - name: Ingram Valiant
    id: u42JTYjNC3Ao2xDo
    key: ingramValiant
    category: lightMachineGun
    damage: { value: 4 }
    attackRatings: { close: 2, near: 11, medium: 12, far: 7, extreme: 3 }
    modes: [SA, BF, FA]
    ammo: { max: 50, feed: clip }
    mounts: { top: 1, barrel: 1, under: 1 }
    comesWith: [accessories.shockPad, accessories.laserSight, accessories.gasVentSystem]
    price: 4175
    availability: 4
    source: { page: 257 }
    reminder: Can take a 100-round belt instead.

  - name: RPK HMG
    id: qt3IU3xN0kH2fIiK
    key: rpkHmg
    art: minigun
    category: heavyMachineGun
    damage: { value: 6 }
    attackRatings: { close: 1, near: 10, medium: 12, far: 8, extreme: 7 }
    modes: [SA, BF, FA]
    ammo: { max: 50, feed: clip }
    mounts: { top: 1, barrel: 1, under: 1 }
    comesWith: [accessories.tripod]
    price: 8000
    availability: 5
    source: { page: 257 }
    reminder: Can take a 100-round belt instead. Needs Strength 5 or more.

  - name: Stoner-Ares M202
    id: TsD5nnGsZE14WfvJ
    key: stonerAresM202
    category: mediumMachineGun
    damage: { value: 5 }
    attackRatings: { close: 1, near: 10, medium: 11, far: 7, extreme: 6 }
    modes: [SA, BF, FA]
    ammo: { max: 50, feed: clip }
    mounts: { top: 1, barrel: 1, under: 1 }
    price: 6900
    availability: 4
    source: { page: 257 }
    reminder: Can take a 100-round belt instead. Needs Strength 3 or more.
