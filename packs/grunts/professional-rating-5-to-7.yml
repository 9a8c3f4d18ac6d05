folder: { name: Professional Rating 5 to 7, id: bOukeodoHED1CQs5 }
actors:
  - name: Lone Star Combat Mage
    id: vHnAq2dZ0tSrdOS4
    key: loneStarCombatMage
    art: warlock-hood
    professionalRating: 5
    talent: magician
    attributes:
      { body: 3, agility: 4, reaction: 4, strength: 2, willpower: 4, logic: 4, intuition: 4, charisma: 4, magic: 5 }
    printed: { defenseRating: 9, initiative: 8, initiativeDice: 1, physical: 10 }
    skills:
      astral: 4
      athletics: 2
      biotech: 2
      closeCombat: 2
      conjuring: 4
      electronics: 1
      enchanting: 2
      firearms: 3
      influence: { rank: 2, specializations: [intimidation] }
      perception: 4
      piloting: 1
      sorcery: 5
      stealth: 2
    attacks:
      - from: weapons.coltAmericaL36
        damage: { value: 2 }
        attackRatings: { close: 9, near: 9, medium: 6 }
        reminder: Its figures are final, with laser sight.
      - { from: weapons.stunBaton, damage: { value: 5, type: stun, element: electricity }, attackRatings: { close: 6 } }
    abilities:
      - spells.armor
      - spells.blast
      - spells.clairvoyance
      - spells.clout
      - spells.combatSense
      - spells.confusion
      - spells.detectEnemies
      - spells.detectMagic
      - spells.heal
      - spells.levitate
      - spells.light
      - spells.physicalBarrier
      - spells.stunbolt
    gear: [devices.erikaElite]
    lists:
      Gear: [Full body armor with helmet (+7)]

  - name: DocWagon HTR Support Engineer (Technomancer)
    id: LFchRFfvtXHPVtHI
    key: docWagonHtrSupportEngineer
    art: doctor-face
    kind: lieutenant
    professionalRating: 5
    talent: technomancer
    attributes:
      { body: 2, agility: 2, reaction: 4, strength: 2, willpower: 5, logic: 5, intuition: 5, charisma: 4, resonance: 6 }
    printed: { defenseRating: 6, initiative: 9, initiativeDice: 1, physical: 17 }
    skills:
      athletics: 2
      biotech: 3
      closeCombat: 3
      con: 4
      cracking: 6
      electronics: 6
      engineering: 3
      firearms: 4
      influence: 2
      outdoors: { rank: 3, specializations: [tracking] }
      perception: 5
      piloting: 6
      stealth: 4
      tasking: 5
    attacks:
      - from: weapons.coltGovernment2076
        damage: { value: 3, type: stun }
        attackRatings: { close: 11, near: 9, medium: 6 }
        reminder: Its figures are final, with laser sight, gel ammo.
      - from: weapons.shockGloves
        damage: { value: 4, type: stun, element: electricity }
        attackRatings: { close: 5 }
    abilities:
      - { from: complexForms.diffusion, name: Diffusion of Attack, choice: attack }
      - { from: complexForms.diffusion, name: Diffusion of Firewall, choice: firewall }
      - { from: complexForms.infusion, name: Infusion of Attack, choice: attack }
      - { from: complexForms.infusion, name: Infusion of Firewall, choice: firewall }
      - complexForms.pulseStorm
      - complexForms.resonanceSpike
      - complexForms.stitches
      - complexForms.tattletale
      - echoes.machineMind
    gear: [devices.erikaElite]
    lists:
      Gear: [Armor jacket (+4)]

  - name: DocWagon HTR Officer
    id: N1NTtJCsvyAw8qqE
    key: docWagonHtrOfficer
    art: gas-mask
    professionalRating: 6
    attributes: { body: 4, agility: 6, reaction: 7, strength: 6, willpower: 5, logic: 3, intuition: 4, charisma: 3 }
    printed: { defenseRating: 14, initiative: 9, initiativeDice: 3, physical: 11 }
    skills:
      athletics: { rank: 4, specializations: [throwing] }
      biotech: { rank: 4, specializations: [firstAid] }
      closeCombat: 6
      electronics: 2
      firearms: 5
      influence: { rank: 4, specializations: [intimidation] }
      perception: 6
      piloting: 3
      stealth: 3
    attacks:
      - from: weapons.aresAlpha
        damage: { value: 4 }
        attackRatings: { close: 4, near: 10, medium: 9, far: 7, extreme: 2 }
        reminder: Its figures are final, with smartgun, underbarrel grenade launcher.
      - from: weapons.coltManhunter
        damage: { value: 3 }
        attackRatings: { close: 12, near: 10, medium: 8 }
        reminder: Its figures are final, with smartgun, gel ammo.
      - { from: weapons.stunBaton, damage: { value: 5, type: stun, element: electricity }, attackRatings: { close: 6 } }
      - { from: explosives.stunGrenade, quantity: 4 }
      - { from: explosives.flashPak, quantity: 6 }
      - { from: explosives.smokeGrenade, quantity: 2 }
    gear: [devices.erikaElite]
    lists:
      Gear: [Full body armor with helmet (+7)]
      Augmentations:
        - Cyberears (alphaware, Rating 2 with audio enhancement, damper, sound link, select sound filter 2)
        - Cybereyes (alphaware, Rating 2 with image link, camera, smartlink)
        - Dermal plating 3
        - Muscle replacement 2
        - Wired reflexes 2

  - name: Seraphim Avenging Angel (Adept)
    id: cbfFoEXJVl5CMYNK
    key: seraphimAvengingAngel
    art: angel-wings
    kind: lieutenant
    professionalRating: 6
    talent: adept
    initiation: 2
    attributes:
      { body: 6, agility: 7, reaction: 8, strength: 5, willpower: 5, logic: 4, intuition: 5, charisma: 4, magic: 8 }
    printed: { defenseRating: 10, initiative: 10, initiativeDice: 4, physical: 20 }
    skills:
      astral: 5
      athletics: 8
      biotech: 3
      closeCombat: 8
      con: 6
      electronics: 3
      firearms: { rank: 7, specializations: [submachineGuns] }
      influence: 5
      outdoors: 6
      perception: 7
      piloting: 4
      stealth: 6
    attacks:
      - from: weapons.aresLightFire75
        damage: { value: 3 }
        attackRatings: { close: 10, near: 7, medium: 6 }
        reminder: Its figures are final, with barrel-mounted silencer, laser sight, explosive ammo.
      - from: weapons.fnP93Praetor
        damage: { value: 4 }
        attackRatings: { close: 8, near: 11, medium: 6 }
        modes: [SA, BF]
        reminder: Its figures are final, with rigid stock, laser sight, flashlight, silencer.
      - { from: weapons.telescopingStaff, damage: { value: 4, type: stun }, attackRatings: { close: 8 } }
    abilities:
      - { from: adeptPowers.combatSense, rating: 2 }
      - adeptPowers.enhancedPerception
      - { from: adeptPowers.improvedPhysicalAttribute, choice: agility, rating: 2 }
      - { from: adeptPowers.improvedReflexes, rating: 3 }
      - adeptPowers.kinesics
      - adeptPowers.vocalControl
      - metamagics.flexibleSignature
      - metamagics.masking
    gear: [devices.transysAvalon]
    lists:
      Gear: [Armor jacket (+4)]

  - name: Renraku Red Samurai
    id: pYtyJmTIBA8sDmEZ
    key: renrakuRedSamurai
    art: samurai-helmet
    professionalRating: 7
    attributes: { body: 5, agility: 8, reaction: 7, strength: 7, willpower: 4, logic: 4, intuition: 5, charisma: 4 }
    printed: { defenseRating: 16, initiative: 10, initiativeDice: 3, physical: 11 }
    skills:
      athletics: { rank: 6, specializations: [throwing] }
      biotech: 3
      closeCombat: { rank: 6, specializations: [blades] }
      electronics: 3
      firearms: 7
      influence: 4
      outdoors: 5
      perception: 6
      piloting: 3
      stealth: 5
    attacks:
      - from: weapons.aresPredatorVi
        damage: { value: 2 }
        attackRatings: { close: 12, near: 12, medium: 10 }
        reminder: Its figures are final, with smartgun, APDS ammo.
      - { from: weapons.katana, damage: { value: 4 }, attackRatings: { close: 10 } }
      - from: weapons.sckModel100
        damage: { value: 4 }
        attackRatings: { close: 12, near: 12, medium: 9 }
        reminder: Its figures are final, with smartgun, folding stock, explosive ammo.
    gear: [devices.transysAvalon]
    lists:
      Gear: [Full body armor with helmet (+7)]
      Augmentations:
        - Cybereyes (deltaware, Rating 3 with camera, image link, low-light vision, smartlink, vision enhancement)
        - Cyberears (deltaware, Rating 2 with damper, sound link, audio enhancement, select sound filter 2)
        - Muscle augmentation 3
        - Muscle toner 3
        - Orthoskin 4
        - Pain editor
        - Platelet factories
        - Synaptic booster 2
