folder: { name: Assault Cannons, id: G8l07b1UvWZG5Osn }
shared:
  type: weapon
  art: bolter-gun
  kind: firearm
  category: assaultCannon
  skill: firearms
  specialization: assaultCannons
  legality: illegal
items:
  - name: Panther XXL
    id: UcrukgOKYvgyA4gU
    key: pantherXxl
    damage: { value: 7 }
    attackRatings: { close: 1, near: 9, medium: 12, far: 8, extreme: 6 }
    modes: [SA]
    ammo: { max: 15, feed: clip }
    mounts: { top: 1, barrel: 1, under: 1 }
    comesWith: [accessories.smartgunSystemInternal]
    price: 10000
    availability: 6
    source: { page: 257 }
