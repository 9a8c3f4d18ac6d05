folder: { name: Lifestyles, id: zSEYyQrvPXAMeWRT }
shared:
  type: lifestyle
items:
  - name: Street Lifestyle
    id: H6d18vAA4NPVXxoM
    key: street
    art: cardboard-box
    source: { page: null }

  - name: Squatter Lifestyle
    id: Vo17RnV9FFw3OVii
    key: squatter
    art: damaged-house
    price: 500
    source: { page: null }

  - name: Low Lifestyle
    id: NnrY22a5t1ouIEIZ
    key: low
    art: bunk-beds
    price: 2000
    source: { page: null }

  - name: Middle Lifestyle
    id: rmzskbrz04zl5b4D
    key: middle
    art: house
    price: 5000
    source: { page: null }

  - name: High Lifestyle
    id: huzX02g8vl7tUjfI
    key: high
    art: modern-city
    price: 10000
    source: { page: null }

  - name: Luxury Lifestyle
    id: QY4XQDM2xQkpaJrg
    key: luxury
    art: champagne-cork
    price: 100000
    source: { page: null }
