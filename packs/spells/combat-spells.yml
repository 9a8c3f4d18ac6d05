folder: { name: Combat Spells, id: qNLB1nSsrrssCd4U }
shared:
  type: spell
  category: combat
  duration: instant
items:
  - name: Acid Stream
    id: UvfvX3ITJ9IfSBqG
    key: acidStream
    art: acid
    range: sight
    drain: 5
    damage: { type: physical, element: chemical }
    resistedBy: { first: reaction, second: willpower }
    source: { page: 132 }

  - name: Blast
    id: HpKDDDtjUBOHmlI9
    key: blast
    art: wind-hole
    range: area
    drain: 4
    damage: { type: stun }
    resistedBy: { first: reaction, second: willpower }
    source: { page: 133 }

  - name: Clout
    id: vzGkp2Rbghik0SxA
    key: clout
    art: punch-blast
    range: sight
    drain: 3
    damage: { type: stun }
    resistedBy: { first: reaction, second: willpower }
    source: { page: 133 }

  - name: Fireball
    id: Kbx35hhGFIjnQYzZ
    key: fireball
    art: fireball
    range: area
    drain: 6
    damage: { type: physical, element: fire }
    resistedBy: { first: reaction, second: willpower }
    source: { page: 133 }

  - name: Flamestrike
    id: zfSRVT0uiZqAmUvx
    key: flamestrike
    art: fire-ray
    range: sight
    drain: 5
    damage: { type: physical, element: fire }
    resistedBy: { first: reaction, second: willpower }
    source: { page: 133 }

  - name: Ice Spear
    id: P7V9mZkmD6610Asl
    key: iceSpear
    art: ice-spear
    range: sight
    drain: 5
    damage: { type: physical, element: cold }
    resistedBy: { first: reaction, second: willpower }
    source: { page: 133 }

  - name: Ice Storm
    id: sMjL44xxQW8ShwZP
    key: iceStorm
    art: icicles-aura
    range: area
    drain: 6
    damage: { type: physical, element: cold }
    resistedBy: { first: reaction, second: willpower }
    source: { page: 133 }

  - name: Lightning Ball
    id: wZUaPGhswWnmJaTh
    key: lightningBall
    art: lightning-storm
    range: area
    drain: 6
    damage: { type: physical, element: electricity }
    resistedBy: { first: reaction, second: willpower }
    source: { page: 133 }

  - name: Lightning Bolt
    id: KQzKGquhcXVCpdv0
    key: lightningBolt
    art: focused-lightning
    range: sight
    drain: 5
    damage: { type: physical, element: electricity }
    resistedBy: { first: reaction, second: willpower }
    source: { page: 133 }

  - name: Manaball
    id: fMA45lhnRtwtrGqw
    key: manaball
    art: ball-glow
    mana: true
    range: area
    drain: 5
    damage: { type: physical, direct: true }
    resistedBy: { first: willpower, second: intuition }
    source: { page: 133 }

  - name: Manabolt
    id: Nex4l5sueyQnxbFE
    key: manabolt
    art: bolt-spell-cast
    mana: true
    range: sight
    drain: 4
    damage: { type: physical, direct: true }
    resistedBy: { first: willpower, second: intuition }
    source: { page: 133 }

  - name: Powerball
    id: PAtEF1U0HfVRqQWs
    key: powerball
    art: bright-explosion
    range: area
    drain: 5
    damage: { type: physical, direct: true }
    resistedBy: { first: willpower, second: intuition }
    source: { page: 133 }

  - name: Powerbolt
    id: XcoaynCgwTR9AkPq
    key: powerbolt
    art: plasma-bolt
    range: sight
    drain: 4
    damage: { type: physical, direct: true }
    resistedBy: { first: willpower, second: intuition }
    source: { page: 133 }

  - name: Stunball
    id: Q00o1ndhHBj6xo8M
    key: stunball
    art: star-swirl
    mana: true
    range: area
    drain: 4
    damage: { type: stun, direct: true }
    resistedBy: { first: willpower, second: intuition }
    source: { page: 134 }

  - name: Stunbolt
    id: U1CwAHGEReV4qW3O
    key: stunbolt
    art: knockout
    mana: true
    range: sight
    drain: 3
    damage: { type: stun, direct: true }
    resistedBy: { first: willpower, second: intuition }
    source: { page: 134 }

  - name: Toxic Wave
    id: T7sA8dZzq5jk2yvQ
    key: toxicWave
    art: acid-blob
    range: area
    drain: 6
    damage: { type: physical, element: chemical }
    resistedBy: { first: reaction, second: willpower }
    source: { page: 132 }
