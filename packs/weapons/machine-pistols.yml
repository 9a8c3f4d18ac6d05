folder: { name: Machine Pistols, id: v1ie0aynskVrRVCQ }
shared:
  type: weapon
  art: cz-skorpion
  kind: firearm
  category: machinePistol
  skill: firearms
  specialization: machinePistols
  legality: licensed
items:
  - name: Ares Crusader II
    id: nNdXxILgFG6Vkqpe
    key: aresCrusaderIi
    damage: { value: 2 }
    attackRatings: { close: 9, near: 9, medium: 7 }
    modes: [SA, BF]
    ammo: { max: 40, feed: clip }
    mounts: { top: 1, barrel: 1, under: 0 }
    comesWith: [accessories.gasVentSystem, accessories.smartgunSystemInternal]
    price: 520
    availability: 4
    source: { page: 252 }

  - name: Ceska Black Scorpion
    id: jgTgh5gBgscqjjRQ
    key: ceskaBlackScorpion
    damage: { value: 2 }
    attackRatings: { close: 10, near: 9, medium: 8 }
    modes: [SA, BF]
    ammo: { max: 35, feed: clip }
    mounts: { top: 1, barrel: 1, under: 0 }
    comesWith: [accessories.foldingStock]
    price: 510
    availability: 3
    source: { page: 253 }

  - name: Steyr TMP
    id: tWjqp5nbn87gxJPi
    key: steyrTmp
    damage: { value: 2 }
    attackRatings: { close: 8, near: 8, medium: 6 }
    modes: [SA, FA]
    ammo: { max: 30, feed: clip }
    mounts: { top: 1, barrel: 1, under: 0 }
    comesWith: [accessories.laserSight]
    price: 690
    availability: 3
    source: { page: 253 }
