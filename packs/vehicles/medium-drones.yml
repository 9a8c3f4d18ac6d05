folder: { name: Medium Drones, id: oZYyJO3fm3KytYL7 }
shared:
  type: vehicle
  kind: drone
  category: medium
actors:
  - name: GM-Nissan Doberman
    id: RURC1iJcwH8qsZLA
    key: gmNissanDoberman
    art: tracked-robot
    medium: ground
    handling: 3
    handlingOffRoad: 5
    acceleration: 10
    speedInterval: 15
    topSpeed: 100
    body: 4
    armor: 6
    pilot: 2
    sensor: 3
    price: 6500
    availability: 2
    gear: [gear.standardWeaponMount]
    source: { page: 300 }

  - name: Nissan Samurai
    id: AbkVDoO9NpBdMWFr
    key: nissanSamurai
    art: robot-golem
    medium: ground
    handling: 3
    handlingOffRoad: 4
    acceleration: 10
    speedInterval: 10
    topSpeed: 30
    body: 6
    armor: 6
    pilot: 3
    sensor: 2
    price: 4500
    availability: 2
    gear: [{ from: gear.standardWeaponMount, quantity: 2 }]
    weapons:
      - { name: Blades, key: blades, art: spinning-blades, category: blade, damage: { value: 3 }, attackRating: 6 }
    source: { page: 300 }

  - name: MCT-Nissan Roto-Drone
    id: yfXuGylNEr5UBjBy
    key: mctNissanRotoDrone
    art: delivery-drone
    medium: air
    handling: 3
    acceleration: 20
    speedInterval: 30
    topSpeed: 160
    body: 5
    armor: 6
    pilot: 3
    sensor: 2
    price: 5000
    availability: 2
    source: { page: 300 }

  - name: Federated Boeing Blackhawk
    id: GHVYcVpjF7RWYBhN
    key: federatedBoeingBlackhawk
    art: delivery-drone
    medium: air
    handling: 3
    acceleration: 35
    speedInterval: 40
    topSpeed: 200
    body: 8
    armor: 6
    pilot: 3
    sensor: 3
    price: 8000
    availability: 3
    source: { page: 300 }
