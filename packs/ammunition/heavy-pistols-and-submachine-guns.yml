folder: { name: Heavy Pistols and Submachine Guns, id: C08Pvjphg0sxJIGr }
shared:
  type: ammo
  art: bullets
  fits: [heavyPistol, submachineGun]
  quantity: 10
  availability: 1
  source: { page: 262 }
items:
  - name: Heavy Pistol/SMG Rounds (Regular)
    id: BdugfFDAj57eIBw2
    key: heavyPistolRegular
    price: 1

  - name: Heavy Pistol/SMG Rounds (APDS)
    id: ULdJ0x1W6ww8CpF9
    key: heavyPistolApds
    ammoType: apds
    price: 3

  - name: Heavy Pistol/SMG Rounds (Explosive)
    id: shOKIqL6JyyApB10
    key: heavyPistolExplosive
    ammoType: explosive
    price: 2

  - name: Heavy Pistol/SMG Rounds (Flechette)
    id: UVxhwLhcPcx31JMl
    key: heavyPistolFlechette
    ammoType: flechette
    price: 1.5

  - name: Heavy Pistol/SMG Rounds (Gel)
    id: qAR0fjq4d7x5JtT6
    key: heavyPistolGel
    ammoType: gel
    price: 1.5

  - name: Heavy Pistol/SMG Rounds (Stick-n-Shock)
    id: zFFejqPhHZKYOnlF
    key: heavyPistolStickNShock
    ammoType: stickNShock
    price: 2

  - name: Heavy Pistol/SMG Rounds (Caseless)
    id: JBMqdrCDP3dlgS25
    key: heavyPistolCaseless
    ammoType: caseless
    price: 2
