folder: { name: Basic Programs, id: NELA2Ikh9BYcYJMP }
shared:
  type: program
  kind: basic
  active: false
  price: 60
  availability: 1
items:
  - name: Browse
    id: VL0vf65IJ3rIYiI9
    key: browse
    art: magnifying-glass
    modifiers:
      - { target: testEdge, value: 1, on: matrix.matrixSearch }
    source: { page: 184 }

  - name: Baby Monitor
    id: SO4kXuFxZXaiZM11
    key: babyMonitor
    art: radar-sweep
    modifiers:
      - { target: showsOverwatch, value: 1 }
    source: { page: 184 }

  - name: Configurator
    id: esaoVmsa1MIGprc5
    key: configurator
    art: settings-knobs
    modifiers:
      - { target: configurator, value: 1 }
    source: { page: 184 }

  - name: Edit
    id: CoJLcnLVWT1Vi1oe
    key: edit
    art: pencil
    modifiers:
      - { target: testEdge, value: 1, on: matrix.editFile }
    source: { page: 184 }

  - name: Encryption
    id: Kby4DhY0JwewaY4F
    key: encryption
    art: padlock
    forConsoles: true
    modifiers:
      - { target: dice, value: 2, on: matrix.encryptFile }
    source: { page: 184 }

  - name: Signal Scrubber
    id: KSHNqSVblm5OSemI
    key: signalScrubber
    art: network-bars
    forConsoles: true
    modifiers:
      - { target: noise, value: -2 }
    source: { page: 184 }

  - name: Toolbox
    id: EgfAWD1x3zRRYAs7
    key: toolbox
    art: toolbox
    forConsoles: true
    modifiers:
      - { target: persona.dataProcessing, value: 1 }
    source: { page: 184 }

  - name: Virtual Machine
    id: tR4aq5ncdKdBWqYO
    key: virtualMachine
    art: computing
    forConsoles: true
    modifiers:
      - { target: programSlots, value: 2 }
      - { target: matrixDamageTaken, value: 1 }
    source: { page: 184 }
