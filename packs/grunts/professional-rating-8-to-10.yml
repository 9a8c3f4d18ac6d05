folder: { name: Professional Rating 8 to 10, id: SdSmPsnZYneTO0gX }
actors:
  - name: Marine Corps Special Operations Forces
    id: yGyTwhVp4amq9Hy5
    key: marineCorpsSpecialOperationsForces
    art: brodie-helmet
    professionalRating: 8
    attributes: { body: 6, agility: 8, reaction: 9, strength: 8, willpower: 4, logic: 3, intuition: 6, charisma: 4 }
    printed: { defenseRating: 15, initiative: 15, initiativeDice: 4, physical: 11 }
    skills:
      athletics: 8
      biotech: 4
      closeCombat: 8
      electronics: 3
      engineering: 2
      firearms: 8
      influence: { rank: 4, specializations: [intimidation] }
      outdoors: { rank: 4, specializations: [tracking] }
      perception: 8
      piloting: 4
      stealth: 7
    attacks:
      - from: weapons.coltManhunter
        damage: { value: 3, type: stun }
        attackRatings: { close: 12, near: 10, medium: 8 }
        reminder: Its figures are final, with smartlink, gel ammo.
      - from: weapons.coltM23
        damage: { value: 5 }
        attackRatings: { close: 6, near: 9, medium: 9, far: 9, extreme: 5 }
        reminder: Its figures are final, with explosive ammo, flashlight, smartlink, silencer.
      - { from: weapons.combatKnife, damage: { value: 4 }, attackRatings: { close: 8, near: 2 } }
    gear: [devices.transysAvalon]
    lists:
      Gear: [Armor jacket (+4), Helmet (+1)]
      Augmentations:
        - Cybereyes (betaware, rating 4, with camera, image link, flare compensation, low-light vision, smartlink, thermographic vision, vision enhancement)
        - Cyberears (betaware, rating 3 with audio enhancement, damper, select sound filter 2, sound link, spatial recognizer)
        - Dermal plating 4 (betaware)
        - Muscle replacement 3 (betaware)
        - Wired reflexes 3 (betaware)

  - name: SEAL Team 6 Counter-Electronics Commando (Decker)
    id: T6WYE0Tx3V3R5aQK
    key: sealTeam6CounterElectronicsCommando
    art: scuba-mask
    kind: lieutenant
    professionalRating: 8
    attributes: { body: 4, agility: 4, reaction: 10, strength: 4, willpower: 5, logic: 6, intuition: 6, charisma: 5 }
    printed: { defenseRating: 11, initiative: 16, initiativeDice: 3, physical: 19 }
    skills:
      athletics: 4
      biotech: 3
      closeCombat: 6
      cracking: 8
      electronics: 8
      engineering: 4
      firearms: 6
      influence: { rank: 3, specializations: [intimidation] }
      outdoors: 3
      perception: 8
      piloting: 5
      stealth: 5
    attacks:
      - from: weapons.aresViperSlivergun
        damage: { value: 4 }
        attackRatings: { close: 12, near: 8, medium: 6 }
        reminder: Its figures are final, with built-in silencer, smartgun, flechettes.
      - { from: weapons.combatKnife, damage: { value: 4 }, attackRatings: { close: 8, near: 2 } }
      - from: weapons.ingramSmartgunXi
        damage: { value: 3 }
        attackRatings: { close: 13, near: 11, medium: 8 }
        reminder: Its figures are final, with smartgun.
    gear:
      - devices.transysAvalon
      - devices.shiawaseCyber6
      - { from: augmentations.cyberjack, rating: 5, grade: alphaware }
    lists:
      Gear:
        - Armor jacket (+4)
        - Helmet (+1)
      Augmentations:
        - Cybereyes (alphaware, rating 3 with camera, flare compensation, image link, low-light, smartlink, vision enhancement)
        - Cyberears (alphaware, rating 3 with audio enhancement, damper, select sound filter 2, sound link, spatial recognizer)
        - Dermal plating 2
        - Reaction enhancer 2
        - Wired reflexes 2

  - name: Tír Ghost (Elf)
    id: uAB3FlvvINjLraCy
    key: tirGhost
    art: woman-elf-face
    professionalRating: 9
    metatype: elf
    attributes: { body: 5, agility: 11, reaction: 8, strength: 7, willpower: 6, logic: 4, intuition: 6, charisma: 6 }
    printed: { defenseRating: 8, initiative: 14, initiativeDice: 3, physical: 11 }
    skills:
      athletics: { rank: 8, specializations: [throwing] }
      biotech: { rank: 4, specializations: [firstAid] }
      closeCombat: { rank: 8, specializations: [blades] }
      con: 4
      electronics: 4
      firearms: 10
      influence: { rank: 7, specializations: [intimidation] }
      outdoors: { rank: 6, specializations: [tracking] }
      perception: 7
      piloting: 5
      stealth: 7
    attacks:
      - from: weapons.aresPredatorVi
        damage: { value: 3 }
        attackRatings: { close: 11, near: 11, medium: 9 }
        reminder: Its figures are final, with smartgun.
      - { from: explosives.fragmentationGrenade }
      - { from: weapons.sword, damage: { value: 3 }, attackRatings: { close: 9 } }
      - { from: weapons.stunBaton, damage: { value: 5, type: stun, element: electricity }, attackRatings: { close: 6 } }
      - { from: explosives.stunGrenade }
      - from: weapons.yamahaRaiden
        damage: { value: 3 }
        attackRatings: { close: 7, near: 14, medium: 13, far: 10, extreme: 5 }
        reminder: Its figures are final, with integral silencer, smartgun, APDS.
    gear: [devices.erikaElite]
    lists:
      Gear: [Lined coat (+3)]
      Augmentations:
        - Adrenaline pump 2 (+2 Strength/Agility/Reaction/Willpower)
        - Muscle augmentation 2
        - Muscle toner 4
        - Platelet factories
        - Pain editor
        - Reflex recorder (Athletics)
        - Reflex recorder (Close Combat)
        - Reflex recorder (Firearms)
        - Sleep regulator
        - Smartlink
        - Synaptic booster 2

  - name: Delta Force Logistics and Support Rigger
    id: pFIAB8WiT4RHeNko
    key: deltaForceLogisticsAndSupportRigger
    art: tracked-robot
    kind: lieutenant
    professionalRating: 9
    attributes: { body: 6, agility: 4, reaction: 9, strength: 5, willpower: 5, logic: 6, intuition: 6, charisma: 5 }
    printed: { defenseRating: 12, initiative: 15, initiativeDice: 2, physical: 20 }
    skills:
      athletics: 4
      biotech: 4
      closeCombat: 6
      cracking: 9
      electronics: 9
      engineering: 8
      firearms: 7
      influence: { rank: 4, specializations: [intimidation] }
      outdoors: { rank: 6, specializations: [tracking] }
      perception: 7
      piloting: { rank: 8, specializations: [aircraft] }
      stealth: 7
    attacks:
      - from: weapons.coltManhunter
        damage: { value: 4 }
        attackRatings: { close: 12, near: 10, medium: 8 }
        reminder: Its figures are final, with smartgun system, explosive ammo.
      - { from: weapons.combatKnife, damage: { value: 4 }, attackRatings: { close: 8, near: 2 } }
    gear:
      - { from: devices.transysAvalon, name: Custom Commlink, deviceRating: 7 }
    lists:
      Gear: [Armor jacket (+4)]
      Augmentations:
        - Bone lacing (aluminum, alphaware)
        - Commlink (internal, alphaware, device rating 7)
        - Control rig 3 (alphaware)
        - Cybereyes (alphaware, rating 3; with camera, flare compensation, image link, low-light vision, smartlink, vision enhancement)
        - Sound link
        - Internal air tank 2
        - Reaction enhancer 2
        - Wired reflexes 1
      Vehicles:
        - Ares Dragon (with 4 × Ingram Valiant)
        - Cyberspace Designs Dalmatian
        - 4 × Cyberspace Designs Quadrotor
        - 2 × Horizon Flying Eye
        - 2 × Lockheed Optic-X
        - MCT-Nissan Rotodrone (with 2 × AK-97)
        - 4 × Sikorsky-Bell Microskimmer
        - Steel Lynx drone (with Vindicator minigun)

  - name: Sioux Wildcat Combat Specialist
    id: WlGRzYQX0AxXEYav
    key: siouxWildcatCombatSpecialist
    art: lynx-head
    professionalRating: 10
    attributes: { body: 7, agility: 10, reaction: 9, strength: 9, willpower: 5, logic: 4, intuition: 6, charisma: 5 }
    printed: { defenseRating: 9, initiative: 16, initiativeDice: 5, physical: 12 }
    skills:
      athletics: { rank: 7, specializations: [throwing] }
      biotech: { rank: 6, specializations: [firstAid] }
      closeCombat: { rank: 8, specializations: [blades] }
      con: 4
      electronics: 4
      engineering: 4
      firearms: { rank: 8, specializations: [rifles] }
      influence: { rank: 6, specializations: [intimidation] }
      outdoors: { rank: 8, specializations: [tracking] }
      perception: 7
      piloting: 5
      stealth: 8
    attacks:
      - from: weapons.browningUltraPower
        damage: { value: 3 }
        attackRatings: { close: 10, near: 9, medium: 6 }
        reminder: Its figures are final, with laser sight.
      - { from: weapons.combatKnife, damage: { value: 4 }, attackRatings: { close: 8, near: 2 } }
      - from: weapons.fnHar
        damage: { value: 5 }
        attackRatings: { close: 4, near: 12, medium: 10, far: 6, extreme: 1 }
        reminder: Its figures are final, with laser sight.
      - { from: explosives.fragmentationGrenade }
      - { from: explosives.highExplosiveGrenade }
      - from: weapons.shockGloves
        damage: { value: 4, type: stun, element: electricity }
        attackRatings: { close: 5 }
      - { from: explosives.stunGrenade }
      - from: weapons.throwingKnives
        quantity: 6
        damage: { value: 3 }
        attackRatings: { close: 10, near: 9, medium: 3 }
      - { from: explosives.flashPak, quantity: 2 }
    gear:
      - { from: devices.transysAvalon, name: Custom Commlink, deviceRating: 8 }
    lists:
      Gear: [Armor jacket (+4), Helmet (+1)]
      Augmentations:
        - Bone lacing (titanium, deltaware)
        - Cyberears (deltaware, rating 5, with audio enhancement, balance augmenter, damper, select sound filter 6, sound link, spatial recognizer)
        - Cybereyes (deltaware, rating 5, with camera, flare compensation, image link, low-light vision, thermographic, vision enhancement, vision magnification)
        - Dermal plating 4 (deltaware)
        - Muscle replacement 4 (deltaware)
        - Wired reflexes 4 (deltaware)

  - name: Sioux Wildcat Shamanic Support
    id: Xz7bQnQqpQ1Jh8ms
    key: siouxWildcatShamanicSupport
    art: tribal-mask
    kind: lieutenant
    professionalRating: 10
    talent: magician
    tradition: { id: shamanic }
    initiation: 4
    attributes:
      { body: 5, agility: 6, reaction: 6, strength: 4, willpower: 6, logic: 4, intuition: 6, charisma: 6, magic: 10 }
    printed: { defenseRating: 9, initiative: 12, initiativeDice: 1, physical: 21 }
    skills:
      astral: 8
      athletics: 8
      biotech: { rank: 6, specializations: [firstAid] }
      closeCombat: { rank: 7, expertise: blades, specializations: [clubs] }
      con: 6
      conjuring: { rank: 8, expertise: Fire }
      enchanting: 6
      firearms: 8
      influence: { rank: 8, expertise: intimidation }
      outdoors: { rank: 6, expertise: tracking }
      perception: 8
      piloting: 3
      sorcery: { rank: 9, specializations: [Combat Spells] }
      stealth: 8
    attacks:
      - { from: weapons.combatKnife, damage: { value: 4 }, attackRatings: { close: 8, near: 2 } }
      - from: weapons.mossbergCmdt
        damage: { value: 4 }
        attackRatings: { close: 5, near: 12, medium: 7 }
        reminder: Its figures are final, with laser sight.
      - { from: weapons.rugerSuperWarhawk, damage: { value: 4 }, attackRatings: { close: 8, near: 11, medium: 8 } }
      - from: weapons.throwingKnives
        quantity: 2
        damage: { value: 3 }
        attackRatings: { close: 10, near: 9, medium: 3 }
    abilities:
      - spells.agony
      - spells.analyzeMagic
      - spells.animateMetal
      - spells.animateStone
      - spells.animateWood
      - spells.armor
      - spells.blast
      - spells.chaos
      - spells.clout
      - spells.combatSense
      - spells.darkness
      - spells.detectEnemies
      - spells.detectLife
      - spells.heal
      - spells.light
      - spells.lightningBall
      - spells.lightningBolt
      - spells.overclock
      - spells.improvedInvisibility
      - spells.levitate
      - spells.manaBarrier
      - spells.physicalBarrier
      - spells.shapeStone
      - spells.silence
      - spells.stunball
      - spells.stunbolt
      - spells.thunder
      - metamagics.centering
      - metamagics.masking
      - metamagics.quickening
      - metamagics.spellShaping
    gear:
      - { from: devices.transysAvalon, name: Custom Commlink, deviceRating: 8 }
    lists:
      Gear: [Armor jacket (+4)]
