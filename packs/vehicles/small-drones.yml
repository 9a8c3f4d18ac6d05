folder: { name: Small Drones, id: mvlwZ2BpKI4PVxdn }
shared:
  type: vehicle
  kind: drone
  category: small
actors:
  - name: Chrysler-Nissan Pursuit V
    id: DlQFhek6evE17ooQ
    key: chryslerNissanPursuitV
    art: f1-car
    medium: ground
    handling: 3
    handlingOffRoad: 6
    acceleration: 30
    speedInterval: 50
    topSpeed: 280
    body: 4
    armor: 2
    pilot: 4
    sensor: 3
    price: 11000
    availability: 3
    source: { page: 300 }

  - name: Aztechnology Crawler
    id: yzqmV0h2cQ5btTq3
    key: aztechnologyCrawler
    art: spider-bot
    medium: ground
    handling: 3
    handlingOffRoad: 4
    acceleration: 8
    speedInterval: 10
    topSpeed: 30
    body: 6
    armor: 2
    pilot: 2
    sensor: 2
    price: 4500
    availability: 2
    source: { page: 300 }

  - name: Cyberspace Designs Quadrotor
    id: q6vTkVrUuuQ5tm7L
    key: cyberspaceDesignsQuadrotor
    art: delivery-drone
    medium: air
    handling: 2
    acceleration: 15
    speedInterval: 20
    topSpeed: 120
    body: 3
    armor: 1
    pilot: 3
    sensor: 2
    price: 5000
    availability: 2
    source: { page: 300 }

  - name: Lockheed Optic-X2
    id: JhRXaVVuPUilGUiu
    key: lockheedOpticX2
    art: stealth-bomber
    medium: air
    handling: 4
    acceleration: 15
    speedInterval: 30
    topSpeed: 140
    body: 2
    armor: 4
    pilot: 4
    sensor: 4
    price: 18000
    availability: 3
    source: { page: 300 }
