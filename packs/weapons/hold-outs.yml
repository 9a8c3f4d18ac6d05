folder: { name: Hold-Outs, id: uBYpB8rDTN7wCzVF }
shared:
  type: weapon
  art: walther-ppk
  kind: firearm
  category: holdout
  skill: firearms
  specialization: holdOuts
items:
  - name: Fichetti Tiffani Needler
    id: rXSVLNP3hDBrEUVo
    key: fichettiTiffaniNeedler
    damage: { value: 3 }
    attackRatings: { close: 10, near: 6, medium: 2 }
    modes: [SS]
    ammo: { max: 4, feed: clip }
    price: 435
    availability: 2
    source: { page: 251 }
    reminder: Fires only flechettes, which its figures already count.

  - name: Streetline Special
    id: id5kJFiHNUtIkkxD
    key: streetlineSpecial
    damage: { value: 2 }
    attackRatings: { close: 8, near: 8 }
    modes: [SS]
    ammo: { max: 6, feed: clip }
    price: 200
    availability: 2
    source: { page: 251 }

  - name: Walther Palm Pistol
    id: eBnQZhsCubHtTCO5
    key: waltherPalmPistol
    damage: { value: 2 }
    attackRatings: { close: 12, near: 7 }
    modes: [SS, BF]
    ammo: { max: 6, feed: break }
    price: 345
    availability: 2
    source: { page: 251 }
