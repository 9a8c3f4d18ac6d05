folder: { name: Rigger Consoles, id: CupNryR3byXcFhFf }
shared:
  type: device
  kind: rcc
  legality: licensed
  source: { page: 197 }
items:
  - name: Scratch-Built Junk
    id: swUWYJT9VoH03J3b
    key: scratchBuiltJunk
    art: console-controller
    matrix: { rating: 1 }
    dataProcessing: 3
    firewall: 2
    slots: 3
    price: 1400
    availability: 1

  - name: Allegiance Control Center
    id: cG1fs6AY4Bn46J9V
    key: allegianceControlCenter
    art: console-controller
    matrix: { rating: 2 }
    dataProcessing: 3
    firewall: 3
    slots: 3
    price: 8000
    availability: 3

  - name: Essy Motors DroneMaster
    id: xwDtihBZo5CAm6YA
    key: essyMotorsDronemaster
    art: console-controller
    matrix: { rating: 3 }
    dataProcessing: 4
    firewall: 4
    slots: 4
    price: 16000
    availability: 3

  - name: Horizon Overseer
    id: qIv7XB5zue9oapue
    key: horizonOverseer
    art: console-controller
    matrix: { rating: 4 }
    dataProcessing: 5
    firewall: 4
    slots: 5
    price: 32000
    availability: 4

  - name: Maersk Spider
    id: ilR0tZAQXmALjFte
    key: maerskSpider
    art: console-controller
    matrix: { rating: 4 }
    dataProcessing: 4
    firewall: 5
    slots: 4
    price: 34000
    availability: 5

  - name: Vulcan Liegelord
    id: Ah3wEId55MOzs5dN
    key: vulcanLiegelord
    art: console-controller
    matrix: { rating: 5 }
    dataProcessing: 6
    firewall: 5
    slots: 6
    price: 66000
    availability: 5

  - name: Proteus Poseidon
    id: eSy5ogAFpfjk8ifk
    key: proteusPoseidon
    art: console-controller
    matrix: { rating: 5 }
    dataProcessing: 5
    firewall: 6
    slots: 5
    price: 68000
    availability: 6

  - name: Transys Eidolon
    id: JRY28RxZ0lfjuzr2
    key: transysEidolon
    art: console-controller
    matrix: { rating: 6 }
    dataProcessing: 6
    firewall: 5
    slots: 6
    price: 75000
    availability: 7

  - name: Ares Red Dog Series
    id: EltwgFKrpxgf5jT5
    key: aresRedDogSeries
    art: console-controller
    matrix: { rating: 6 }
    dataProcessing: 7
    firewall: 6
    slots: 7
    price: 95000
    availability: 8

  - name: Aztechnology Tlaloc
    id: RVMxbDnutf5M3sLR
    key: aztechnologyTlaloc
    art: console-controller
    matrix: { rating: 6 }
    dataProcessing: 8
    firewall: 7
    slots: 8
    price: 140000
    availability: 9
