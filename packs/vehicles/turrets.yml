folder: { name: Turrets, id: HvSPKdKE37QCdhMN }
shared:
  type: vehicle
  kind: turret
  medium: ground
actors:
  # Of our own design. Its price includes the mount.
  - name: Fixed Turret
    id: KhMHXH03qvIeeetR
    key: fixedTurret
    art: sentry-gun
    handling: 3
    acceleration: 0
    speedInterval: 0
    topSpeed: 0
    body: 6
    armor: 8
    pilot: 3
    sensor: 3
    price: 9000
    availability: 5
    legality: illegal
    gear: [gear.heavyWeaponMount]
    source: {}
