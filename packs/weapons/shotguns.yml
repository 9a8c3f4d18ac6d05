folder: { name: Shotguns, id: LhHjbFOCuGmkrCq0 }
shared:
  type: weapon
  art: sawed-off-shotgun
  kind: firearm
  category: shotgun
  skill: firearms
  specialization: shotguns
  legality: licensed
items:
  - name: Defiance T-250
    id: YLBwHDQ4uTQkyc5T
    key: defianceT250
    damage: { value: 4 }
    attackRatings: { close: 7, near: 10, medium: 6 }
    modes: [SS, SA]
    ammo: { max: 5, feed: magazine }
    mounts: { top: 1, barrel: 1, under: 1 }
    price: 330
    availability: 2
    source: { page: 255 }

  - name: Defiance T-250 (Short Barrel)
    id: bP6hvC6ExWWCDz4W
    key: defianceT250ShortBarrel
    damage: { value: 3 }
    attackRatings: { close: 8, near: 8, medium: 4 }
    modes: [SS, SA]
    ammo: { max: 5, feed: magazine }
    mounts: { top: 1, barrel: 1, under: 1 }
    concealability: 3
    price: 330
    availability: 2
    source: { page: 255 }

  - name: Mossberg CMDT
    id: wh0DrHEVlRLUZ95h
    key: mossbergCmdt
    damage: { value: 4 }
    attackRatings: { close: 4, near: 11, medium: 7 }
    modes: [SA, BF]
    ammo: { max: 10, feed: clip }
    mounts: { top: 1, barrel: 1, under: 1 }
    comesWith: [accessories.laserSight]
    price: 700
    availability: 4
    source: { page: 255 }
    reminder: Can take a 24-round drum instead.

  - name: PJSS Model 55
    id: ZGtkDUnDs6mrAGHa
    key: pjssModel55
    damage: { value: 4 }
    attackRatings: { close: 3, near: 12, medium: 8 }
    modes: [SA, BF]
    ammo: { max: 2, feed: break }
    mounts: { top: 1, barrel: 1, under: 1 }
    comesWith: [accessories.shockPad]
    price: 325
    availability: 5
    source: { page: 255 }
    reminder: Its burst is a short one.

  - name: Remington Roomsweeper
    id: IPG6c2D7BYEIPcbi
    key: remingtonRoomsweeper
    damage: { value: 5 }
    attackRatings: { close: 9, near: 8, medium: 4 }
    modes: [SA]
    ammo: { max: 8, feed: magazine }
    mounts: { top: 1, barrel: 1, under: 0 }
    price: 325
    availability: 2
    source: { page: 255 }

  - name: Yamaha Raiden Shotgun
    id: KjCwHoTehAaoQMon
    key: yamahaRaidenShotgun
    damage: { value: 4 }
    attackRatings: { close: 7, near: 9, medium: 8 }
    modes: [SS, SA]
    ammo: { max: 2, feed: break }
    source: { page: 256 }
    reminder: Part of the Yamaha Raiden, and included in its price.
