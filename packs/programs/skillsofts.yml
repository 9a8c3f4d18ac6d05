folder: { name: Skillsofts, id: CEDT2RhzauJgPJw7 }
shared:
  type: program
  kind: skillsoft
  source: { page: 272 }
items:
  - name: Activesoft
    id: q2cn4BusI3d1ZV11
    key: activesoft
    art: skills
    rating: 1
    maxRating: 6
    price: 5000
    availability: 4
    perRating: [price]
    chooses: skill
    reminder: With a skilljack and skillwires, its rating serves as your rank. Not automated.

  - name: Knowsoft
    id: DBq1PkHJT9qJudXT
    key: knowsoft
    art: book-cover
    price: 2500
    availability: 2
    chooses: text
    reminder: With a skilljack, gives one knowledge skill.

  - name: Linguasoft
    id: ih7JKbpGZl16eUAQ
    key: linguasoft
    art: conversation
    rating: 1
    maxRating: 4
    price: 1500
    availability: 1
    perRating: [price]
    chooses: text
    reminder: With a skilljack, gives one language.
