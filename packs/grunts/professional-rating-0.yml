folder: { name: Professional Rating 0, id: gEnTsOayTyDNFiBa }
actors:
  - name: Humanis Goon
    id: FcRHdm66wjGNSahS
    key: humanisGoon
    art: hoodie
    professionalRating: 0
    attributes: { body: 2, agility: 2, reaction: 2, strength: 2, willpower: 2, logic: 2, intuition: 2, charisma: 1 }
    printed: { defenseRating: 2, initiative: 4, initiativeDice: 1, physical: 9 }
    skills: { athletics: 1, closeCombat: 3, influence: { rank: 1, specializations: [intimidation] } }
    attacks:
      - { from: weapons.club, damage: { value: 3, type: stun }, attackRatings: { close: 6 } }
    gear: [devices.metaLink]

  - name: TerraFirst! Shaman (Magic)
    id: d5yPxKgvcV6AdY13
    key: terraFirstShaman
    art: totem-mask
    kind: lieutenant
    professionalRating: 0
    talent: magician
    tradition: { id: shamanic }
    attributes:
      { body: 1, agility: 2, reaction: 3, strength: 2, willpower: 3, logic: 2, intuition: 2, charisma: 2, magic: 2 }
    printed: { defenseRating: 1, initiative: 4, initiativeDice: 1, physical: 10 }
    skills: { astral: 2, conjuring: 2, sorcery: 2 }
    abilities:
      - spells.acidStream
      - spells.antidote
      - spells.blast
      - spells.cleansingHeal
    gear: [devices.metaLink]
