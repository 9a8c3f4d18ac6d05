folder: { name: Fake Identities, id: ZQ2RIHIz1liUzXdG }
items:
  - name: Fake License
    id: csY7s9TLlPxdmOys
    key: fakeLicense
    art: passport
    type: license
    rating: 1
    maxRating: 6
    fitsIn: [sin]
    needsHost: true
    price: 200
    availability: 4
    legality: illegal
    perRating: [price]
    source: { page: 272 }

  - name: Fake SIN
    id: skobTbicD1lTWLvn
    key: fakeSin
    art: id-card
    type: sin
    rating: 1
    maxRating: 6
    price: 2500
    availability: 4
    legality: illegal
    perRating: [price]
    source: { page: 272 }
