folder: { name: Rifles, id: J66vvHePfECIU9XQ }
shared:
  type: ammo
  art: heavy-bullets
  fits: [assaultRifle, huntingRifle, sniperRifle]
  quantity: 10
  availability: 2
  legality: licensed
  source: { page: 262 }
items:
  - name: Rifle Rounds (Regular)
    id: Y3vmeAGZDkmSbJDW
    key: rifleRegular
    price: 2

  - name: Rifle Rounds (APDS)
    id: niLKQ9hMXip4szmf
    key: rifleApds
    ammoType: apds
    price: 6

  - name: Rifle Rounds (Explosive)
    id: X6zncR1SduX1Blav
    key: rifleExplosive
    ammoType: explosive
    price: 4

  - name: Rifle Rounds (Flechette)
    id: R8r5ydqgZnREAwue
    key: rifleFlechette
    ammoType: flechette
    price: 3

  - name: Rifle Rounds (Gel)
    id: DR31LcfHVC5t3Sz9
    key: rifleGel
    ammoType: gel
    price: 3

  - name: Rifle Rounds (Stick-n-Shock)
    id: db1qOukiPf6RDd28
    key: rifleStickNShock
    ammoType: stickNShock
    price: 4

  - name: Rifle Rounds (Caseless)
    id: A4pcfpL3EEhFPkzB
    key: rifleCaseless
    ammoType: caseless
    price: 4
