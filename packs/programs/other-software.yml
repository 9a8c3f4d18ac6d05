folder: { name: Other Software, id: CMXmUTnspKZHvo7W }
shared:
  type: program
  kind: other
  chooses: text
items:
  - name: Datasoft
    id: oGb5ikXD1yUBVFNE
    key: datasoft
    art: database
    price: 120
    availability: 2
    source: { page: 271 }

  - name: Mapsoft
    id: L55J0Rr0On3smZhE
    key: mapsoft
    art: treasure-map
    price: 100
    availability: 2
    source: { page: 271 }

  - name: Shopsoft
    id: NP5XDud4k6j12UPv
    key: shopsoft
    art: shopping-cart
    price: 150
    availability: 2
    source: { page: 271 }

  - name: Tutorsoft
    id: ZMat2pfjrnT95KSu
    key: tutorsoft
    art: teacher
    rating: 1
    maxRating: 6
    price: 400
    availability: 1
    perRating: [price]
    ratingTable:
      - { path: availability, values: [1, 1, 1, 2, 2, 2] }
    chooses: skill
    source: { page: 272 }
    reminder: Teaches with a pool of twice its rating.
