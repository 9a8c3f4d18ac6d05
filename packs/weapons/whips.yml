folder: { name: Whips, id: uFG4KmlRGGq3XwEK }
shared:
  type: weapon
  kind: melee
  category: whip
  skill: exoticWeapons
  specialization: whips
  ratingAttribute: reaction
items:
  - name: Bullwhip
    id: LbF28a6FMimZmsAS
    key: bullwhip
    art: whip
    damage: { value: 1 }
    attackRatings: { close: 6 }
    price: 255
    availability: 4
    source: { page: 249 }

  - name: Monofilament Whip
    id: GQvEOMdnLDv7rgBk
    key: monofilamentWhip
    art: electric-whip
    damage: { value: 6 }
    attackRatings: { close: 14 }
    price: 1300
    availability: 6
    legality: illegal
    source: { page: 249 }
