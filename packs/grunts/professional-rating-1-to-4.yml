folder: { name: Professional Rating 1 to 4, id: zVBljKTKP494wu1F }
actors:
  - name: Eye-Fiver Go-ganger
    id: aua3rKCqwUwsovvw
    key: eyeFiverGoGanger
    art: full-motorcycle-helmet
    professionalRating: 1
    attributes: { body: 2, agility: 2, reaction: 2, strength: 2, willpower: 2, logic: 2, intuition: 2, charisma: 1 }
    printed: { defenseRating: 3, initiative: 4, initiativeDice: 1, physical: 9 }
    skills:
      athletics: 2
      closeCombat: 3
      firearms: 2
      influence: { rank: 3, specializations: [intimidation] }
      perception: 1
      piloting: 2
    attacks:
      - { from: weapons.bikeChain, damage: { value: 4 }, attackRatings: { close: 7 } }
      - { from: weapons.streetlineSpecial, damage: { value: 2 }, attackRatings: { close: 8, near: 8 } }
    gear: [devices.metaLink]
    lists:
      Gear: [Gang leathers (+1)]

  - name: Mafia Debt Collector (Augmented)
    id: SSm8mEqwb3CVLW0W
    key: mafiaDebtCollector
    art: cyborg-face
    kind: lieutenant
    professionalRating: 1
    attributes: { body: 2, agility: 2, reaction: 2, strength: 2, willpower: 2, logic: 2, intuition: 2, charisma: 1 }
    printed: { defenseRating: 7, initiative: 4, initiativeDice: 1, physical: 10 }
    skills: { athletics: 2, biotech: 1, closeCombat: 4, firearms: 2, perception: 3 }
    attacks:
      - from: weapons.beretta201t
        damage: { value: 2 }
        attackRatings: { close: 9, near: 8, medium: 6 }
        reminder: Its figures are final, with detachable shoulder stock.
      - { from: weapons.club, damage: { value: 3, type: stun }, attackRatings: { close: 6 } }
    gear: [devices.sonyEmperor]
    lists:
      Gear: [Armor clothing (+2)]
      Augmentations: [Bone Lacing (Plastic), Dermal Plating 2]

  - name: Sons of Sauron Brute (Ork)
    id: vo0xRArlrrlBY0hF
    key: sonsOfSauronBrute
    art: orc-head
    professionalRating: 2
    metatype: ork
    attributes: { body: 3, agility: 2, reaction: 2, strength: 4, willpower: 2, logic: 1, intuition: 2, charisma: 1 }
    printed: { defenseRating: 4, initiative: 4, initiativeDice: 1, physical: 10 }
    skills:
      athletics: 2
      closeCombat: 4
      firearms: 3
      influence: { rank: 5, specializations: [intimidation] }
      perception: 3
    attacks:
      - { from: weapons.beretta101t, damage: { value: 2 }, attackRatings: { close: 9, near: 8, medium: 6 } }
      - { from: weapons.knucks, damage: { value: 3 }, attackRatings: { close: 6 } }
    gear: [devices.sonyEmperor]
    lists:
      Gear: [Armor clothing (+2)]

  - name: Cutters Data Harvester (Decker)
    id: LAV7eH7n7OqlBgqm
    key: cuttersDataHarvester
    art: vr-headset
    kind: lieutenant
    professionalRating: 2
    attributes: { body: 3, agility: 2, reaction: 3, strength: 1, willpower: 4, logic: 4, intuition: 4, charisma: 1 }
    printed: { defenseRating: 2, initiative: 6, initiativeDice: 1, physical: 12 }
    skills:
      closeCombat: 2
      con: 1
      cracking: 3
      electronics: 3
      firearms: 2
      influence: 1
      perception: 2
      stealth: 1
    attacks:
      - { from: weapons.combatKnife, damage: { value: 4 }, attackRatings: { close: 8, near: 2 } }
      - from: weapons.fichettiSecurity600
        damage: { value: 2 }
        attackRatings: { close: 10, near: 9, medium: 6 }
        reminder: Its figures are final, with detachable folding stock, laser sight.
    gear: [devices.renrakuSensei, devices.erikaMcd6, augmentations.cyberjack]
    lists:
      Gear:
        - Gang leathers (+1)
      Augmentations:
        - Cybereyes (Rating 1, with image link, camera, low-light)

  - name: Lone Star Patrolman
    id: VXCqVKhJZxnzsHVE
    key: loneStarPatrolman
    art: police-officer-head
    professionalRating: 3
    attributes: { body: 3, agility: 3, reaction: 3, strength: 3, willpower: 3, logic: 2, intuition: 3, charisma: 2 }
    printed: { defenseRating: 6, initiative: 6, initiativeDice: 1, physical: 10 }
    skills:
      athletics: 1
      biotech: 1
      closeCombat: 4
      con: 1
      electronics: 1
      firearms: 4
      influence: 2
      perception: 4
      piloting: 2
    attacks:
      - { from: weapons.coltAmericaL36, damage: { value: 2 }, attackRatings: { close: 8, near: 8, medium: 6 } }
      - { from: weapons.stunBaton, damage: { value: 5, type: stun, element: electricity }, attackRatings: { close: 6 } }
    gear: [devices.renrakuSensei]
    lists:
      Gear: [Armor vest (+3), 2 × jazz inhalers]

  - name: Minuteman Security Rigger
    id: G2YGBYMM0xsWkWtZ
    key: minutemanSecurityRigger
    art: delivery-drone
    kind: lieutenant
    professionalRating: 3
    attributes: { body: 2, agility: 3, reaction: 5, strength: 2, willpower: 4, logic: 4, intuition: 4, charisma: 1 }
    printed: { defenseRating: 5, initiative: 9, initiativeDice: 1, physical: 13 }
    skills:
      athletics: 1
      closeCombat: 2
      cracking: 4
      electronics: 3
      engineering: 4
      firearms: 3
      influence: 1
      outdoors: 2
      perception: 3
      piloting: 4
      stealth: 2
    attacks:
      - from: weapons.aresLightFire70
        damage: { value: 2 }
        attackRatings: { close: 10, near: 7, medium: 6 }
        reminder: Its figures are final, with laser sight.
      - { from: weapons.telescopingStaff, damage: { value: 4, type: stun }, attackRatings: { close: 8 } }
    gear: [devices.erikaElite, devices.horizonOverseer]
    lists:
      Gear: [Armor vest (+3)]
      Augmentations: [Datajack, Control Rig 1, Reaction Enhancer 1]
      Vehicles: [MCT-Nissan Rotodrone (with AK-97), 2 × Horizon Flying Eye, Chrysler-Nissan Pursuit V, GMC Bulldog]

  - name: Mafia Soldato
    id: PpNGP87Jq9GV10qU
    key: mafiaSoldato
    art: fedora
    professionalRating: 4
    attributes: { body: 3, agility: 2, reaction: 2, strength: 3, willpower: 2, logic: 1, intuition: 2, charisma: 1 }
    printed: { defenseRating: 4, initiative: 4, initiativeDice: 1, physical: 10 }
    skills:
      athletics: 3
      biotech: 2
      closeCombat: 5
      con: 3
      firearms: 4
      influence: { rank: 4, specializations: [intimidation] }
      perception: 4
      piloting: 1
    attacks:
      - { from: weapons.beretta101t, damage: { value: 2 }, attackRatings: { close: 9, near: 8, medium: 6 } }
      - { from: weapons.sap, damage: { value: 2, type: stun }, attackRatings: { close: 6 } }
    gear: [devices.renrakuSensei]
    lists:
      Gear: [Armor clothing (+2)]

  - name: Yakuza Blademaster (Adept)
    id: gSFYUGHDvA5E5pwM
    key: yakuzaBlademaster
    art: hooded-assassin
    kind: lieutenant
    professionalRating: 4
    talent: adept
    attributes:
      { body: 3, agility: 6, reaction: 5, strength: 3, willpower: 3, logic: 2, intuition: 3, charisma: 2, magic: 4 }
    printed: { defenseRating: 6, initiative: 8, initiativeDice: 2, physical: 14 }
    skills:
      astral: 2
      athletics: 4
      closeCombat: { rank: 6, specializations: [blades] }
      outdoors: { rank: 2, specializations: [tracking] }
      perception: 4
      stealth: 5
    attacks:
      - { from: weapons.katana, damage: { value: 4 }, attackRatings: { close: 10 } }
    abilities:
      - adeptPowers.astralPerception
      - { from: adeptPowers.improvedCombatAbility, choice: closeCombat }
      - { from: adeptPowers.improvedPhysicalAttribute, choice: agility, rating: 1 }
      - adeptPowers.improvedReflexes
    gear: [devices.erikaElite]
    lists:
      Gear: [Armor vest (+3)]
