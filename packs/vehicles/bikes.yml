folder: { name: Bikes, id: UIHxkR9QNvI58NaY }
shared:
  type: vehicle
  kind: vehicle
  category: bike
  medium: ground
actors:
  - name: Dodge Scoot
    id: niFwZWbXBTZ4lKMA
    key: dodgeScoot
    art: scooter
    handling: 5
    handlingOffRoad: 7
    acceleration: 4
    speedInterval: 10
    topSpeed: 80
    body: 2
    armor: 0
    pilot: 1
    sensor: 0
    seats: 2
    price: 3000
    availability: 2
    source: { page: 295 }

  - name: Harley-Davidson Scorpion
    id: E9iBT4j0NBY28SlZ
    key: harleyDavidsonScorpion
    art: full-motorcycle-helmet
    handling: 3
    handlingOffRoad: 5
    acceleration: 16
    speedInterval: 30
    topSpeed: 200
    body: 7
    armor: 6
    pilot: 1
    sensor: 1
    seats: 2
    price: 14000
    availability: 2
    source: { page: 295 }

  - name: Yamaha Growler
    id: mrxv8aS6vNrDfjom
    key: yamahaGrowler
    art: full-motorcycle-helmet
    handling: 3
    handlingOffRoad: 3
    acceleration: 15
    speedInterval: 20
    topSpeed: 180
    body: 6
    armor: 4
    pilot: 1
    sensor: 1
    seats: 2
    price: 8000
    availability: 2
    source: { page: 295 }

  - name: Suzuki Mirage
    id: fbf90NARcJVafESj
    key: suzukiMirage
    art: aero-bike
    handling: 2
    handlingOffRoad: 6
    acceleration: 29
    speedInterval: 30
    topSpeed: 260
    body: 4
    armor: 2
    pilot: 1
    sensor: 1
    seats: 1
    price: 12000
    availability: 2
    source: { page: 295 }
