folder: { name: Implant Weapons, id: VVwzvlXfSi9SGF7i }
shared:
  type: augmentation
  kind: cyberware
  category: implantWeapon
  fitsIn: [cyberlimb]
items:
  - name: Cyberjaw
    id: IMG9XFcsBw5QF5uK
    key: cyberjaw
    art: fangs
    essence: 0.1
    capacityCost: 1
    price: 1500
    availability: 2
    comesWith: [weapons.cyberjaw]
    source: { page: 291 }

  - name: External Clip Port
    id: dgOtdFj9EpBeOq8V
    key: externalClipPort
    art: machine-gun-magazine
    essence: 0.1
    capacityCost: 1
    price: 1000
    availability: 1
    source: { page: 290 }
    reminder: For an implanted gun.

  - name: Hand Razors
    id: orcOOoa8GOO9mOiY
    key: handRazors
    art: plate-claw
    essence: 0.15
    capacityCost: 1
    price: 1000
    availability: 3
    legality: illegal
    comesWith: [weapons.handRazors]
    source: { page: 291 }

  - name: Handblade
    id: RSmiblTTGNTVAA5I
    key: handblade
    art: knife-thrust
    essence: 0.15
    capacityCost: 1
    price: 2000
    availability: 4
    legality: illegal
    comesWith: [weapons.handblade]
    source: { page: 291 }

  - name: Hardening
    id: Im5QVt817VVkrOdL
    key: hardening
    art: mailed-fist
    essence: 0.1
    capacityCost: 1
    price: 2500
    availability: 2
    comesWith: [weapons.hardening]
    source: { page: 291 }

  - name: Implanted Grenade Launcher
    id: Kg7hEEcHEEtgQD6Z
    key: implantedGrenadeLauncher
    art: panzerfaust
    essence: 1.5
    capacityCost: 15
    price: 24000
    availability: 6
    legality: illegal
    source: { page: 290 }
    reminder: Buy the launcher as well.

  - name: Implanted Heavy Pistol
    id: EPeHp9gL6TaccXkw
    key: implantedHeavyPistol
    art: desert-eagle
    essence: 0.5
    capacityCost: 6
    price: 4300
    availability: 4
    legality: licensed
    source: { page: 290 }
    reminder: Buy the gun as well. It has +2 Concealability.

  - name: Implanted Hold-out Pistol
    id: smeV2b55GT6LfymG
    key: implantedHoldOutPistol
    art: walther-ppk
    essence: 0.1
    capacityCost: 2
    price: 2000
    availability: 3
    legality: licensed
    source: { page: 290 }
    reminder: Buy the gun as well. It has +2 Concealability.

  - name: Implanted Light Pistol
    id: ikc6LEEsT86AfPgK
    key: implantedLightPistol
    art: glock
    essence: 0.25
    capacityCost: 4
    price: 3000
    availability: 3
    legality: licensed
    source: { page: 290 }
    reminder: Buy the gun as well. It has +2 Concealability.

  - name: Implanted Machine Pistol
    id: gqTneCT56N60lbt5
    key: implantedMachinePistol
    art: cz-skorpion
    essence: 0.5
    capacityCost: 6
    price: 3500
    availability: 4
    legality: licensed
    source: { page: 290 }
    reminder: Buy the gun as well. It has +2 Concealability.

  - name: Implanted Shotgun
    id: o3dIHUU7D4dbOGaR
    key: implantedShotgun
    art: sawed-off-shotgun
    essence: 1.25
    capacityCost: 10
    price: 8500
    availability: 5
    legality: licensed
    source: { page: 290 }
    reminder: Buy the gun as well.

  - name: Implanted SMG
    id: xNNVwL9sPKFC6pkr
    key: implantedSmg
    art: mp5
    essence: 1
    capacityCost: 8
    price: 4800
    availability: 5
    legality: licensed
    source: { page: 290 }
    reminder: Buy the gun as well.

  - name: Laser Sight (Implant)
    id: CLN1UlqjvJbAJusa
    key: laserSightImplant
    art: target-laser
    essence: 0.1
    capacityCost: 1
    price: 1000
    availability: 1
    modifiers:
      - { target: attackRating, value: 1, on: attack.ranged, group: sight, situation: Firing the implanted gun }
      - {
          target: attackRating,
          value: 2,
          on: attack.ranged,
          wireless: true,
          group: sight,
          situation: Firing the implanted gun,
        }
    source: { page: 260 }

  - name: Retractable Hand Razors
    id: M3t6LVpjutJ8av5n
    key: retractableHandRazors
    art: plate-claw
    essence: 0.25
    capacityCost: 2
    concealability: 8
    price: 1250
    availability: 3
    legality: illegal
    comesWith: [weapons.handRazors]
    source: { page: 291 }

  - name: Retractable Handblade
    id: srYXNjEgKbV8Lw6j
    key: retractableHandblade
    art: knife-thrust
    essence: 0.25
    capacityCost: 2
    concealability: 8
    price: 2500
    availability: 4
    legality: illegal
    comesWith: [weapons.handblade]
    source: { page: 291 }

  - name: Retractable Spurs
    id: reGe61N72pWuDxCU
    key: retractableSpurs
    art: wolverine-claws
    essence: 0.25
    capacityCost: 3
    concealability: 8
    price: 5000
    availability: 4
    legality: illegal
    comesWith: [weapons.spurs]
    source: { page: 291 }

  - name: Shock Limb
    id: lPEaEFvdUYO8MsHi
    key: shockLimb
    art: thor-fist
    essence: 0.25
    capacityCost: 1
    price: 5000
    availability: 3
    comesWith: [weapons.shockLimb]
    source: { page: 291 }

  - name: Silencer/Suppressor (Implant)
    id: pr0rNcdyg3bvaNXd
    key: silencerImplant
    art: silenced
    essence: 0.1
    capacityCost: 2
    price: 1000
    availability: 4
    legality: illegal
    modifiers:
      - { target: quiet, value: 2, on: attack.ranged, group: silencer, situation: Firing the implanted gun }
    source: { page: 260 }

  - name: Spurs
    id: xL3grApZIOmavapK
    key: spurs
    art: wolverine-claws
    essence: 0.15
    capacityCost: 1
    price: 3000
    availability: 4
    legality: illegal
    comesWith: [weapons.spurs]
    source: { page: 291 }
