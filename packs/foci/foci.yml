folder: { name: Foci, id: twozoOt40bmOKYt1 }
shared:
  type: focus
  rating: 1
  availability: 1
  legality: licensed
  wireless: false
  perRating: [price, availability]
items:
  - name: Alchemical Focus
    id: qEo0bbh6tylP2Vs2
    key: alchemicalFocus
    art: cauldron
    kind: enchanting
    karma: 3
    price: 5000
    modifiers:
      - { target: dice, value: 1, perRating: true, on: alchemy, group: focus }
    source: { page: 155 }

  - name: Banishing Focus
    id: MmHxatiseSwJfNAJ
    key: banishingFocus
    art: ringing-bell
    kind: spirit
    karma: 2
    price: 4000
    chooses: spirit
    modifiers:
      - { target: dice, value: 1, perRating: true, on: banish.choice, group: focus }
    source: { page: 155 }

  - name: Centering Focus
    id: KvzYJ9pm2bfHTwyN
    key: centeringFocus
    art: prayer-beads
    kind: metamagic
    karma: 3
    price: 9000
    modifiers:
      - { target: centeringGrade, value: 1, perRating: true, group: focus }
    source: { page: 155 }

  - name: Counterspelling Focus
    id: vs6sRS28PDa3ncG0
    key: counterspellingFocus
    art: gem-pendant
    kind: spell
    karma: 2
    price: 4000
    chooses: category
    modifiers:
      - { target: dice, value: 1, perRating: true, on: counter.choice, group: focus }
    source: { page: 155 }

  - name: Disenchanting Focus
    id: zuHaVXPv9K54UMAf
    key: disenchantingFocus
    art: crystal-wand
    kind: enchanting
    karma: 3
    price: 5000
    modifiers:
      - { target: dice, value: 1, perRating: true, on: disenchanting, group: focus }
    source: { page: 155 }

  - name: Flexible Signature Focus
    id: bT1FSSTofzZcTrF7
    key: flexibleSignatureFocus
    art: quill-ink
    kind: metamagic
    karma: 3
    price: 9000
    modifiers:
      - { target: flexibleSignatureGrade, value: 1, perRating: true, group: focus }
    source: { page: 155 }

  - name: Masking Focus
    id: TqBxAqCneKnPAiTK
    key: maskingFocus
    art: ceremonial-mask
    kind: metamagic
    karma: 3
    price: 9000
    modifiers:
      - { target: maskingGrade, value: 1, perRating: true, group: focus }
    source: { page: 155 }

  - name: Power Focus
    id: U9a0FvLsQulFflUd
    key: powerFocus
    art: wizard-staff
    kind: power
    karma: 6
    price: 18000
    maxRating: 12
    availability: 4
    perRating: [price]
    ratingTable:
      - { path: availability, values: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] }
    modifiers:
      - { target: dice, value: 1, perRating: true, on: attribute.magic, group: focus }
    source: { page: 155 }

  - name: Qi Focus
    id: boYT7riXJmfXCeOL
    key: qiFocus
    art: yin-yang
    kind: qi
    karma: 2
    price: 3000
    source: { page: 155 }
    reminder: Holds one adept power, at Force 4 for each power point. Name it on that power as what pays.

  - name: Ritual Spellcasting Focus
    id: FD9fPSsqyACP2rGl
    key: ritualSpellcastingFocus
    art: candle-holder
    kind: spell
    karma: 2
    price: 4000
    modifiers:
      - { target: dice, value: 1, perRating: true, on: ritual, group: focus }
    source: { page: 155 }

  - name: Spell Shaping Focus
    id: cnh7dbAi2Y4jRsvJ
    key: spellShapingFocus
    art: fairy-wand
    kind: metamagic
    karma: 3
    price: 9000
    modifiers:
      - { target: spellShapingGrade, value: 1, perRating: true, group: focus }
    source: { page: 155 }

  - name: Spellcasting Focus
    id: zNouQj4h68PPXJpW
    key: spellcastingFocus
    art: lunar-wand
    kind: spell
    karma: 2
    price: 4000
    chooses: category
    modifiers:
      - { target: dice, value: 1, perRating: true, on: cast.choice, group: focus }
    source: { page: 155 }

  - name: Summoning Focus
    id: xgicdSavsZ7lTIY8
    key: summoningFocus
    art: magic-lamp
    kind: spirit
    karma: 2
    price: 4000
    chooses: spirit
    modifiers:
      - { target: dice, value: 1, perRating: true, on: summon.choice, group: focus }
    source: { page: 155 }

  - name: Sustaining Focus
    id: JNQ9MKLfjChUAieS
    key: sustainingFocus
    art: power-ring
    kind: spell
    karma: 2
    price: 4000
    chooses: category
    modifiers:
      - { target: sustains.choice, value: 1, perRating: true, group: focus }
    source: { page: 155 }

  - name: Weapon Focus
    id: skjeSDBgOTN18OIE
    key: weaponFocus
    art: rune-sword
    kind: weapon
    karma: 3
    price: 7000
    maxRating: 12
    availability: 4
    perRating: [price]
    ratingTable:
      - { path: availability, values: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] }
    chooses: weapon
    modifiers:
      - { target: dice, value: 1, perRating: true, on: item.choice, group: focus }
      - { target: magical, value: 1, on: item.choice }
    source: { page: 155 }
