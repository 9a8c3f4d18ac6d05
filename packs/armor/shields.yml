folder: { name: Shields, id: NgRWn6lDQzJiL4vp }
shared:
  type: armor
  art: riot-shield
  slot: shield
items:
  - name: Ballistic Shield
    id: UrdppnlfEESgYhyz
    key: ballisticShield
    defenseRating: 2
    capacity: 2
    comesWith: [weapons.ballisticShieldAttack]
    price: 900
    availability: 4
    source: { page: 266 }

  - name: Riot Shield
    id: ktQe9gAydd909XnV
    key: riotShield
    defenseRating: 2
    capacity: 2
    comesWith: [weapons.riotShieldAttack]
    price: 1200
    availability: 4
    source: { page: 266 }
