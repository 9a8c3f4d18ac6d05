folder: { name: Tasers, id: SGlfggCdpDL9he5m }
shared:
  type: weapon
  art: ray-gun
  kind: firearm
  category: taser
  skill: firearms
  specialization: tasers
items:
  - name: Defiance Super Shock
    id: YRHVJxOQBsqzW6fB
    key: defianceSuperShock
    damage: { value: 6, type: stun, element: electricity }
    attackRatings: { close: 10, near: 6 }
    maxRange: 20
    modes: [SS]
    ammo: { max: 4, feed: magazine }
    mounts: { top: 1, barrel: 0, under: 0 }
    price: 340
    availability: 1
    source: { page: 251 }

  - name: Yamaha Pulsar I
    id: FpNKhIbcvHyskDcn
    key: yamahaPulsarI
    damage: { value: 4, type: stun, element: electricity }
    attackRatings: { close: 9, near: 9 }
    maxRange: 50
    modes: [SS]
    ammo: { max: 4, feed: magazine }
    mounts: { top: 1, barrel: 0, under: 0 }
    price: 325
    availability: 1
    source: { page: 251 }

  - name: Yamaha Pulsar II
    id: cZRs0Y5EvkGL60Yq
    key: yamahaPulsarIi
    damage: { value: 4, type: stun, element: electricity }
    attackRatings: { close: 9, near: 9 }
    maxRange: 50
    modes: [SS]
    ammo: { max: 4, feed: magazine }
    mounts: { top: 1, barrel: 0, under: 0 }
    price: 350
    availability: 1
    source: { page: 251 }
    reminder: "In melee: 4S electricity, Attack Rating 6."
