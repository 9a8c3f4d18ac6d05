folder: { name: Crossbows, id: AuAxrc3mMUXekqF8 }
shared:
  type: weapon
  art: crossbow
  kind: projectile
  category: crossbow
  skill: athletics
  specialization: archery
items:
  - name: Crossbow, Heavy
    id: k3ZEmv36SHvs0Pbs
    key: crossbowHeavy
    damage: { value: 4 }
    attackRatings: { close: 2, near: 8, medium: 6, far: 4 }
    modes: [SS]
    ammo: { max: 4, feed: magazine }
    mounts: { top: 1, barrel: 0, under: 1 }
    price: 425
    availability: 4
    legality: licensed
    source: { page: 250 }

  - name: Crossbow, Light
    id: sDB5PdAZciq84IgC
    key: crossbowLight
    damage: { value: 2 }
    attackRatings: { close: 6, near: 8, medium: 2 }
    modes: [SS]
    ammo: { max: 4, feed: magazine }
    mounts: { top: 1, barrel: 0, under: 1 }
    price: 150
    availability: 3
    source: { page: 250 }

  - name: Crossbow, Standard
    id: xwUKEepGxZHYrps4
    key: crossbowStandard
    damage: { value: 3 }
    attackRatings: { close: 2, near: 10, medium: 4, far: 2 }
    modes: [SS]
    ammo: { max: 4, feed: magazine }
    mounts: { top: 1, barrel: 0, under: 1 }
    price: 290
    availability: 3
    legality: licensed
    source: { page: 250 }
