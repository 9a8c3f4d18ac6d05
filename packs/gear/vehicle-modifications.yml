folder: { name: Vehicle Modifications, id: RlXQ2BihjZghupnZ }
shared:
  type: gear
  category: vehicle
  source: { page: 295 }
items:
  - name: Rigger Interface
    id: BFEIu3xM48gKgUxc
    key: riggerInterface
    art: steering-wheel
    price: 1000
    availability: 2
    modifiers:
      - { target: riggerInterface, value: 1 }

  - name: Standard Weapon Mount
    id: tY0wNQGlCzcoQTUh
    key: standardWeaponMount
    art: turret
    price: 2500
    availability: 4
    legality: illegal
    modifiers:
      - { target: standardMount, value: 1 }

  - name: Heavy Weapon Mount
    id: B6zoZqvAUtKlbTC4
    key: heavyWeaponMount
    art: sentry-gun
    price: 5000
    availability: 5
    legality: illegal
    modifiers:
      - { target: heavyMount, value: 1 }

  - name: Manual Operation
    id: YgxylQlKkvd8qIXL
    key: manualOperation
    art: joystick
    price: 500
    availability: 5
    legality: illegal
    modifiers:
      - { target: manualOperation, value: 1 }
    reminder: Not for drones. Its Availability is 6 for a heavy mount.
