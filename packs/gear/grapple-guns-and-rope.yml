folder: { name: Grapple Guns and Rope, id: NBwy3wqm4S1qHSdx }
shared:
  type: gear
  category: grapple
items:
  - name: Catalyst Stick
    id: Hq5xjdRHfemDP2Qn
    key: catalystStick
    art: fizzing-flask
    price: 120
    availability: 3
    legality: illegal
    source: { page: 281 }

  - name: Grapple Gun
    id: HDgmew0LWPbFFkSF
    key: grappleGun
    art: grapple
    price: 500
    availability: 3
    source: { page: 280 }
    reminder: "As a weapon: 1S, Attack Rating 1."

  - name: Microwire (100m)
    id: OUfWlWdE0RnmbjlF
    key: microwire
    art: wire-coil
    concealability: 6
    price: 50
    availability: 2
    source: { page: 280 }

  - name: Myomeric Rope (10m)
    id: tMcL4nvNBySwS9mf
    key: myomericRope
    art: lasso
    price: 200
    availability: 4
    source: { page: 281 }

  - name: Standard Rope (100m)
    id: dR96WhVNP3rJAcE0
    key: standardRope
    art: rope-coil
    price: 50
    availability: 1
    source: { page: 280 }

  - name: Stealth Rope (100m)
    id: rVlODgeESbXcA324
    key: stealthRope
    art: rope-dart
    price: 85
    availability: 3
    legality: illegal
    source: { page: 281 }
