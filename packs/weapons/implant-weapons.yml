folder: { name: Implant Weapons, id: F1P17DKAOPhqSFWG }
shared:
  type: weapon
  kind: melee
  category: implant
  skill: closeCombat
  ratingAttribute: strength
items:
  - name: Cyberjaw
    id: uwqEWc5v1YpDc3kr
    key: cyberjaw
    art: fangs
    specialization: unarmedCombat
    damage: { value: 5 }
    attackRatings: { close: 2 }
    source: { page: 291 }
    reminder: Part of the Cyberjaw implant, which has the price and the Essence cost.

  - name: Hand Razors
    id: bFCXhJIdS6SCiV7D
    key: handRazors
    art: plate-claw
    specialization: blades
    damage: { value: 2 }
    attackRatings: { close: 6 }
    legality: illegal
    source: { page: 291 }
    reminder: Part of the Hand Razors implant, which has the price and the Essence cost.

  - name: Handblade
    id: r4ayZcg6FgoDqhOJ
    key: handblade
    art: knife-thrust
    specialization: blades
    damage: { value: 3 }
    attackRatings: { close: 6 }
    legality: illegal
    source: { page: 291 }
    reminder: Part of the Handblade implant, which has the price and the Essence cost.

  - name: Hardening
    id: rnnwSOznP5RCvBnj
    key: hardening
    art: mailed-fist
    specialization: unarmedCombat
    damage: { value: 3 }
    attackRatings: { close: 6 }
    source: { page: 291 }
    reminder: Damage is 4P with Strength 7 or more. Part of the Hardening implant, which has the price and the Essence cost.

  - name: Shock Limb
    id: APTEdstv77ouXj2D
    key: shockLimb
    art: thor-fist
    specialization: unarmedCombat
    damage: { value: 4, type: stun, element: electricity }
    attackRatings: { close: 5 }
    source: { page: 291 }
    reminder: Part of the Shock Limb implant, which has the price and the Essence cost.

  - name: Spurs
    id: xoH4uPVFT23KQSIx
    key: spurs
    art: wolverine-claws
    specialization: blades
    damage: { value: 3 }
    attackRatings: { close: 7 }
    legality: illegal
    source: { page: 291 }
    reminder: Part of the Spurs implant, which has the price and the Essence cost.
