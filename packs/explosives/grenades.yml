folder: { name: Grenades, id: lIyNVGt5EBWpC44G }
shared:
  type: explosive
  concealability: 4
  art: grenade
  kind: grenade
  legality: illegal
  source: { page: 263 }
items:
  - name: Stun Grenade
    id: QfOL1bMvBV8IGpMj
    key: stunGrenade
    art: stun-grenade
    damage: { groundZero: 10, close: 8, near: 6, type: stun }
    radius: 15
    statuses:
      groundZero: [{ id: blinded, level: 1 }, { id: deafened, level: 1 }, { id: dazed }]
      close: [{ id: blinded, level: 1 }, { id: deafened, level: 1 }, { id: dazed }]
      near: [{ id: blinded, level: 1 }, { id: deafened, level: 1 }, { id: dazed }]
    price: 100
    availability: 4
    legality: licensed

  - name: Fragmentation Grenade
    id: t2ZCn9z9nK8kpG53
    key: fragmentationGrenade
    damage: { groundZero: 16, close: 12, near: 8 }
    radius: 20
    price: 150
    availability: 4

  - name: High Explosive Grenade
    id: WyXB0AagEoEdNjre
    key: highExplosiveGrenade
    damage: { groundZero: 16, close: 10, near: 4 }
    radius: 15
    price: 150
    availability: 4

  - name: Gas Grenade
    id: FIxEJPig8tC1CcFP
    key: gasGrenade
    art: poison-gas
    radius: 5
    cloud: gas
    price: 50
    availability: 4
    reminder: Holds 20 doses of a toxin, bought separately.

  - name: Smoke Grenade
    id: PiBUQfwflGxDbIwQ
    key: smokeGrenade
    art: smoke-bomb
    radius: 5
    cloud: smoke
    price: 50
    availability: 4

  - name: Thermal Smoke Grenade
    id: HMRXfU18zNPaft12
    key: thermalSmokeGrenade
    art: smoke-bomb
    radius: 5
    cloud: smoke
    price: 50
    availability: 4
    reminder: Hinders thermographic vision too.

  - name: Flash-Pak
    id: I95FRzuXIciFwlXw
    key: flashPak
    art: flash-grenade
    radius: 10
    statuses:
      groundZero: [{ id: blinded, level: 3 }]
      close: [{ id: blinded, level: 2 }]
      near: [{ id: blinded, level: 1 }]
    price: 125
    availability: 4
    legality: licensed
    reminder: Holds 10 charges.
