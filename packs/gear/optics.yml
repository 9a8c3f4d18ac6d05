folder: { name: Optics, id: JfexxQGmLkMUSgrX }
shared:
  type: gear
  category: optics
items:
  - name: Binoculars
    id: jDe3RTVxQdt67j9V
    key: binoculars
    art: binoculars
    rating: 1
    maxRating: 3
    housing: optics
    capacity: 1
    price: 50
    availability: 1
    perRating: [capacity, price]
    source: { page: 274 }

  - name: Binoculars, Optical
    id: Bm58pKwxz9Dtuspl
    key: binocularsOptical
    art: spyglass
    price: 50
    availability: 1
    source: { page: 274 }

  - name: Camera
    id: PIxqWGMPvQRBIE4q
    key: camera
    art: photo-camera
    rating: 1
    maxRating: 6
    housing: optics
    capacity: 1
    price: 100
    availability: 1
    perRating: [capacity, price]
    source: { page: 274 }

  - name: Contacts
    id: obTVODJVsFxjIHzk
    key: contacts
    art: microscope-lens
    rating: 1
    maxRating: 3
    housing: optics
    capacity: 1
    concealability: 8
    price: 200
    availability: 2
    perRating: [capacity, price]
    source: { page: 274 }

  - name: Endoscope
    id: JiTarsKTzucqYefu
    key: endoscope
    art: eyestalk
    price: 250
    availability: 3
    source: { page: 274 }

  - name: Glasses
    id: zh0ks8K2mFW6PETh
    key: glasses
    art: sunglasses
    rating: 1
    maxRating: 4
    housing: optics
    capacity: 1
    price: 100
    availability: 1
    perRating: [capacity, price]
    source: { page: 274 }

  - name: Goggles
    id: uIjfX7rKWZbvNjCl
    key: goggles
    art: steampunk-goggles
    rating: 1
    maxRating: 6
    housing: optics
    capacity: 1
    price: 50
    availability: 1
    perRating: [capacity, price]
    source: { page: 274 }

  - name: Imaging Scope (Optics)
    id: bFzcWrTeivQN9Cb7
    key: imagingScopeOptics
    art: telescope
    housing: optics
    capacity: 3
    price: 300
    availability: 1
    source: { page: 274 }

  - name: Mage Sight Goggles
    id: C3NTtdYc925dyGB0
    key: mageSightGoggles
    art: third-eye
    price: 3000
    availability: 5
    source: { page: 274 }

  - name: Micro-Camera
    id: feEF6gmZiKwIwRsU
    key: microCamera
    art: cctv-camera
    housing: optics
    capacity: 1
    price: 100
    availability: 1
    source: { page: 274 }

  - name: Monocle
    id: Ed2AX6uGKgUQHed2
    key: monocle
    art: spectacle-lenses
    rating: 1
    maxRating: 4
    housing: optics
    capacity: 1
    price: 120
    availability: 1
    perRating: [capacity, price]
    source: { page: 274 }

  - name: Periscope (Optics)
    id: HUtmKkXangPJKAXY
    key: periscopeOptics
    art: periscope
    price: 50
    availability: 2
    source: { page: 260 }
