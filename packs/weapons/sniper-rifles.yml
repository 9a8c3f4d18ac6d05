folder: { name: Sniper Rifles, id: f2kV9nIhAkktxVms }
shared:
  type: weapon
  art: lee-enfield
  kind: firearm
  category: sniperRifle
  skill: firearms
  specialization: rifles
  legality: illegal
items:
  - name: Ares Desert Strike
    id: Ql7rKoxJiE3gpG5l
    key: aresDesertStrike
    damage: { value: 5 }
    attackRatings: { close: 3, near: 10, medium: 10, far: 10, extreme: 10 }
    modes: [SA]
    ammo: { max: 14, feed: clip }
    mounts: { top: 0, barrel: 1, under: 1 }
    comesWith: [accessories.imagingScope, accessories.shockPad]
    price: 11000
    availability: 4
    source: { page: 257 }

  - name: Barret Model 122
    id: VVwkvwPLLxAVlFgC
    key: barretModel122
    damage: { value: 6 }
    attackRatings: { close: 1, near: 8, medium: 11, far: 16, extreme: 14 }
    modes: [SA]
    ammo: { max: 10, feed: clip }
    mounts: { top: 1, barrel: 1, under: 1 }
    comesWith: [accessories.smartgunSystemInternal, accessories.bipod, accessories.silencer]
    price: 15200
    availability: 6
    source: { page: 257 }

  - name: Cavalier Arms Crockett EBR
    id: JZqWYa0qnoDYCW9A
    key: cavalierArmsCrockettEbr
    damage: { value: 5 }
    attackRatings: { close: 3, near: 8, medium: 11, far: 8, extreme: 8 }
    modes: [SA, BF]
    ammo: { max: 20, feed: clip }
    mounts: { top: 0, barrel: 1, under: 1 }
    comesWith: [accessories.imagingScope, accessories.shockPad]
    price: 9050
    availability: 5
    source: { page: 257 }

  - name: Ranger Arms SM-5
    id: XNnikRASarOiEXHq
    key: rangerArmsSm5
    damage: { value: 5 }
    attackRatings: { close: 3, near: 6, medium: 9, far: 11, extreme: 12 }
    modes: [SA]
    ammo: { max: 15, feed: clip }
    mounts: { top: 1, barrel: 1, under: 1 }
    comesWith:
      [accessories.imagingScope, accessories.shockPad, accessories.silencer, accessories.smartgunSystemInternal]
    price: 13200
    availability: 5
    source: { page: 257 }
