folder: { name: Cyberdecks, id: RKxhIyWMoq2n6CBm }
shared:
  type: device
  kind: cyberdeck
  legality: illegal
  source: { page: 267 }
items:
  - name: Erika MCD-6
    id: kGv3Nw03VKFQfvBD
    key: erikaMcd6
    art: keyboard
    matrix: { rating: 1 }
    attack: 4
    sleaze: 3
    slots: 2
    price: 24750
    availability: 3

  - name: Spinrad Falcon
    id: WLWmHpkQozPSr0qp
    key: spinradFalcon
    art: keyboard
    matrix: { rating: 2 }
    attack: 5
    sleaze: 4
    slots: 4
    price: 61500
    availability: 3

  - name: MCT 360
    id: jRB4mR0wtzkpEZlO
    key: mct360
    art: keyboard
    matrix: { rating: 3 }
    attack: 6
    sleaze: 5
    slots: 6
    price: 95000
    availability: 3

  - name: Renraku Kitsune
    id: ci4T8KELMRDT6UJz
    key: renrakuKitsune
    art: keyboard
    matrix: { rating: 4 }
    attack: 7
    sleaze: 6
    slots: 8
    price: 107000
    availability: 4

  - name: Shiawase Cyber-6
    id: HJVeLcVXaphJaCPa
    key: shiawaseCyber6
    art: keyboard
    matrix: { rating: 5 }
    attack: 8
    sleaze: 7
    slots: 10
    price: 172500
    availability: 5

  - name: Fairlight Excalibur
    id: JEBO0N9qEHxEFoWE
    key: fairlightExcalibur
    art: keyboard
    matrix: { rating: 6 }
    attack: 9
    sleaze: 8
    slots: 12
    price: 410600
    availability: 6
