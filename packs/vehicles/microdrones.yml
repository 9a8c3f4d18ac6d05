folder: { name: Microdrones, id: C0PJKYlEHl8YuV5v }
shared:
  type: vehicle
  kind: drone
  category: micro
actors:
  - name: GMC Micromachine
    id: LNHinxEKY5nHyayU
    key: gmcMicromachine
    art: car-wheel
    medium: ground
    handling: 3
    handlingOffRoad: 6
    acceleration: 5
    speedInterval: 5
    topSpeed: 25
    body: 0
    armor: 0
    pilot: 1
    sensor: 1
    price: 450
    availability: 2
    source: { page: 299 }

  - name: Shiawase Kanmushi
    id: gF6ajN57lSVrXZD2
    key: shiawaseKanmushi
    art: ant
    medium: ground
    handling: 2
    handlingOffRoad: 3
    acceleration: 4
    speedInterval: 5
    topSpeed: 15
    body: 0
    armor: 0
    pilot: 3
    sensor: 2
    price: 900
    availability: 2
    source: { page: 299 }

  - name: Sikorsky-Bell Microskimmer XXS
    id: c8GnMs6ezPOfHAko
    key: sikorskyBellMicroskimmerXxs
    art: flying-beetle
    medium: air
    handling: 2
    acceleration: 6
    speedInterval: 10
    topSpeed: 35
    body: 0
    armor: 0
    pilot: 2
    sensor: 1
    price: 850
    availability: 2
    source: { page: 299 }

  - name: MCT Gnat
    id: einSQDYLIpAyYjOP
    key: mctGnat
    art: fly
    medium: air
    handling: 3
    acceleration: 4
    speedInterval: 10
    topSpeed: 30
    body: 0
    armor: 0
    pilot: 2
    sensor: 1
    price: 800
    availability: 2
    source: { page: 299 }
