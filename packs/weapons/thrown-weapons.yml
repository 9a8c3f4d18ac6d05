folder: { name: Thrown Weapons, id: NE25lZMoqQ1eSO6H }
shared:
  type: weapon
  kind: thrown
  category: thrown
  skill: athletics
  specialization: throwing
items:
  - name: Throwing Knives
    id: hEEMYmYlWdZPED0r
    key: throwingKnives
    art: thrown-daggers
    damage: { value: 2 }
    attackRatings: { close: 10, near: 9, medium: 3 }
    concealability: 4
    price: 155
    availability: 2
    source: { page: 251 }

  - name: Throwing Stars
    id: xkztAj2LSwvnBSMo
    key: throwingStars
    art: shuriken
    damage: { value: 2 }
    attackRatings: { close: 9, near: 11, medium: 5 }
    price: 160
    availability: 2
    source: { page: 251 }
