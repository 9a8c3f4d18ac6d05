folder: { name: Machine Guns, id: sfOi5GRqsTuVG2b4 }
shared:
  type: ammo
  art: ammo-box
  fits: [lightMachineGun, mediumMachineGun, heavyMachineGun]
  quantity: 10
  availability: 2
  legality: licensed
  source: { page: 262 }
items:
  - name: Machine Gun Rounds (Regular)
    id: g0Rgk5EkitN7wX43
    key: machineGunRegular
    price: 1.5

  - name: Machine Gun Rounds (APDS)
    id: L6aSXwmSG0tLb8SN
    key: machineGunApds
    ammoType: apds
    price: 4.5

  - name: Machine Gun Rounds (Explosive)
    id: Wnq5qPIuSKh5I6KM
    key: machineGunExplosive
    ammoType: explosive
    price: 3

  - name: Machine Gun Rounds (Flechette)
    id: qUQ23RBnFi4FZuFX
    key: machineGunFlechette
    ammoType: flechette
    price: 2.25

  - name: Machine Gun Rounds (Gel)
    id: n0yn8mpze6h0Kyl9
    key: machineGunGel
    ammoType: gel
    price: 2.25

  - name: Machine Gun Rounds (Stick-n-Shock)
    id: saGvGN0cdYZ4JVSW
    key: machineGunStickNShock
    ammoType: stickNShock
    price: 3

  - name: Machine Gun Rounds (Caseless)
    id: yVwgG7TQdTE89gXb
    key: machineGunCaseless
    ammoType: caseless
    price: 3
