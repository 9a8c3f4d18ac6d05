folder: { name: Light Pistols, id: OqOJxeQAi07SWmlF }
shared:
  type: weapon
  art: glock
  kind: firearm
  category: lightPistol
  skill: firearms
  specialization: lightPistols
  legality: licensed
items:
  - name: Ares Light Fire 70
    id: bAakBAb28WCEpfya
    key: aresLightFire70
    damage: { value: 2 }
    attackRatings: { close: 10, near: 7, medium: 6 }
    modes: [SA]
    ammo: { max: 16, feed: clip }
    mounts: { top: 1, barrel: 1, under: 0 }
    comesWith: [accessories.laserSight, accessories.silencer]
    price: 350
    availability: 3
    source: { page: 252 }

  - name: Ares Light Fire 75
    id: QQONjtSjFgvXOnqv
    key: aresLightFire75
    damage: { value: 2 }
    attackRatings: { close: 10, near: 7, medium: 6 }
    modes: [SA]
    ammo: { max: 16, feed: clip }
    mounts: { top: 1, barrel: 1, under: 0 }
    comesWith: [accessories.smartgunSystemInternal, accessories.laserSight, accessories.silencer]
    price: 400
    availability: 3
    source: { page: 252 }

  - name: Beretta 101T
    id: R9aLRaHqHRdnWn0C
    key: beretta101t
    damage: { value: 2 }
    attackRatings: { close: 9, near: 8, medium: 6 }
    modes: [SA]
    ammo: { max: 21, feed: clip }
    mounts: { top: 1, barrel: 1, under: 0 }
    price: 260
    availability: 2
    source: { page: 252 }

  - name: Beretta 201T
    id: b3L2PKR0tYA8Aqqp
    key: beretta201t
    damage: { value: 2 }
    attackRatings: { close: 9, near: 8, medium: 6 }
    modes: [SA, FA]
    ammo: { max: 21, feed: clip }
    mounts: { top: 1, barrel: 1, under: 0 }
    comesWith: [accessories.foldingStock]
    price: 460
    availability: 3
    source: { page: 252 }

  - name: Colt America L36
    id: kRgNHXVOR1DqivpP
    key: coltAmericaL36
    damage: { value: 2 }
    attackRatings: { close: 8, near: 8, medium: 6 }
    modes: [SA]
    ammo: { max: 11, feed: clip }
    mounts: { top: 1, barrel: 1, under: 0 }
    price: 230
    availability: 2
    source: { page: 252 }

  - name: Fichetti Security 600
    id: mw2y3YHQfuH61kVZ
    key: fichettiSecurity600
    damage: { value: 2 }
    attackRatings: { close: 10, near: 9, medium: 6 }
    modes: [SA]
    ammo: { max: 30, feed: clip }
    mounts: { top: 1, barrel: 1, under: 0 }
    comesWith: [accessories.laserSight, accessories.foldingStock]
    price: 390
    availability: 3
    source: { page: 252 }

  - name: Ruger Redhawk
    id: F5CKX2T1jWuNv4PQ
    key: rugerRedhawk
    art: revolver
    damage: { value: 3 }
    attackRatings: { close: 7, near: 10, medium: 7 }
    modes: [SA, BF]
    ammo: { max: 8, feed: cylinder }
    mounts: { top: 1, barrel: 1, under: 0 }
    price: 250
    availability: 2
    source: { page: 252 }
