folder: { name: Aircraft, id: mw3MTzL0MobP3FbM }
shared:
  type: vehicle
  kind: vehicle
  medium: air
  tokenSize: 4
actors:
  - name: Artemis Industries Nightwing
    id: YYuescU0HYGh4dPj
    key: artemisIndustriesNightwing
    art: glider
    category: fixedWing
    handling: 4
    acceleration: 15
    speedInterval: 25
    topSpeed: 150
    body: 2
    armor: 0
    pilot: 1
    sensor: 1
    seats: 1
    price: 20000
    availability: 2
    source: { page: 298 }

  - name: Cessna C750
    id: wPx0Fs0jooQx9gW8
    key: cessnaC750
    art: airplane
    category: fixedWing
    handling: 5
    acceleration: 20
    speedInterval: 25
    topSpeed: 250
    body: 8
    armor: 2
    pilot: 2
    sensor: 1
    seats: 4
    price: 150000
    availability: 2
    source: { page: 298 }

  - name: MCT-Sikorsky-Bell Seahawk
    id: bX8llD8wiRCmtyNv
    key: mctSikorskyBellSeahawk
    art: commercial-airplane
    category: fixedWing
    handling: 5
    acceleration: 30
    speedInterval: 50
    topSpeed: 500
    body: 12
    armor: 4
    pilot: 2
    sensor: 2
    seats: 8
    price: 300000
    availability: 2
    source: { page: 298 }

  - name: Ares Dragon
    id: rsJvwl406982oUjR
    key: aresDragon
    art: helicopter
    category: rotorcraft
    handling: 4
    acceleration: 10
    speedInterval: 30
    topSpeed: 260
    body: 22
    armor: 10
    pilot: 2
    sensor: 3
    seats: 16
    price: 360000
    availability: 2
    source: { page: 298 }

  - name: MCT-Sikorsky-Bell Wolfhound
    id: KSJOKh5fcvWGQDq6
    key: mctSikorskyBellWolfhound
    art: helicopter
    category: rotorcraft
    handling: 3
    acceleration: 20
    speedInterval: 40
    topSpeed: 320
    body: 12
    armor: 14
    pilot: 4
    sensor: 4
    seats: 8
    price: 423000
    availability: 4
    source: { page: 298 }

  - name: Northrup Wasp
    id: V3bvMRI2yHhci8hS
    key: northrupWasp
    art: helicopter
    category: rotorcraft
    handling: 3
    acceleration: 25
    speedInterval: 30
    topSpeed: 330
    body: 10
    armor: 8
    pilot: 3
    sensor: 3
    seats: 2
    price: 93000
    availability: 3
    source: { page: 298 }

  - name: Ares Venture
    id: WOUYEfKGRwtMiXmN
    key: aresVenture
    art: jet-fighter
    category: lav
    handling: 4
    acceleration: 40
    speedInterval: 60
    topSpeed: 680
    body: 16
    armor: 12
    pilot: 2
    sensor: 2
    seats: 8
    price: 400000
    availability: 3
    source: { page: 298 }

  - name: GMC Banshee
    id: sqKuMzZSC1EImNx7
    key: gmcBanshee
    art: jet-fighter
    category: lav
    handling: 3
    acceleration: 60
    speedInterval: 90
    topSpeed: 900
    body: 18
    armor: 18
    pilot: 4
    sensor: 4
    seats: 12
    price: 1300000
    availability: 4
    source: { page: 299 }

  - name: Federated Boeing Commuter
    id: kDHLTgDE9OakYa5L
    key: federatedBoeingCommuter
    art: commercial-airplane
    category: vtol
    handling: 3
    acceleration: 35
    speedInterval: 60
    topSpeed: 420
    body: 16
    armor: 10
    pilot: 2
    sensor: 2
    seats: 10
    price: 350000
    availability: 2
    source: { page: 299 }

  - name: Federated Boeing Osprey X
    id: jwVh0ljOJ66oifzd
    key: federatedBoeingOspreyX
    art: bomber
    category: vtol
    handling: 3
    acceleration: 35
    speedInterval: 80
    topSpeed: 420
    body: 16
    armor: 16
    pilot: 4
    sensor: 4
    seats: 10
    price: 800000
    availability: 4
    source: { page: 299 }
