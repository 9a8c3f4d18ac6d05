folder: { name: Chemicals, id: YSW52BAaRjK7R6Il }
shared:
  type: gear
  category: chemicals
items:
  - name: Glue Solvent
    id: IlghWFlsgYh1JLs6
    key: glueSolvent
    art: erlenmeyer
    price: 90
    availability: 1
    source: { page: 279 }

  - name: Glue Sprayer
    id: pLZhK8p66U0FXxPa
    key: glueSprayer
    art: spray
    price: 150
    availability: 1
    source: { page: 279 }

  - name: Thermite Burning Bar
    id: snCoin26aSRpHims
    key: thermiteBurningBar
    art: burning-embers
    price: 500
    availability: 5
    legality: licensed
    source: { page: 279 }
    reminder: Deals 10P fire damage.
