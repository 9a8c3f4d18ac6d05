folder: { name: Shotguns, id: cvyYCX3o71OSH9kx }
shared:
  type: ammo
  art: shotgun-rounds
  fits: [shotgun]
  quantity: 10
  availability: 2
  legality: licensed
  source: { page: 262 }
items:
  - name: Shotgun Rounds (Regular)
    id: S3bfGAoM2CJCwgG6
    key: shotgunRegular
    price: 1.5

  - name: Shotgun Rounds (APDS)
    id: QuDP20CACwftV466
    key: shotgunApds
    ammoType: apds
    price: 4.5

  - name: Shotgun Rounds (Explosive)
    id: MUF3nupmd90Ye1p4
    key: shotgunExplosive
    ammoType: explosive
    price: 3

  - name: Shotgun Rounds (Flechette)
    id: Y0NQRE6YQaBUZWQN
    key: shotgunFlechette
    ammoType: flechette
    price: 2.25

  - name: Shotgun Rounds (Gel)
    id: cY7zfTTPhtsBWuoJ
    key: shotgunGel
    ammoType: gel
    price: 2.25

  - name: Shotgun Rounds (Stick-n-Shock)
    id: bzECu8S5REQWSkxU
    key: shotgunStickNShock
    ammoType: stickNShock
    price: 3

  - name: Shotgun Rounds (Caseless)
    id: Kj5ZNpbRqu3udgcy
    key: shotgunCaseless
    ammoType: caseless
    price: 3
