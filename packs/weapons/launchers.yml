folder: { name: Launchers, id: nfhYFR5BylDqgBXT }
shared:
  type: weapon
  art: panzerfaust
  kind: launcher
  category: launcher
  skill: exoticWeapons
  specialization: launchers
  payload: grenade
  legality: illegal
items:
  - name: Ares Alpha Grenade Launcher
    id: JDOQNneStUeqODGN
    key: aresAlphaGrenadeLauncher
    attackRatings: { close: 4, near: 10, medium: 6, far: 2 }
    modes: [SS]
    ammo: { max: 6, feed: clip }
    legality: licensed
    source: { page: 256 }
    reminder: Part of the Ares Alpha, and included in its price.

  - name: Ares Antioch II
    id: qIDvhQhkR9WFaHTS
    key: aresAntiochIi
    attackRatings: { near: 6, medium: 8, far: 6, extreme: 5 }
    modes: [SS]
    ammo: { max: 8, feed: magazine }
    mounts: { top: 1, barrel: 0, under: 1 }
    comesWith: [accessories.smartgunSystemInternal]
    price: 5900
    availability: 3
    source: { page: 258 }

  - name: ArmTech MGL-12
    id: NPRqToooqe6LuLhq
    key: armtechMgl12
    attackRatings: { near: 8, medium: 9, far: 6, extreme: 2 }
    modes: [SA]
    ammo: { max: 12, feed: clip }
    mounts: { top: 1, barrel: 0, under: 1 }
    price: 5000
    availability: 4
    source: { page: 258 }

  - name: ArmTech MGL-6
    id: pVjG0m4NWQJEvnRB
    key: armtechMgl6
    attackRatings: { near: 8, medium: 8, far: 3 }
    modes: [SA]
    ammo: { max: 6, feed: clip }
    mounts: { top: 1, barrel: 0, under: 0 }
    price: 1800
    availability: 4
    source: { page: 258 }

  - name: Aztechnology Striker
    id: eWS6VUCrlOPDvZr8
    key: aztechnologyStriker
    payload: rocket
    attackRatings: { near: 4, medium: 10, far: 9, extreme: 6 }
    modes: [SS]
    ammo: { max: 1, feed: muzzle }
    mounts: { top: 1, barrel: 0, under: 1 }
    price: 7000
    availability: 5
    source: { page: 259 }

  - name: Onotari Interceptor
    id: lmzkiIavjwRBDi0e
    key: onotariInterceptor
    payload: rocket
    attackRatings: { near: 5, medium: 9, far: 10, extreme: 8 }
    modes: [SS]
    ammo: { max: 2, feed: muzzle }
    mounts: { top: 1, barrel: 0, under: 1 }
    comesWith: [accessories.smartgunSystemInternal]
    price: 9000
    availability: 5
    source: { page: 259 }

  - name: Yamaha Raiden Grenade Launcher
    id: ewcGh54VmJ4b8Er0
    key: yamahaRaidenGrenadeLauncher
    attackRatings: { close: 4, near: 11, medium: 7, far: 1 }
    modes: [SS]
    ammo: { max: 4, feed: clip }
    legality: licensed
    source: { page: 256 }
    reminder: Part of the Yamaha Raiden, and included in its price.
