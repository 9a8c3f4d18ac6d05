folder: { name: Breaking and Entering, id: y3vrXF8g4pzZoGSj }
shared:
  type: gear
  category: breakingAndEntering
items:
  - name: Autopicker
    id: XeEQjwYs2nZML4eI
    key: autopicker
    art: lock-picking
    price: 500
    availability: 4
    legality: licensed
    source: { page: 278 }

  - name: Cellular Glove Molder
    id: nJKNXe0YMf0EMFqf
    key: cellularGloveMolder
    art: palm
    rating: 1
    maxRating: 4
    price: 500
    availability: 6
    legality: illegal
    perRating: [price]
    source: { page: 278 }

  - name: Chisel/Wrecking Bar
    id: JKttoVxKLxTP8Xk5
    key: chiselWreckingBar
    art: crowbar
    price: 20
    availability: 1
    source: { page: 278 }

  - name: Keycard Copier
    id: Aski8dHQdGZ5FlOJ
    key: keycardCopier
    art: card-exchange
    price: 600
    availability: 4
    legality: illegal
    source: { page: 278 }

  - name: Lockpick Set
    id: yBYAlM6khpNq7ki9
    key: lockpickSet
    art: lockpicks
    price: 250
    availability: 2
    source: { page: 278 }

  - name: Maglock Passkey
    id: IMZxEuizi5Uc2DaT
    key: maglockPasskey
    art: skeleton-key
    rating: 1
    maxRating: 4
    price: 2000
    availability: 3
    legality: illegal
    perRating: [price]
    source: { page: 278 }

  - name: Miniwelder
    id: dPLLcc8oy2UDt6vy
    key: miniwelder
    art: laser-sparks
    price: 250
    availability: 1
    source: { page: 278 }
    reminder: Damage Value 6 against barriers.

  - name: Miniwelder Fuel Canister
    id: FWPlm2eU8zwQcRy3
    key: miniwelderFuelCanister
    art: fuel-tank
    price: 80
    availability: 1
    source: { page: 278 }

  - name: Monofilament Chainsaw
    id: rfUucOCgXuDt4f6X
    key: monofilamentChainsaw
    art: chainsaw
    price: 500
    availability: 3
    source: { page: 279 }
    reminder: Damage Value 8 against barriers.

  - name: Sequencer
    id: hrDMl86bGWpsjbIG
    key: sequencer
    art: combination-lock
    rating: 1
    maxRating: 6
    price: 250
    availability: 4
    legality: illegal
    perRating: [price]
    source: { page: 279 }
