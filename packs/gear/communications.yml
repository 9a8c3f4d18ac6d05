folder: { name: Communications, id: KmTpzKkQFi4s9pyj }
shared:
  type: gear
  category: communications
items:
  - name: Bug Scanner
    id: Wix842uoCc8Oi7Za
    key: bugScanner
    art: radar-sweep
    price: 200
    availability: 3
    source: { page: 269 }
    reminder: Reaches 20 m.

  - name: Data Tap
    id: kk2DcXAWM72Buluz
    key: dataTap
    art: plug
    price: 300
    availability: 2
    source: { page: 269 }

  - name: Headjammer
    id: hfgZ52Z1ZUUU1lir
    key: headjammer
    art: screaming
    rating: 1
    maxRating: 6
    price: 150
    availability: 5
    legality: illegal
    perRating: [price]
    modifiers:
      - { target: noise, value: 1, perRating: true, switched: true }
    source: { page: 269 }
    reminder: Give it to whoever is to wear it, and switch it on.

  - name: Jammer, Area
    id: tTHtGVeELTYTQYpm
    key: jammerArea
    art: radio-tower
    rating: 1
    maxRating: 6
    price: 200
    availability: 4
    legality: licensed
    perRating: [price]
    modifiers:
      - { target: jamming, value: 1, perRating: true, switched: true, group: jammer }
    source: { page: 270 }
    reminder: Switch it on. It loses 1 for every 10 m, which is not automated.

  - name: Jammer, Directional
    id: s8IAaLyIHPblrwf5
    key: jammerDirectional
    art: radar-dish
    rating: 1
    maxRating: 6
    price: 200
    availability: 4
    legality: licensed
    perRating: [price]
    source: { page: 270 }
    reminder: Adds its rating to noise, less 1 for every 30 m.

  - name: Micro-Transceiver
    id: ZbOU7GlJWhQA2Jul
    key: microTransceiver
    art: walkie-talkie
    price: 100
    availability: 1
    matrix: { rating: 2 }
    source: { page: 270 }
    reminder: Reaches 1 km.

  - name: Tag Eraser
    id: f9knBtEgV3pQeual
    key: tagEraser
    art: magnet
    price: 450
    availability: 3
    source: { page: 270 }
    reminder: Deals 10 Matrix damage.

  - name: White Noise Generator
    id: YL0Wg5SgMJuqFP7i
    key: whiteNoiseGenerator
    art: speaker
    rating: 1
    maxRating: 6
    price: 50
    availability: 3
    perRating: [price]
    modifiers:
      - { target: foeDice, value: -1, on: skill.perception, perRating: true, group: whiteNoise, situation: Overhearing }
    source: { page: 270 }
    reminder: Covers a radius of its rating in metres.
