folder: { name: Echoes, id: UWRpnK1Jaed0WoOJ }
shared:
  type: echo
  source: {}
items:
  - name: Living Network
    id: FWSCv7kvExZyVQIU
    key: livingNetwork
    art: mesh-network
    modifiers:
      - { target: livingNetwork, value: 1 }

  - name: Machine Mind
    id: eHRGurQM8WnuD85k
    key: machineMind
    art: steering-wheel
    modifiers:
      - { target: controlRig, value: 1 }
    reminder: Works as a control rig of rating 1.

  - name: Matrix Attribute Upgrade
    id: rIPUqV2obdiQeHl6
    key: matrixAttributeUpgrade
    art: upgrade
    most: 2
    chooses: matrixAttribute
    modifiers:
      - { target: persona.choice, value: 1 }

  - name: NeuroFilter
    id: wCWTEhKfegxb6Zfd
    key: neuroFilter
    art: static-guard
    most: 2
    modifiers:
      - { target: dice, value: 1, on: biofeedback }

  - name: Overclocking
    id: KuKmXeDJnWCIXO61
    key: overclocking
    art: speedometer
    modifiers:
      - { target: hotSimDice, value: 1 }

  - name: Resonance Link
    id: V84nclZB2S5yj6YF
    key: resonanceLink
    art: linked-rings
    chooses: text
    reminder: You feel one other technomancer's mood, and know when they are in danger.

  - name: Skinlink
    id: YdHeULwvgbD41PQ5
    key: skinlink
    art: hand
    reminder: Touching a device connects you to it as a cable would.
