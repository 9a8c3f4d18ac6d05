folder: { name: Shield Attacks, id: hntTfTvLhZis7dHA }
shared:
  type: weapon
  kind: melee
  category: shield
  specialization: shields
  ratingAttribute: strength
items:
  - name: Ballistic Shield (Attack)
    id: Bo8SLpEzxFmQzIyD
    key: ballisticShieldAttack
    art: shield-bash
    skill: exoticWeapons
    damage: { value: 2, type: stun }
    attackRatings: { close: 4 }
    source: { page: 266 }
    reminder: Part of the Ballistic Shield, and included in its price.

  - name: Riot Shield (Attack)
    id: ZZjKlmrP41qSq4TJ
    key: riotShieldAttack
    art: lightning-shield
    skill: closeCombat
    damage: { value: 4, type: stun, element: electricity }
    attackRatings: { close: 4 }
    source: { page: 266 }
    reminder: Holds 10 charges. Part of the Riot Shield, and included in its price.
