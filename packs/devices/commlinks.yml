folder: { name: Commlinks, id: uq35QHWsetvjEzzd }
shared:
  type: device
  kind: commlink
  source: { page: 267 }
items:
  - name: Meta Link
    id: E6sbZ2lH4T5DW34N
    key: metaLink
    art: smartphone
    matrix: { rating: 1 }
    dataProcessing: 1
    firewall: 0
    slots: 0
    price: 100
    availability: 2

  - name: Sony Emperor
    id: YPObgxEOQby5ZgsC
    key: sonyEmperor
    art: smartphone
    matrix: { rating: 2 }
    dataProcessing: 1
    firewall: 1
    slots: 1
    price: 700
    availability: 2

  - name: Renraku Sensei
    id: AWcHiTyQ9CKtN1GV
    key: renrakuSensei
    art: smartphone
    matrix: { rating: 3 }
    dataProcessing: 2
    firewall: 0
    slots: 1
    price: 1000
    availability: 2

  - name: Erika Elite
    id: HMoCsfSFsajUqjPO
    key: erikaElite
    art: smartphone
    matrix: { rating: 4 }
    dataProcessing: 2
    firewall: 1
    slots: 2
    price: 2500
    availability: 2

  - name: Hermes Ikon
    id: SIlmcY3URROKpdQy
    key: hermesIkon
    art: smartphone
    matrix: { rating: 5 }
    dataProcessing: 3
    firewall: 0
    slots: 2
    price: 5000
    availability: 3

  - name: Transys Avalon
    id: BoFfzQObcqu2KWDF
    key: transysAvalon
    art: smartphone
    matrix: { rating: 6 }
    dataProcessing: 3
    firewall: 1
    slots: 3
    price: 8000
    availability: 3
