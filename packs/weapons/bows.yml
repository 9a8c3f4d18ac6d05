folder: { name: Bows, id: I4MhMJn10nYO0no7 }
shared:
  type: weapon
  art: pocket-bow
  kind: projectile
  category: bow
  skill: athletics
  specialization: archery
  legality: licensed
items:
  - name: Bow
    id: v0A7orrCASDKF5LD
    key: bow
    rating: 4
    maxRating: 14
    damage: { value: 2 }
    attackRatings: { close: 2, near: 4, medium: 1 }
    mounts: { top: 1, barrel: 0, under: 1 }
    price: 140
    availability: 2
    ratingTable:
      - { path: damage.value, values: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7] }
      - { path: attackRatings.close, values: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7] }
      - { path: attackRatings.near, values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14] }
      - { path: attackRatings.medium, values: [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4] }
      - { path: price, values: [110, 120, 130, 140, 150, 160, 170, 180, 190, 200, 210, 220, 230, 240] }
      - { path: availability, values: [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5] }
    source: { page: 250 }
    reminder: Needs Strength of at least its rating.
