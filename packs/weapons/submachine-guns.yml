folder: { name: Submachine Guns, id: gCmca5dAmjDbIXWo }
shared:
  type: weapon
  kind: firearm
  category: submachineGun
  skill: firearms
  specialization: submachineGuns
  legality: licensed
items:
  - name: Colt Cobra TZ-100
    id: T31yBk9MjAozIc38
    key: coltCobraTz100
    art: mp5
    damage: { value: 3 }
    attackRatings: { close: 9, near: 9, medium: 6 }
    modes: [SA, BF]
    ammo: { max: 32, feed: clip }
    mounts: { top: 1, barrel: 1, under: 0 }
    comesWith: [accessories.foldingStock]
    price: 730
    availability: 2
    source: { page: 254 }

  - name: Colt Cobra TZ-110
    id: jLWppHpHY8ezgNyX
    key: coltCobraTz110
    art: mp5
    damage: { value: 3 }
    attackRatings: { close: 10, near: 10, medium: 7 }
    modes: [SA, BF]
    ammo: { max: 32, feed: clip }
    mounts: { top: 1, barrel: 1, under: 0 }
    comesWith: [accessories.foldingStock, accessories.laserSight]
    price: 785
    availability: 2
    source: { page: 254 }

  - name: Colt Cobra TZ-120
    id: MuJQwexlUHkNYICr
    key: coltCobraTz120
    art: mp5
    damage: { value: 3 }
    attackRatings: { close: 10, near: 11, medium: 8 }
    modes: [SA, BF]
    ammo: { max: 32, feed: clip }
    mounts: { top: 1, barrel: 1, under: 0 }
    comesWith: [accessories.laserSight, accessories.gasVentSystem, accessories.foldingStock]
    price: 840
    availability: 3
    source: { page: 254 }

  - name: FN P93 Praetor
    id: eL1bFS1nJiywyKjF
    key: fnP93Praetor
    art: p90
    damage: { value: 4 }
    attackRatings: { close: 9, near: 12, medium: 7 }
    modes: [SA, BF, FA]
    ammo: { max: 50, feed: clip }
    mounts: { top: 1, barrel: 1, under: 1 }
    comesWith: [accessories.laserSight, accessories.flashlightWeapon]
    price: 925
    availability: 4
    source: { page: 254 }

  - name: HK-227
    id: CSABHqgAOSNcV2oG
    key: hk227
    art: mp5
    damage: { value: 3 }
    attackRatings: { close: 10, near: 11, medium: 8 }
    modes: [SA, BF]
    ammo: { max: 28, feed: clip }
    mounts: { top: 1, barrel: 1, under: 0 }
    comesWith: [accessories.foldingStock, accessories.smartgunSystemInternal, accessories.silencer]
    price: 825
    availability: 3
    source: { page: 254 }

  - name: Ingram Smartgun XI
    id: DLtNhhJbsQlNhSMb
    key: ingramSmartgunXi
    art: mac-10
    damage: { value: 3 }
    attackRatings: { close: 11, near: 9, medium: 6 }
    modes: [SA, BF]
    ammo: { max: 32, feed: clip }
    mounts: { top: 1, barrel: 1, under: 0 }
    comesWith: [accessories.smartgunSystemInternal, accessories.silencer, accessories.gasVentSystem]
    price: 750
    availability: 3
    source: { page: 254 }

  - name: SCK Model 100
    id: SvWHd4UWU7aLJ4No
    key: sckModel100
    art: spectre-m4
    damage: { value: 3 }
    attackRatings: { close: 10, near: 10, medium: 7 }
    modes: [SA, BF]
    ammo: { max: 30, feed: clip }
    mounts: { top: 1, barrel: 1, under: 0 }
    comesWith: [accessories.foldingStock, accessories.smartgunSystemInternal]
    price: 725
    availability: 3
    source: { page: 255 }

  - name: Uzi V
    id: KKoNAB8DeSDe8rx4
    key: uziV
    art: uzi
    damage: { value: 3 }
    attackRatings: { close: 8, near: 8, medium: 7 }
    modes: [SA, BF, FA]
    ammo: { max: 24, feed: clip }
    mounts: { top: 1, barrel: 1, under: 0 }
    comesWith: [accessories.foldingStock, accessories.laserSight]
    price: 455
    availability: 2
    source: { page: 255 }
