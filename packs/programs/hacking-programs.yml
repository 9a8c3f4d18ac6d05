folder: { name: Hacking Programs, id: iDjI2OaJIseW56Hm }
shared:
  type: program
  kind: hacking
  active: false
  price: 250
  availability: 4
  legality: illegal
items:
  - name: Armor
    id: eZhcHqzV9S2h6eMW
    key: armor
    art: energy-shield
    forConsoles: true
    modifiers:
      - { target: matrixDefense, value: 2 }
    source: { page: 184 }

  - name: Biofeedback
    id: J8WhX06oPX6BUnvv
    key: biofeedback
    art: brain-freeze
    modifiers:
      - { target: biofeedback, value: 1 }
    source: { page: 184 }

  - name: Biofeedback Filter
    id: HuOekikEP29mYJUE
    key: biofeedbackFilter
    art: static-guard
    modifiers:
      - { target: biofeedbackFilter, value: 1 }
    source: { page: 184 }

  - name: Blackout
    id: lJ06H64aGXs6GUNJ
    key: blackout
    art: knockout
    modifiers:
      - { target: blackout, value: 1 }
    source: { page: 184 }

  - name: Decryption
    id: chN0Cm4k9XGmOesF
    key: decryption
    art: padlock-open
    modifiers:
      - { target: dice, value: 2, on: matrix.crackFile }
    source: { page: 184 }

  - name: Defuse
    id: UXf8RLSKtKkrgD2A
    key: defuse
    art: unlit-bomb
    modifiers:
      - { target: defuse, value: 1 }
    source: { page: 184 }

  - name: Exploit
    id: xW9uH0BEqFZfuTjF
    key: exploit
    art: cracked-shield
    modifiers:
      - { target: exploit, value: 2 }
    source: { page: 184 }

  - name: Fork
    id: ATQRswiythXnoUnI
    key: fork
    art: split-arrows
    modifiers:
      - { target: fork, value: 1 }
    source: { page: 184 }

  - name: Lockdown
    id: HMixwCQo0B55e9Yf
    key: lockdown
    art: crossed-chains
    modifiers:
      - { target: lockdown, value: 1 }
    source: { page: 184 }

  - name: Overclock
    id: Zj1XcgT8G7tCNOG3
    key: overclock
    art: speedometer
    modifiers:
      - { target: dice, value: 1, on: matrix, situation: Overclocked, assumed: true }
      - { target: wildDie, value: 1, on: matrix, situation: Overclocked, assumed: true }
    source: { page: 184 }

  - name: Stealth
    id: sGYUfSJfWp1HTYQ4
    key: stealth
    art: invisible
    forConsoles: true
    modifiers:
      - { target: testEdge, value: 1, on: matrix.hide }
    source: { page: 185 }

  - name: Trace
    id: G8OnB35nCTZ6yJNM
    key: trace
    art: position-marker
    modifiers:
      - { target: testEdge, value: 1, on: matrix.traceIcon }
    source: { page: 185 }
