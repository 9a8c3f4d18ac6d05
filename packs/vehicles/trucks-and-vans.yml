folder: { name: Trucks and Vans, id: ZVmGrsEo6Lcqg0Dl }
shared:
  type: vehicle
  kind: vehicle
  medium: ground
  tokenSize: 3
actors:
  - name: Toyota Gopher
    id: qpcnpHeP9yCODVbz
    key: toyotaGopher
    art: jeep
    category: truck
    handling: 4
    handlingOffRoad: 4
    acceleration: 15
    speedInterval: 15
    topSpeed: 150
    body: 12
    armor: 6
    pilot: 1
    sensor: 1
    seats: 4
    price: 25000
    availability: 2
    source: { page: 297 }

  - name: GMC Bulldog Step-Van
    id: eIi8B1Ga7W8ZYZHM
    key: gmcBulldogStepVan
    art: surfer-van
    category: van
    handling: 5
    handlingOffRoad: 7
    acceleration: 10
    speedInterval: 10
    topSpeed: 140
    body: 16
    armor: 12
    pilot: 2
    sensor: 3
    seats: 10
    price: 35000
    availability: 2
    source: { page: 297 }

  - name: Range Rover Model 2080
    id: Z3sL2i08v2jDB1yK
    key: rangeRoverModel2080
    art: jeep
    category: van
    handling: 4
    handlingOffRoad: 5
    acceleration: 12
    speedInterval: 20
    topSpeed: 160
    body: 16
    armor: 10
    pilot: 4
    sensor: 4
    seats: 7
    price: 73000
    availability: 3
    source: { page: 297 }

  - name: Ares Roadmaster
    id: HkoRNr58tbY50CbB
    key: aresRoadmaster
    art: apc
    category: van
    handling: 5
    handlingOffRoad: 7
    acceleration: 8
    speedInterval: 10
    topSpeed: 120
    body: 18
    armor: 16
    pilot: 2
    sensor: 2
    seats: 12
    price: 68000
    availability: 2
    source: { page: 297 }
