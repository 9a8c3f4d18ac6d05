folder: { name: Demolitions, id: nLbMIA3PprzaYmcG }
shared:
  legality: illegal
  source: { page: 264 }
items:
  - name: Explosive Package
    id: zmuKteoufY2w8oxc
    key: explosivePackage
    type: explosive
    art: dynamite
    kind: charge
    rating: 1
    maxRating: 20
    damage: { groundZero: 1 }
    radius: 1
    price: 10
    availability: 1
    ratingTable:
      - { path: damage.groundZero, values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20] }
      - { path: damage.close, values: [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10] }
      - { path: damage.near, values: [0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5] }
      - { path: radius, values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20] }
      - {
          path: price,
          values:
            [
              10,
              20,
              30,
              200,
              250,
              300,
              700,
              800,
              900,
              2500,
              2750,
              3000,
              6500,
              7000,
              7500,
              16000,
              17000,
              18000,
              95000,
              100000,
            ],
        }
      - { path: availability, values: [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7] }

  - name: Detonator Cap
    id: neA0C3t3K7TPIFAj
    key: detonatorCap
    type: gear
    category: tools
    art: detonator
    price: 75
    availability: 4
