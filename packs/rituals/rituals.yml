folder: { name: Rituals, id: IEaWxm72deMvNrI0 }
shared:
  type: ritual
items:
  - name: Circle of Healing
    id: ciQ2ADLxK50GsCy4
    key: circleOfHealing
    art: healing-shield
    threshold: 7
    keywords: [anchored, spell]
    hours: 5
    carries: health
    outcome: { rating: hits, reach: radius, lasts: days }
    source: { page: 144 }
    reminder: The spell works in the circle with the net hits, which are also bonus dice on healing tests there.

  - name: Circle of Protection
    id: y05pvzfCmwVHjelw
    key: circleOfProtection
    art: pentagram-rose
    threshold: 6
    keywords: [anchored]
    hours: 4
    outcome: { rating: magicAndHits, reach: radius, lasts: hours }
    source: { page: 144 }
    reminder: The circle is both a physical and a mana barrier of that rating.

  - name: Curse
    id: iP7xzaEfocvcWh3O
    key: curse
    art: voodoo-doll
    threshold: 5
    keywords: [materialLink, spell]
    hours: 3
    carries: illusion
    source: { page: 145 }
    reminder: The spell reaches its victim at any distance, and the link is used up.

  - name: Prodigal Spell
    id: KqarjSgbvjTPGVBL
    key: prodigalSpell
    art: comet-spark
    threshold: 6
    keywords: [spell, spotter]
    hours: 4
    carries: combat
    source: { page: 145 }
    reminder: The spell strikes a target whom only the spotter sees.

  - name: Remote Sensing
    id: s51DDkpsfz2PL6m2
    key: remoteSensing
    art: crystal-ball
    threshold: 5
    keywords: [spell, spotter]
    hours: 3
    carries: detection
    outcome: { reach: sense }
    source: { page: 145 }
    reminder: Everyone in the ritual shares the sense for as long as all of them sustain it.

  - name: Renascence
    id: QUrdTA2vuq8GXlnF
    key: renascence
    art: ouroboros
    threshold: 6
    keywords: [anchored, spell]
    hours: 4
    carries: manipulation
    outcome: { reach: radius, lasts: doubling }
    source: { page: 145 }
    reminder: Keeps an area spell going with nobody sustaining it.

  - name: Ward
    id: sqVcHeKctgbqAuVF
    key: ward
    art: rune-stone
    threshold: 6
    keywords: [anchored]
    hours: 4
    karma: 6
    outcome: { rating: hits, reach: volume, lasts: weeks }
    source: { page: 145 }
    reminder: "A mana barrier: enter its rating when a spell or a being meets it."

  - name: Watcher
    id: jVSuXVmmAYftort6
    key: watcher
    art: floating-ghost
    threshold: 4
    keywords: [minion]
    hours: 1
    minion: watcher
    outcome: { lasts: threeHours }
    source: { page: 146 }
