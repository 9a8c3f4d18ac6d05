folder: { name: Helmets, id: Fj1OKeT50gJvG4JR }
shared:
  type: armor
  slot: helmet
items:
  - name: Full Body Armor Helmet
    id: r9UccA3YazlDN6f0
    key: fullBodyArmorHelmet
    art: full-motorcycle-helmet
    defenseRating: 2
    capacity: 6
    price: 500
    availability: 4
    legality: licensed
    source: { page: 265 }
    reminder: Worn only with Full Body Armor.

  - name: Helmet
    id: UHHGums50pqatU3M
    key: helmet
    art: robot-helmet
    defenseRating: 1
    capacity: 4
    price: 200
    availability: 1
    source: { page: 266 }
