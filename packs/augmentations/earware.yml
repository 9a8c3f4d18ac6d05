folder: { name: Earware, id: TkHgaU2N6s2K7bXt }
shared:
  type: augmentation
  kind: cyberware
  category: earware
items:
  - name: Audio Enhancement (Implant)
    id: NVRpaVBvKp3c4SpX
    key: audioEnhancementImplant
    art: sound-on
    essence: 0.1
    fitsIn: [cyberears]
    capacityCost: 1
    price: 4000
    availability: 2
    modifiers:
      - { target: dice, value: 1, on: skill.perception, group: audioEnhancement, situation: Hearing }
    source: { page: 276 }

  - name: Balance Augmenter
    id: JZzjByC6KGMK4FS5
    key: balanceAugmenter
    art: tightrope
    essence: 0.1
    fitsIn: [cyberears]
    capacityCost: 4
    price: 8000
    availability: 3
    modifiers:
      - { target: dice, value: 1, on: skill.athletics, group: balanceAugmenter, situation: Keeping balance }
    source: { page: 286 }

  - name: Cyberears
    id: rTIe5M1pdknVnJJU
    key: cyberears
    art: human-ear
    rating: 1
    maxRating: 5
    essence: 0.1
    housing: cyberears
    capacity: 1
    price: 1000
    availability: 2
    perRating: [essence]
    ratingTable:
      - { path: capacity, values: [1, 4, 8, 12, 16] }
      - { path: price, values: [1000, 3000, 4500, 7500, 11000] }
      - { path: availability, values: [2, 2, 3, 3, 3] }
    comesWith: [augmentations.soundLink]
    source: { page: 286 }

  - name: Damper
    id: QpnTuHCfeFkt2w6W
    key: damper
    art: sound-off
    essence: 0.1
    fitsIn: [cyberears]
    capacityCost: 1
    price: 2250
    availability: 2
    modifiers:
      - { target: damper, value: 1, group: damper }
    source: { page: 286 }

  - name: Select Sound Filter (Implant)
    id: aIUTRZnCL3qlcnlM
    key: selectSoundFilterImplant
    art: settings-knobs
    rating: 1
    maxRating: 6
    essence: 0.1
    fitsIn: [cyberears]
    capacityCost: 1
    price: 3500
    availability: 4
    perRating: [capacityCost, price]
    source: { page: 276 }

  - name: Sound Link
    id: TDIssFUIXo6G13wn
    key: soundLink
    art: sound-waves
    essence: 0.1
    fitsIn: [cyberears]
    price: 1000
    availability: 2
    source: { page: 286 }

  - name: Spatial Recognizer (Implant)
    id: p6YAAsscmbj1zHs3
    key: spatialRecognizerImplant
    art: radar-cross-section
    essence: 0.1
    fitsIn: [cyberears]
    capacityCost: 2
    price: 4000
    availability: 3
    modifiers:
      - { target: testEdge, value: 1, on: skill.perception, group: spatialRecognizer, situation: Locating a sound }
    source: { page: 276 }
