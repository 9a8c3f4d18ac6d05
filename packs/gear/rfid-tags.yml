folder: { name: RFID Tags, id: Dsb3eP9e0RY16zpz }
shared:
  type: gear
  category: rfid
items:
  - name: Datachips (10)
    id: VxtJwjV3mCY1lMiW
    key: datachips
    art: usb-key
    concealability: 6
    price: 5
    availability: 1
    matrix: { rating: 1 }
    source: { page: 269 }

  - name: Security/Stealth Tags (10)
    id: apl2a5tHDC5Qyrlp
    key: securityStealthTags
    art: lock-spy
    concealability: 10
    price: 10
    availability: 2
    matrix: { rating: 3 }
    source: { page: 269 }

  - name: Sensor Tags (10)
    id: cPVwGo38jYnbyhc7
    key: sensorTags
    art: aerial-signal
    concealability: 10
    price: 40
    availability: 2
    matrix: { rating: 2 }
    source: { page: 269 }

  - name: Standard Tags (10)
    id: cWxyh4YH6swcgqUc
    key: standardTags
    art: price-tag
    concealability: 10
    price: 1
    availability: 1
    matrix: { rating: 1 }
    source: { page: 269 }
