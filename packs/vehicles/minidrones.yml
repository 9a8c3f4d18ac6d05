folder: { name: Minidrones, id: PGnJUA9YJ9nkDxeI }
shared:
  type: vehicle
  kind: drone
  category: mini
actors:
  - name: GM-Nissan Flip-Flop
    id: yZcavtfg09fMDmKG
    key: gmNissanFlipFlop
    art: mono-wheel-robot
    medium: ground
    handling: 2
    handlingOffRoad: 4
    acceleration: 8
    speedInterval: 15
    topSpeed: 50
    body: 1
    armor: 0
    pilot: 2
    sensor: 1
    price: 1000
    availability: 2
    source: { page: 299 }

  - name: Shiawase Inu
    id: YxpzewPqRnuCWmJe
    key: shiawaseInu
    art: sitting-dog
    medium: ground
    handling: 2
    handlingOffRoad: 3
    acceleration: 6
    speedInterval: 8
    topSpeed: 24
    body: 1
    armor: 0
    pilot: 2
    sensor: 2
    price: 1100
    availability: 2
    source: { page: 299 }

  - name: Horizon Flying Eye
    id: ZCeYjZlvl3SBhjk3
    key: horizonFlyingEye
    art: cyber-eye
    medium: air
    handling: 3
    acceleration: 15
    speedInterval: 15
    topSpeed: 40
    body: 1
    armor: 0
    pilot: 2
    sensor: 2
    price: 2000
    availability: 2
    source: { page: 299 }

  - name: MCT Hornet
    id: yMrvFaomf6ISiM63
    key: mctHornet
    art: wasp-sting
    medium: air
    handling: 3
    acceleration: 20
    speedInterval: 15
    topSpeed: 35
    body: 1
    armor: 0
    pilot: 2
    sensor: 2
    price: 2100
    availability: 2
    weapons:
      - { name: Injector, key: injector, art: syringe, payload: toxin, damage: { value: 1 }, attackRating: 4 }
    source: { page: 299 }

  - name: MapMaster Drone
    id: AJaBt10Pc6nB5xml
    key: mapmasterDrone
    art: radar-sweep
    medium: air
    handling: 3
    acceleration: 15
    speedInterval: 15
    topSpeed: 40
    body: 1
    armor: 0
    pilot: 2
    sensor: 2
    price: 3500
    availability: 5
    source: { book: seattle, page: 336 }
