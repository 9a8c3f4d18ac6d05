folder: { name: Locks and Restraints, id: Pby0p811g1ALZUBf }
shared:
  type: gear
  category: security
items:
  - name: Biometric Reader
    id: nl0X06udSZ0Mhz5r
    key: biometricReader
    art: finger-print
    price: 200
    availability: 2
    matrix: { rating: 3 }
    source: { page: 268 }

  - name: Card Reader
    id: FdGdLx46hJlZAL5n
    key: cardReader
    art: key-card
    price: 50
    availability: 1
    source: { page: 278 }

  - name: Containment Manacles
    id: WUC3DGi1qinfOVnV
    key: containmentManacles
    art: manacles
    price: 250
    availability: 3
    source: { page: 278 }
    reminder: Structure 10.

  - name: Keypad
    id: Qe6b9AROfisDt3m9
    key: keypad
    art: keyboard
    price: 50
    availability: 1
    source: { page: 278 }

  - name: Lock
    id: fMVIzXdZcRjCw3k1
    key: lock
    art: padlock
    rating: 1
    maxRating: 6
    price: 10
    availability: 2
    perRating: [price]
    source: { page: 277 }

  - name: Maglock
    id: tLge2nYRZmSXlSGj
    key: maglock
    art: cog-lock
    rating: 1
    maxRating: 9
    price: 100
    availability: 3
    perRating: [price]
    source: { page: 278 }

  - name: Metal Restraints
    id: hG5X1AkrUqqh7ieZ
    key: metalRestraints
    art: handcuffs
    price: 20
    availability: 1
    source: { page: 278 }

  - name: Plasteel Restraints
    id: UjwWH5q41iVgt9Nb
    key: plasteelRestraints
    art: handcuffed
    price: 50
    availability: 2
    source: { page: 278 }

  - name: Plastic Straps (10)
    id: BVEYCzl4rmaMOToy
    key: plasticStraps
    art: knot
    price: 5
    availability: 1
    source: { page: 278 }
