folder: { name: Magical Supplies, id: gKT0BlbQdCQzBuyL }
shared:
  type: gear
  category: magical
items:
  - name: Magical Lodge Materials
    id: CMOPvbtxVfIYHV0d
    key: magicalLodgeMaterials
    art: candles
    use: lodge
    rating: 1
    price: 500
    availability: 1
    legality: licensed
    perRating: [price, availability]
    source: { page: 294 }

  - name: Reagents (per dram)
    id: pkjKopi9yLJvMO9X
    key: reagents
    art: powder-bag
    use: reagents
    chooses: tradition
    price: 50
    availability: 2
    source: { page: 294 }
