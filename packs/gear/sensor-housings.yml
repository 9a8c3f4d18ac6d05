folder: { name: Sensor Housings, id: OfIYDtq3hjtC18zl }
shared:
  type: gear
  category: sensors
items:
  - name: Handheld Sensor Housing
    id: stnJOsV7jdXkdLCJ
    key: handheldSensorHousing
    art: pocket-radio
    rating: 1
    maxRating: 3
    housing: sensor
    capacity: 1
    price: 100
    availability: 1
    perRating: [capacity, price]
    source: { page: 276 }

  - name: Wall-Mounted Sensor Housing
    id: bqAs5SgtdJgqs2ri
    key: wallMountedSensorHousing
    art: cctv-camera
    rating: 1
    maxRating: 6
    housing: sensor
    capacity: 1
    price: 250
    availability: 1
    perRating: [capacity, price]
    source: { page: 276 }
