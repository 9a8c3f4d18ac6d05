folder: { name: Assault Rifles, id: bwH5HAc8oM0whCIJ }
shared:
  type: weapon
  kind: firearm
  category: assaultRifle
  skill: firearms
  specialization: rifles
  legality: licensed
items:
  - name: AK-97
    id: lzcKhynyGv01J9wP
    key: ak97
    art: ak47
    damage: { value: 5 }
    attackRatings: { close: 4, near: 11, medium: 9, far: 7, extreme: 1 }
    modes: [SA, BF, FA]
    ammo: { max: 38, feed: clip }
    mounts: { top: 1, barrel: 1, under: 1 }
    price: 2100
    availability: 2
    source: { page: 256 }

  - name: Ares Alpha
    id: kN6H9f8g7LEye9I5
    key: aresAlpha
    art: famas
    damage: { value: 4 }
    attackRatings: { close: 4, near: 10, medium: 9, far: 7, extreme: 2 }
    modes: [SA, BF, FA]
    ammo: { max: 42, feed: clip }
    mounts: { top: 1, barrel: 1, under: 0 }
    comesWith: [accessories.smartgunSystemInternal]
    price: 3400
    availability: 5
    source: { page: 256 }
    reminder: Comes with a grenade launcher (its own entry).

  - name: Colt M23
    id: yuIp18r0H62NNxxg
    key: coltM23
    art: fn-fal
    damage: { value: 4 }
    attackRatings: { close: 5, near: 8, medium: 8, far: 8, extreme: 1 }
    modes: [SA, BF, FA]
    ammo: { max: 40, feed: clip }
    mounts: { top: 1, barrel: 1, under: 3 }
    price: 2100
    availability: 2
    source: { page: 256 }

  - name: FN-HAR
    id: bwpWXuduwQbtmkgl
    key: fnHar
    art: fn-fal
    damage: { value: 5 }
    attackRatings: { close: 3, near: 11, medium: 10, far: 6, extreme: 1 }
    modes: [SA, BF, FA]
    ammo: { max: 35, feed: clip }
    mounts: { top: 1, barrel: 1, under: 1 }
    comesWith: [accessories.gasVentSystem, accessories.laserSight]
    price: 2100
    availability: 3
    source: { page: 256 }

  - name: Yamaha Raiden
    id: JqRHApYSzi2rTKdK
    key: yamahaRaiden
    art: steyr-aug
    damage: { value: 4 }
    attackRatings: { close: 4, near: 11, medium: 10, far: 7, extreme: 2 }
    modes: [SA, BF, FA]
    ammo: { max: 60, feed: clip }
    mounts: { top: 1, barrel: 1, under: 0 }
    comesWith: [accessories.smartgunSystemInternal, accessories.silencer]
    price: 3200
    availability: 5
    source: { page: 256 }
    reminder: Comes with a shotgun and a grenade launcher (each its own entry).
