folder: { name: Audio Devices, id: HFEZSkiomGVinTXD }
shared:
  type: gear
  category: audio
items:
  - name: Directional Microphone
    id: XZz5htXtJj5sSQRi
    key: directionalMicrophone
    art: old-microphone
    rating: 1
    maxRating: 6
    housing: audio
    capacity: 1
    price: 50
    availability: 2
    perRating: [capacity, price]
    source: { page: 275 }

  - name: Earbuds
    id: l6uLIQJZffL3EyDg
    key: earbuds
    art: earbuds
    rating: 1
    maxRating: 3
    housing: audio
    capacity: 1
    price: 50
    availability: 1
    perRating: [capacity, price]
    source: { page: 275 }

  - name: Headphones
    id: DwxikC2KXT1jVw3f
    key: headphones
    art: headphones
    rating: 1
    maxRating: 6
    housing: audio
    capacity: 1
    price: 50
    availability: 1
    perRating: [capacity, price]
    source: { page: 276 }

  - name: Laser Microphone
    id: PrUdchOOvszLChwo
    key: laserMicrophone
    art: laser-precision
    rating: 1
    maxRating: 6
    housing: audio
    capacity: 1
    price: 100
    availability: 2
    perRating: [capacity, price]
    source: { page: 276 }
    reminder: Reaches 100 m.

  - name: Omni-Directional Microphone
    id: yT9BqVZHlCowzQLI
    key: omniDirectionalMicrophone
    art: microphone
    rating: 1
    maxRating: 6
    housing: audio
    capacity: 1
    price: 50
    availability: 1
    perRating: [capacity, price]
    source: { page: 276 }
