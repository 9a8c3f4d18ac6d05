folder: { name: Cars, id: Lya9tI9jy2oD9NYo }
shared:
  type: vehicle
  kind: vehicle
  category: car
  medium: ground
  tokenSize: 2
actors:
  - name: Chrysler-Nissan Jackrabbit
    id: FNQ3gdgP55vHJp9Z
    key: chryslerNissanJackrabbit
    art: city-car
    handling: 3
    handlingOffRoad: 5
    acceleration: 20
    speedInterval: 15
    topSpeed: 160
    body: 8
    armor: 4
    pilot: 2
    sensor: 1
    seats: 3
    price: 11000
    availability: 2
    source: { page: 295 }

  - name: Honda Spirit
    id: hQItitypoPG5xBYG
    key: hondaSpirit
    art: city-car
    handling: 4
    handlingOffRoad: 5
    acceleration: 15
    speedInterval: 20
    topSpeed: 150
    body: 10
    armor: 3
    pilot: 1
    sensor: 1
    seats: 4
    price: 13000
    availability: 2
    source: { page: 295 }

  - name: Eurocar Westwind X80
    id: XlbtZkkVwxBC3wZC
    key: eurocarWestwindX80
    art: race-car
    handling: 2
    handlingOffRoad: 6
    acceleration: 24
    speedInterval: 30
    topSpeed: 250
    body: 6
    armor: 1
    pilot: 4
    sensor: 3
    seats: 2
    price: 115000
    availability: 3
    source: { page: 296 }

  - name: Hyundai Shin-Hyung
    id: P31Q4dRDXAyr6R3A
    key: hyundaiShinHyung
    art: race-car
    handling: 3
    handlingOffRoad: 5
    acceleration: 12
    speedInterval: 25
    topSpeed: 200
    body: 7
    armor: 1
    pilot: 1
    sensor: 1
    seats: 3
    price: 20000
    availability: 2
    source: { page: 296 }

  - name: Ford Americar
    id: eASoC41qMUu2huYu
    key: fordAmericar
    art: city-car
    handling: 4
    handlingOffRoad: 5
    acceleration: 9
    speedInterval: 20
    topSpeed: 160
    body: 11
    armor: 4
    pilot: 1
    sensor: 2
    seats: 4
    price: 16000
    availability: 2
    source: { page: 296 }

  - name: Saeder-Krupp-Bentley Concordat
    id: Kjf70SiAXLQWLFix
    key: saederKruppBentleyConcordat
    art: city-car
    handling: 3
    handlingOffRoad: 5
    acceleration: 18
    speedInterval: 30
    topSpeed: 180
    body: 14
    armor: 8
    pilot: 3
    sensor: 3
    seats: 4
    price: 65000
    availability: 3
    source: { page: 296 }

  - name: Mitsubishi Nightsky
    id: bZF5F6F6uZjKIKce
    key: mitsubishiNightsky
    art: city-car
    handling: 4
    handlingOffRoad: 6
    acceleration: 10
    speedInterval: 10
    topSpeed: 160
    body: 18
    armor: 10
    pilot: 3
    sensor: 4
    seats: 8
    price: 259000
    availability: 3
    source: { page: 296 }
