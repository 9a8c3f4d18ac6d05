folder: { name: Special Weapons, id: WNUEKJtQhZW4sF9W }
shared:
  type: weapon
  art: dart
  kind: special
  category: special
  skill: exoticWeapons
  specialization: airGuns
  payload: toxin
items:
  - name: Ares S-III Super Squirt
    id: Z9Z3sDatcx01tHbZ
    key: aresSIiiSuperSquirt
    art: water-gun
    attackRatings: { close: 8, near: 12, medium: 9 }
    modes: [SS]
    ammo: { max: 20, feed: clip }
    mounts: { top: 1, barrel: 0, under: 1 }
    price: 560
    availability: 3
    legality: licensed
    source: { page: 258 }

  - name: Parashield DART Pistol
    id: tGbblslU3xOeL3OC
    key: parashieldDartPistol
    damage: { value: 1 }
    attackRatings: { close: 9, near: 10, medium: 8 }
    modes: [SS]
    ammo: { max: 5, feed: clip }
    mounts: { top: 1, barrel: 0, under: 0 }
    price: 510
    availability: 2
    source: { page: 258 }

  - name: Parashield DART Rifle
    id: rGP88rmoQSAaKoCf
    key: parashieldDartRifle
    damage: { value: 1 }
    attackRatings: { close: 5, near: 8, medium: 11, far: 3 }
    modes: [SS]
    ammo: { max: 6, feed: magazine }
    mounts: { top: 1, barrel: 0, under: 1 }
    comesWith: [accessories.imagingScope]
    price: 710
    availability: 3
    source: { page: 258 }
