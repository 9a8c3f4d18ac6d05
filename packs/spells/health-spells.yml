folder: { name: Health Spells, id: GBf1o403NEMeOqfN }
shared:
  type: spell
  category: health
items:
  - name: Antidote
    id: IXswSQVNTd3ElEdc
    key: antidote
    art: potion-ball
    range: touch
    duration: permanent
    drain: 5
    modifiers:
      - { target: toxinPower, value: 1, perRating: true }
    source: { page: 135 }

  - name: Cleansing Heal
    id: oh0D3anpQhBYYiXW
    key: cleansingHeal
    art: health-potion
    range: touch
    duration: permanent
    drain: 5
    threshold: essence
    heals: boxes
    cancels: corrosive
    source: { page: 136 }

  - name: Cooling Heal
    id: nJSGsF6C6cbJ1JKU
    key: coolingHeal
    art: heart-drop
    range: touch
    duration: permanent
    drain: 5
    threshold: essence
    heals: boxes
    cancels: burning
    source: { page: 136 }

  - name: Decrease Attribute
    id: rsLbD32l73lkrGDn
    key: decreaseAttribute
    art: health-decrease
    range: touch
    duration: sustained
    drain: 3
    resistedBy: { first: willpower, second: choice }
    drainPerHit: true
    chooses: attribute
    modifiers:
      - { target: attribute.choice, value: -1, perRating: true }
    source: { page: 136 }

  - name: Heal
    id: vBNGUVd2DBh9jaUe
    key: heal
    art: healing
    range: touch
    duration: permanent
    drain: 3
    threshold: essence
    heals: boxes
    source: { page: 136 }

  - name: Increase Attribute
    id: Fqe82SfPMAncwPac
    key: increaseAttribute
    art: health-increase
    range: touch
    duration: sustained
    drain: 3
    threshold: essence
    drainPerHit: true
    chooses: attribute
    modifiers:
      - { target: attribute.choice, value: 1, perRating: true }
    source: { page: 137 }

  - name: Increase Reflexes
    id: CAn0yiC7vyqwzyDv
    key: increaseReflexes
    art: sprint
    range: touch
    duration: sustained
    drain: 5
    threshold: essence
    drainPerHit: true
    modifiers:
      - { target: attribute.reaction, value: 1, perRating: true }
      - { target: initiativeDice, value: 1, perRating: true, group: initiativeDice }
    source: { page: 137 }

  - name: Resist Pain
    id: ewyszSIeSa7SpbYv
    key: resistPain
    art: bandaged
    mana: true
    range: touch
    duration: sustained
    drain: 3
    threshold: essence
    modifiers:
      - { target: woundModifier, value: 1, perRating: true }
    source: { page: 137 }

  - name: Stabilize
    id: f8jk0fsBvVgbsJXY
    key: stabilize
    art: life-support
    mana: true
    range: touch
    duration: permanent
    drain: 3
    threshold: overflow
    heals: overflow
    source: { page: 137 }

  - name: Warming Heal
    id: F6rVRL5bvYsVImmK
    key: warmingHeal
    art: heart-plus
    range: touch
    duration: permanent
    drain: 5
    threshold: essence
    heals: boxes
    cancels: chilled
    source: { page: 137 }
