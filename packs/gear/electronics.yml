folder: { name: Electronics, id: BbMjJXvos0MgJmYm }
shared:
  type: gear
  category: electronics
items:
  - name: AR Gloves
    id: PxnJFiDxoUuBwtMs
    key: arGloves
    art: gloves
    price: 150
    availability: 1
    matrix: { rating: 3 }
    source: { page: 268 }

  - name: Electronic Paper
    id: uXaF8pIoicD3pMrT
    key: electronicPaper
    art: papers
    price: 5
    availability: 1
    matrix: { rating: 1 }
    source: { page: 268 }

  - name: MapMaster Sensor Fob
    id: pphneUHFkJAYEFU0
    key: mapmasterSensorFob
    art: treasure-map
    rating: 1
    maxRating: 6
    price: 300
    availability: 3
    perRating: [price]
    matrix: { rating: 3 }
    source: { book: seattle, page: 335 }

  - name: Printer
    id: igzdFIZeFDY9K2ET
    key: printer
    art: newspaper
    price: 25
    availability: 1
    matrix: { rating: 3 }
    source: { page: 268 }

  - name: Satellite Link
    id: zukpFmZ5Rc8YIzL6
    key: satelliteLink
    art: satellite-communication
    price: 500
    availability: 3
    modifiers:
      - { target: noiseCap, value: 5, wireless: true }
    matrix: { rating: 4 }
    source: { page: 268 }

  - name: Sim Module
    id: lXz7w6P3LkzVWfZU
    key: simModule
    art: microchip
    price: 100
    availability: 1
    source: { page: 268 }

  - name: Sim Module (Hot-Sim)
    id: HCQrkf7afwaXNJ0N
    key: simModuleHotSim
    art: processor
    price: 250
    availability: 2
    legality: illegal
    source: { page: 268 }

  - name: Simrig
    id: Ja5htYGRxx4fXkkx
    key: simrig
    art: vr-headset
    price: 1000
    availability: 4
    matrix: { rating: 3 }
    source: { page: 268 }

  - name: Subvocal Microphone
    id: X4AU6eh1ylcHrvmp
    key: subvocalMicrophone
    art: microphone
    price: 50
    availability: 2
    matrix: { rating: 3 }
    source: { page: 268 }

  - name: Trid Projector
    id: il73cV4xQgvIgBZn
    key: tridProjector
    art: film-projector
    price: 200
    availability: 1
    matrix: { rating: 3 }
    source: { page: 268 }

  - name: Trodes
    id: YYYWHuGKrChUiNpr
    key: trodes
    art: headband-knot
    price: 70
    availability: 1
    matrix: { rating: 3 }
    source: { page: 268 }
