folder: { name: Formulae, id: ffjc8yW4crK4Vys8 }
shared:
  type: gear
  category: formula
items:
  - name: Combat Spell Formula
    id: u8ydvlalIApTCie8
    key: combatSpellFormula
    art: burning-book
    price: 2000
    availability: 3
    legality: licensed
    source: { page: 294 }

  - name: Detection Spell Formula
    id: pu7tHYjYdUMBYhil
    key: detectionSpellFormula
    art: crystal-ball
    price: 500
    availability: 2
    legality: licensed
    source: { page: 294 }

  - name: Enchanting Focus Formula
    id: y75Ke3ffiqdBfFZn
    key: enchantingFocusFormula
    art: cauldron
    use: focusFormula
    chooses: focus
    choice: enchanting
    rating: 1
    price: 1250
    availability: 1
    legality: licensed
    perRating: [price, availability]
    source: { page: 294 }

  - name: Health Spell Formula
    id: UUBelEdUkdOzcgyE
    key: healthSpellFormula
    art: white-book
    price: 500
    availability: 2
    legality: licensed
    source: { page: 294 }

  - name: Illusion Spell Formula
    id: FpeAU63GkxleWZ3V
    key: illusionSpellFormula
    art: scroll-unfurled
    price: 1000
    availability: 3
    legality: licensed
    source: { page: 294 }

  - name: Manipulation Spell Formula
    id: l2auGZrp3s09SSCa
    key: manipulationSpellFormula
    art: scroll-quill
    price: 1500
    availability: 3
    legality: licensed
    source: { page: 294 }

  - name: Metamagic Focus Formula
    id: uaISNifKAJ7LxK8V
    key: metamagicFocusFormula
    art: book-aura
    use: focusFormula
    chooses: focus
    choice: metamagic
    rating: 1
    price: 2250
    availability: 1
    legality: licensed
    perRating: [price, availability]
    source: { page: 294 }

  - name: Power Focus Formula
    id: nAQ1OVM26cxj1HJr
    key: powerFocusFormula
    art: book-storm
    use: focusFormula
    chooses: focus
    choice: power
    rating: 1
    maxRating: 12
    price: 4500
    availability: 4
    legality: licensed
    perRating: [price]
    ratingTable:
      - { path: availability, values: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] }
    source: { page: 294 }

  - name: Qi Focus Formula
    id: vlwgIh2HfTvhx9xA
    key: qiFocusFormula
    art: yin-yang
    use: focusFormula
    chooses: focus
    choice: qi
    rating: 1
    price: 750
    availability: 1
    legality: licensed
    perRating: [price, availability]
    source: { page: 294 }

  - name: Ritual Formula
    id: aflUS04URGbd9ogT
    key: ritualFormula
    art: tied-scroll
    price: 1000
    availability: 3
    legality: licensed
    source: { page: 294 }

  - name: Spell Focus Formula
    id: yHUOB9Xx6pSg7stb
    key: spellFocusFormula
    art: spell-book
    use: focusFormula
    chooses: focus
    choice: spell
    rating: 1
    price: 1000
    availability: 1
    legality: licensed
    perRating: [price, availability]
    source: { page: 294 }

  - name: Spirit Focus Formula
    id: ySV26IkEQJDVeOiR
    key: spiritFocusFormula
    art: secret-book
    use: focusFormula
    chooses: focus
    choice: spirit
    rating: 1
    price: 1000
    availability: 1
    legality: licensed
    perRating: [price, availability]
    source: { page: 294 }

  - name: Weapon Focus Formula
    id: KLEz9Jx345gvpUYw
    key: weaponFocusFormula
    art: rune-sword
    use: focusFormula
    chooses: focus
    choice: weapon
    rating: 1
    maxRating: 12
    price: 1750
    availability: 4
    legality: licensed
    perRating: [price]
    ratingTable:
      - { path: availability, values: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] }
    source: { page: 294 }
