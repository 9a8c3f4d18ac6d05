folder: { name: Medical Gear, id: jbDTCPb1EHh3AfB8 }
shared:
  type: gear
  category: medical
items:
  - name: Antidote Patch
    id: BP7yrXXa1shv8Xxt
    key: antidotePatch
    art: remedy
    use: antidotePatch
    concealability: 6
    price: 150
    availability: 3
    source: { page: 282 }

  - name: Biomonitor
    id: m50Cksr6NLZsWPkp
    key: biomonitor
    art: heart-beats
    price: 300
    availability: 2
    source: { page: 281 }

  - name: Chem Patch
    id: iHVlk1exu4kkJkM7
    key: chemPatch
    art: sticking-plaster
    concealability: 6
    price: 200
    availability: 3
    source: { page: 282 }
    reminder: Carries a dose of a toxin or drug.

  - name: Disposable Syringe
    id: e9AdquG5jBh9uckq
    key: disposableSyringe
    art: syringe
    price: 10
    availability: 2
    source: { page: 281 }

  - name: "DocWagon Contract: Basic"
    id: ePS5BrihNE3c9FfH
    key: docwagonContractBasic
    art: ambulance
    price: 5000
    availability: 1
    source: { page: 281 }
    reminder: The price is for a year. By the month, it is 500 nuyen.

  - name: "DocWagon Contract: Gold"
    id: GIE7olx43vvC8Be7
    key: docwagonContractGold
    art: hospital-cross
    price: 25000
    availability: 1
    source: { page: 281 }
    reminder: The price is for a year. By the month, it is 2,500 nuyen.

  - name: "DocWagon Contract: Platinum"
    id: hPqKp1YkkqJVR0Bh
    key: docwagonContractPlatinum
    art: hospital
    price: 50000
    availability: 1
    source: { page: 281 }
    reminder: The price is for a year. By the month, it is 5,000 nuyen.

  - name: "DocWagon Contract: Super-Platinum"
    id: ynfEVvkoIVaWL7d5
    key: docwagonContractSuperPlatinum
    art: helicopter
    price: 100000
    availability: 1
    source: { page: 281 }
    reminder: The price is for a year. By the month, it is 10,000 nuyen.

  - name: First Aid Kit
    id: lxg3TnZ6NE8C6hHB
    key: firstAidKit
    art: first-aid-kit
    use: firstAidKit
    price: 50
    availability: 1
    source: { page: 282 }

  - name: Medkit
    id: vNLP84cggmQ2RORs
    key: medkit
    art: medical-pack
    rating: 1
    maxRating: 6
    use: medkit
    price: 250
    availability: 3
    perRating: [price]
    source: { page: 281 }

  - name: Medkit Supplies
    id: VxCzL6IXRBIsKC1H
    key: medkitSupplies
    art: medicines
    use: medkitSupplies
    price: 100
    availability: 1
    source: { page: 281 }

  - name: Stim Patch
    id: Rj5areLhYrILnniA
    key: stimPatch
    art: heart-battery
    rating: 1
    maxRating: 6
    use: stimPatch
    concealability: 6
    price: 25
    availability: 3
    perRating: [price]
    source: { page: 282 }

  - name: Tranq Patch
    id: tD5slo1DzJn1bsHS
    key: tranqPatch
    art: sleepy
    rating: 1
    maxRating: 12
    use: tranqPatch
    concealability: 6
    price: 10
    availability: 3
    ratingTable:
      - { path: price, values: [10, 40, 90, 160, 250, 360, 490, 640, 810, 1000, 1210, 1440] }
    source: { page: 282 }

  - name: Trauma Patch
    id: BgHANrt7CsKd1uTu
    key: traumaPatch
    art: heart-plus
    use: traumaPatch
    concealability: 6
    price: 500
    availability: 3
    source: { page: 282 }
