folder: { name: Missiles, id: OuKILgGCCh64ORm0 }
shared:
  type: explosive
  art: missile-swarm
  kind: rocket
  rating: 1
  maxRating: 8
  legality: illegal
  source: { page: 264 }
items:
  - name: Anti-Vehicle Missile
    id: ePzM4McJUJs1PC5Y
    key: antiVehicleMissile
    damage: { groundZero: 12, close: 8, near: 4 }
    radius: 10
    price: 3300
    availability: 6
    ratingTable:
      - { path: price, values: [3300, 3800, 4300, 4800, 5300, 5800, 6300, 6800] }
    modifiers:
      QWXYEk145GNk8hhT: { target: attackRating, value: 2, on: self }
      CylS5IKvgNqm3jps: { target: attackRating, value: 2, on: self, situation: against a vehicle }
    reminder: Its rating is its sensor's.

  - name: Fragmentation Missile
    id: jIss2A52M2h7kDs5
    key: fragmentationMissile
    damage: { groundZero: 16, close: 12, near: 8 }
    radius: 30
    price: 2500
    availability: 6
    ratingTable:
      - { path: price, values: [2500, 3000, 3500, 4000, 4500, 5000, 5500, 6000] }
    modifiers:
      VRUEuoWU9booHkms: { target: attackRating, value: 2, on: self }
    reminder: Its rating is its sensor's.

  - name: High Explosive Missile
    id: FId394hlBITix16K
    key: highExplosiveMissile
    damage: { groundZero: 16, close: 10, near: 4 }
    radius: 20
    price: 2600
    availability: 6
    ratingTable:
      - { path: price, values: [2600, 3100, 3600, 4100, 4600, 5100, 5600, 6100] }
    modifiers:
      Gm5FnQ3CVb5gTAfl: { target: attackRating, value: 2, on: self }
    reminder: Its rating is its sensor's.

  - name: Gas Missile
    id: iBhXgVr9A4SnjMTY
    key: gasMissile
    radius: 10
    cloud: gas
    price: 1250
    availability: 5
    ratingTable:
      - { path: price, values: [1250, 1750, 2250, 2750, 3250, 3750, 4250, 4750] }
    modifiers:
      Jv6z5yW0opsNXisv: { target: attackRating, value: 2, on: self }
    reminder: Its rating is its sensor's. Holds 100 doses of a toxin, bought separately.

  - name: Smoke Missile
    id: ncnd5S3HgDSyws3i
    key: smokeMissile
    radius: 10
    cloud: smoke
    price: 1700
    availability: 5
    ratingTable:
      - { path: price, values: [1700, 2200, 2700, 3200, 3700, 4200, 4700, 5200] }
    modifiers:
      Ex6pUMOmeJeGnm6A: { target: attackRating, value: 2, on: self }
    reminder: Its rating is its sensor's.

  - name: Thermal Smoke Missile
    id: Ae5jQHhC2jklMbMn
    key: thermalSmokeMissile
    radius: 10
    cloud: smoke
    price: 1700
    availability: 5
    ratingTable:
      - { path: price, values: [1700, 2200, 2700, 3200, 3700, 4200, 4700, 5200] }
    modifiers:
      rM28JFEJ97Mcf4Hw: { target: attackRating, value: 2, on: self }
    reminder: Its rating is its sensor's. Hinders thermographic vision too.
