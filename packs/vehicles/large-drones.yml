folder: { name: Large Drones, id: gqWCdlx0OUhU6KAV }
shared:
  type: vehicle
  kind: drone
  category: large
actors:
  - name: Steel Lynx Combat Drone
    id: mdrn9xP6VI9nzsXf
    key: steelLynxCombatDrone
    art: walking-turret
    medium: ground
    handling: 3
    handlingOffRoad: 5
    acceleration: 15
    speedInterval: 15
    topSpeed: 80
    body: 12
    armor: 16
    pilot: 4
    sensor: 4
    price: 25000
    availability: 4
    source: { page: 300 }

  - name: Ares Packmule
    id: hcPIq3982G4eqFMW
    key: aresPackmule
    art: donkey
    medium: ground
    handling: 3
    handlingOffRoad: 4
    acceleration: 6
    speedInterval: 5
    topSpeed: 30
    body: 8
    armor: 6
    pilot: 2
    sensor: 1
    price: 10000
    availability: 3
    source: { page: 301 }

  - name: Cyberspace Designs Dalmatian
    id: PKvmmeupOreXlS0s
    key: cyberspaceDesignsDalmatian
    art: delivery-drone
    medium: air
    handling: 3
    acceleration: 13
    speedInterval: 20
    topSpeed: 130
    body: 6
    armor: 4
    pilot: 3
    sensor: 3
    price: 10000
    availability: 3
    source: { page: 301 }

  - name: Ares Black Sky
    id: G80zBUJ8SmSlxfxV
    key: aresBlackSky
    art: stealth-bomber
    medium: air
    handling: 2
    acceleration: 25
    speedInterval: 50
    topSpeed: 300
    body: 8
    armor: 10
    pilot: 4
    sensor: 4
    price: 43000
    availability: 5
    source: { page: 301 }

  - name: Nissan Oni
    id: aUkU1jhmV4mJ5JQx
    key: nissanOni
    art: battle-mech
    medium: ground
    handling: 3
    handlingOffRoad: 4
    acceleration: 10
    speedInterval: 8
    topSpeed: 30
    body: 9
    armor: 10
    pilot: 3
    sensor: 2
    price: 6700
    availability: 2
    gear: [{ from: gear.standardWeaponMount, quantity: 2 }]
    weapons:
      - { name: Blades, key: blades, art: spinning-blades, category: blade, damage: { value: 3 }, attackRating: 6 }
    source: { page: 300 }
