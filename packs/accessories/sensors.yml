folder: { name: Sensors, id: B77JW91jfpc6oZeC }
shared:
  type: accessory
  category: sensor
  fitsIn: [sensor]
  needsHost: true
items:
  - name: Sensor Array
    id: axNdFPAWb7RSeny8
    key: sensorArray
    art: radar-dish
    rating: 2
    minRating: 2
    maxRating: 8
    capacityCost: 1
    price: 1000
    availability: 3
    perRating: [capacityCost, price]
    source: { page: 276 }
    reminder: Has one sensor function for each point of rating.

  - name: Single Sensor
    id: uJLeTCqJyqTZmdGO
    key: singleSensor
    art: movement-sensor
    rating: 1
    maxRating: 8
    capacityCost: 1
    price: 100
    availability: 2
    perRating: [price]
    source: { page: 276 }
    reminder: Has one sensor function.
