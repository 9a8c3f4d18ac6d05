folder: { name: Arrows and Bolts, id: Scvys9kJLPWPrhS1 }
shared:
  type: ammo
  quantity: 10
items:
  - name: Arrows
    id: opLku5NP9cBdTfAj
    key: arrows
    art: arrow-cluster
    fits: [bow]
    rating: 4
    maxRating: 14
    price: 8
    availability: 2
    ratingTable:
      - { path: price, values: [2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28] }
      - { path: availability, values: [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5] }
    source: { page: 250 }

  - name: Injection Arrows
    id: ZlAHUSHsAAxtGhVT
    key: injectionArrows
    art: spotted-arrowhead
    fits: [bow]
    rating: 8
    minRating: 8
    maxRating: 14
    price: 160
    availability: 4
    ratingTable:
      - { path: price, values: [20, 40, 60, 80, 100, 120, 140, 160, 180, 200, 220, 240, 260, 280] }
    source: { page: 250 }
    reminder: Carries a dose of a toxin, bought separately.

  - name: Bolts
    id: vce5rC0FABGVzNpf
    key: bolts
    art: arrowhead
    fits: [crossbow]
    price: 5
    availability: 2
    source: { page: 250 }

  - name: Injection Bolts
    id: M5qweSPnZnDBkvyk
    key: injectionBolts
    art: spotted-arrowhead
    fits: [crossbow]
    price: 50
    availability: 4
    source: { page: 250 }
    reminder: Carries a dose of a toxin, bought separately.
