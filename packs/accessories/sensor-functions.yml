folder: { name: Sensor Functions, id: mpzW6yc9texQ6S5X }
shared:
  type: accessory
  category: sensor
  fitsIn: [sensor]
  needsHost: true
items:
  - name: Atmosphere Sensor (Sensor Function)
    id: w6QuNddaoHkmhPAA
    key: atmosphereSensor
    art: windsock
    source: { page: 277 }

  - name: Camera (Sensor Function)
    id: VOJSeya1fNrml4YR
    key: camera
    art: video-camera
    source: { page: 274 }

  - name: Cyberware Scanner (Sensor Function)
    id: HxERBQrZchkKwpOI
    key: cyberwareScanner
    art: skeleton-inside
    source: { page: 277 }

  - name: Directional Microphone (Sensor Function)
    id: UyBxuFnHjsBIIfT5
    key: directionalMicrophone
    art: old-microphone
    source: { page: 275 }

  - name: Geiger Counter (Sensor Function)
    id: xEXUyhATmBbqVamg
    key: geigerCounter
    art: radioactive
    source: { page: 277 }

  - name: Laser Microphone (Sensor Function)
    id: JzpbAixnOos7z1Kt
    key: laserMicrophone
    art: laser-precision
    source: { page: 276 }

  - name: Laser Range Finder (Sensor Function)
    id: MoRGxmPgKN7L67Fw
    key: laserRangeFinder
    art: laser-warning
    source: { page: 277 }

  - name: MAD Scanner (Sensor Function)
    id: K7SPMTuynBuKbQIA
    key: madScanner
    art: metal-detector
    source: { page: 277 }

  - name: Motion Sensor (Sensor Function)
    id: TIOSb0ulVQGYtlOk
    key: motionSensor
    art: movement-sensor
    source: { page: 277 }

  - name: Olfactory Scanner (Sensor Function)
    id: mCDBXB7FSWGCUnHv
    key: olfactoryScanner
    art: nose-front
    source: { page: 277 }

  - name: Omnidirectional Microphone (Sensor Function)
    id: YE5iUcaEx84VSUHD
    key: omnidirectionalMicrophone
    art: microphone
    source: { page: 276 }

  - name: Ultrasound (Sensor Function)
    id: e0APKwVz4BPwPmdq
    key: ultrasound
    art: ultrasound
    source: { page: 277 }
