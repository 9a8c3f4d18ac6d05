folder: { name: Audio Enhancements, id: YSenoso4VvDz4ZhZ }
shared:
  type: accessory
  category: audio
  fitsIn: [audio, helmet]
  needsHost: true
items:
  - name: Audio Enhancement
    id: PEdO0F2f7nFIlHrd
    key: audioEnhancement
    art: sound-on
    capacityCost: 1
    price: 500
    availability: 1
    modifiers:
      - { target: dice, value: 1, on: skill.perception, group: audioEnhancement, situation: Hearing }
    source: { page: 276 }

  - name: Select Sound Filter
    id: bPiPjOYsi3iJmzfq
    key: selectSoundFilter
    art: settings-knobs
    rating: 1
    maxRating: 3
    capacityCost: 1
    price: 250
    availability: 3
    perRating: [capacityCost, price]
    source: { page: 276 }

  - name: Spatial Recognizer
    id: YdoLwEH05uvfmepS
    key: spatialRecognizer
    art: radar-cross-section
    capacityCost: 2
    price: 1000
    availability: 2
    modifiers:
      - { target: testEdge, value: 1, on: skill.perception, group: spatialRecognizer, situation: Locating a sound }
    source: { page: 276 }
