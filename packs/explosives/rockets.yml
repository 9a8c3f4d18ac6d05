folder: { name: Rockets, id: G5M78wcLqViQw9F0 }
shared:
  type: explosive
  art: incoming-rocket
  kind: rocket
  legality: illegal
  source: { page: 264 }
items:
  - name: Anti-Vehicle Rocket
    id: i9q1v1i7HL5TjrLl
    key: antiVehicleRocket
    damage: { groundZero: 12, close: 8, near: 4 }
    radius: 10
    price: 2800
    availability: 5
    modifiers:
      UlkfOcjA1eurQ87A: { target: attackRating, value: 2, on: self, situation: against a vehicle }

  - name: Fragmentation Rocket
    id: cYZGN0cDLeOMFDaT
    key: fragmentationRocket
    damage: { groundZero: 16, close: 12, near: 8 }
    radius: 30
    price: 2000
    availability: 5

  - name: High Explosive Rocket
    id: XWsdX8bw92C1K7z0
    key: highExplosiveRocket
    damage: { groundZero: 16, close: 10, near: 4 }
    radius: 20
    price: 2100
    availability: 5

  - name: Gas Rocket
    id: AFXbl8hAj6poxu8E
    key: gasRocket
    radius: 10
    cloud: gas
    price: 750
    availability: 4
    reminder: Holds 100 doses of a toxin, bought separately.

  - name: Smoke Rocket
    id: rME4QqcO4SGY6rRy
    key: smokeRocket
    radius: 10
    cloud: smoke
    price: 1200
    availability: 4

  - name: Thermal Smoke Rocket
    id: f97jfvtC2yj5gXzE
    key: thermalSmokeRocket
    radius: 10
    cloud: smoke
    price: 1200
    availability: 4
    reminder: Hinders thermographic vision too.
