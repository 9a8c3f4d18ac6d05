folder: { name: "Hold-outs, Light and Machine Pistols", id: RZ40FRHAoKkjMaDH }
shared:
  type: ammo
  art: bullets
  fits: [holdout, lightPistol, machinePistol]
  quantity: 10
  availability: 1
  source: { page: 262 }
items:
  - name: Hold-out/Light/Machine Pistol Rounds (Regular)
    id: TWFUnWEWDyHq9lxr
    key: lightPistolRegular
    price: 0.5

  - name: Hold-out/Light/Machine Pistol Rounds (APDS)
    id: lYxd5FIOw4AjYbGp
    key: lightPistolApds
    ammoType: apds
    price: 1.5

  - name: Hold-out/Light/Machine Pistol Rounds (Explosive)
    id: tEC5sagGyRMRQvOn
    key: lightPistolExplosive
    ammoType: explosive
    price: 1

  - name: Hold-out/Light/Machine Pistol Rounds (Flechette)
    id: qqHPX2IOJk89qqOT
    key: lightPistolFlechette
    ammoType: flechette
    price: 0.75

  - name: Hold-out/Light/Machine Pistol Rounds (Gel)
    id: FsTOQ4w55bXcqFKl
    key: lightPistolGel
    ammoType: gel
    price: 0.75

  - name: Hold-out/Light/Machine Pistol Rounds (Stick-n-Shock)
    id: qPEbNiL2alQQVhSS
    key: lightPistolStickNShock
    ammoType: stickNShock
    price: 1

  - name: Hold-out/Light/Machine Pistol Rounds (Caseless)
    id: siPqnMdV7o6Z8hmQ
    key: lightPistolCaseless
    ammoType: caseless
    price: 1
