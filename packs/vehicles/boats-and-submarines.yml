folder: { name: Boats and Submarines, id: PIhGHxvfNBt4YOhJ }
shared:
  type: vehicle
  kind: vehicle
  medium: water
  tokenSize: 3
actors:
  - name: Samuvani-Criscraft Otter
    id: XiKhymUZ1O59nwve
    key: samuvaniCriscraftOtter
    art: speed-boat
    category: boat
    handling: 4
    acceleration: 10
    speedInterval: 15
    topSpeed: 90
    body: 6
    armor: 4
    pilot: 2
    sensor: 2
    seats: 6
    price: 25000
    availability: 2
    source: { page: 297 }

  - name: Aztechnology Sunrunner/Nightrunner
    id: ImogzEKbI5ZIGjHC
    key: aztechnologySunrunnerNightrunner
    art: speed-boat
    category: boat
    handling: 3
    acceleration: 20
    speedInterval: 20
    topSpeed: 120
    body: 10
    armor: 8
    pilot: 3
    sensor: 3
    seats: 5
    price: 39000
    availability: 3
    source: { page: 297 }

  - name: GMC Riverine
    id: SZOSPjMyrFJsDYMW
    key: gmcRiverine
    art: iron-hulled-warship
    category: boat
    handling: 4
    acceleration: 15
    speedInterval: 15
    topSpeed: 100
    body: 14
    armor: 12
    pilot: 4
    sensor: 4
    seats: 8
    price: 113000
    availability: 4
    source: { page: 297 }

  - name: Proteus Lamprey/Sea Snake
    id: rNpf8jHmbwXOerJV
    key: proteusLampreySeaSnake
    art: mini-submarine
    category: submarine
    handling: 3
    acceleration: 13
    speedInterval: 10
    topSpeed: 60
    body: 2
    armor: 1
    pilot: 2
    sensor: 1
    seats: 4
    price: 15000
    availability: 2
    tokenSize: 1
    lists: { Variants: [The Sea Snake has Availability 4] }
    source: { page: 297 }

  - name: YNT Delfin
    id: nll1xm0pWrmk4fVY
    key: yntDelfin
    art: submarine
    category: submarine
    handling: 5
    acceleration: 18
    speedInterval: 10
    topSpeed: 70
    body: 6
    armor: 12
    pilot: 3
    sensor: 3
    seats: 3
    price: 110000
    availability: 3
    source: { page: 297 }
