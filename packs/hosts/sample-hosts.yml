folder: { name: Sample Hosts, id: tmKvPFEVB4sdb6Zh }
shared:
  type: host
actors:
  - name: Corner Shop
    id: JI12c1xbgT9f9hF7
    key: cornerShop
    art: shop
    rating: 2
    offsets: { attack: 0, sleaze: 1, dataProcessing: 3, firewall: 2 }
    entry: outsider
    roster: [patrol, track]
    devices:
      - { name: Shop Camera, key: shopCamera, art: cctv-camera, matrix: { rating: 1 } }
      - { name: Stockroom Lock, key: stockroomLock, art: locked-door, matrix: { rating: 2 } }
      - { name: Vending Machine, key: vendingMachine, art: vending-machine, matrix: { rating: 1 } }
    files:
      - name: Price List
        key: priceList
        art: files
        description: <p>Soykaf is on offer again.</p>
      - name: Camera Footage
        key: cameraFootage
        art: video-camera
        matrix: { encryption: 2 }
        description: <p>A week of customers, and one van that keeps coming back.</p>

  - name: Corporate Office
    id: wVP4nofqPjOb0cXO
    key: corporateOffice
    art: server-rack
    rating: 5
    offsets: { attack: 1, sleaze: 0, dataProcessing: 2, firewall: 3 }
    roster: [patrol, marker, killer, tarBaby, track]
    devices:
      - { name: Lobby Camera, key: lobbyCamera, art: cctv-camera, matrix: { rating: 2 } }
      - { name: Elevator, key: elevator, art: elevator, matrix: { rating: 2 } }
      - { name: Server Room Lock, key: serverRoomLock, art: locked-door, matrix: { rating: 3 } }
      - { name: Alarm Panel, key: alarmPanel, art: siren, matrix: { rating: 3 } }
    files:
      - name: Staff Directory
        key: staffDirectory
        art: files
        description: <p>Names, desks and commcodes.</p>
      - name: Guard Roster
        key: guardRoster
        art: full-folder
        matrix: { encryption: 3 }
        description: <p>The night shift changes at three, and is one guard short.</p>
      - name: Second Ledger
        key: secondLedger
        art: database
        matrix: { encryption: 5, bomb: 3 }
        description: <p>Monthly payments to a firm that has no staff.</p>

  - name: Secret Laboratory
    id: OdG7jXLFoQGAEWOh
    key: secretLaboratory
    art: locked-fortress
    rating: 9
    offsets: { attack: 2, sleaze: 1, dataProcessing: 0, firewall: 3 }
    roster: [patrol, tarBaby, blackIc, acid, blaster, sparky, crash, track]
    devices:
      - { name: Airlock, key: airlock, art: steel-door, matrix: { rating: 4 } }
      - { name: Corridor Camera, key: corridorCamera, art: cctv-camera, matrix: { rating: 4 } }
      - { name: Sentry Gun, key: sentryGun, art: sentry-gun, matrix: { rating: 4, silent: true } }
      - { name: Specimen Vault, key: specimenVault, art: locked-box, matrix: { rating: 5 } }
    files:
      - name: Visitor Log
        key: visitorLog
        art: files
        matrix: { encryption: 4 }
        description: <p>One visitor signed in last month, and never signed out.</p>
      - name: Trial Results
        key: trialResults
        art: full-folder
        matrix: { encryption: 7, bomb: 5 }
        description: <p>Eleven subjects, and what became of ten.</p>
      - name: Prototype Plans
        key: prototypePlans
        art: database
        matrix: { encryption: 9, bomb: 6, deletes: true, silent: true }
        description: <p>The only complete copy.</p>
