folder: { name: Metamagics, id: Mo3CncE9mQ4bm6rH }
shared:
  type: metamagic
  source: {}
items:
  - name: Adept Centering
    id: nGqRcgMpTz5B5zbf
    key: adeptCentering
    art: meditation
    adeptsOnly: true
    modifiers:
      - { target: adeptCentering, value: 1 }

  - name: Centering
    id: DF9YPAowi5nadx9s
    key: centering
    art: inner-self
    modifiers:
      - { target: centering, value: 1 }

  - name: Fixation
    id: CcFWXQzqet832o1v
    key: fixation
    art: round-bottom-flask
    modifiers:
      - { target: fixation, value: 1 }

  - name: Flexible Signature
    id: jhrN2P8plxzEtEUz
    key: flexibleSignature
    art: quill-ink
    modifiers:
      - { target: flexibleSignature, value: 1 }
    reminder: Forge or disguise a signature (threshold + grade), or shorten it by your grade in hours.

  - name: Masking
    id: rxhuLdrWXMCDxnZx
    key: masking
    art: ceremonial-mask
    modifiers:
      - { target: masking, value: 1 }
    reminder: Look mundane, or shift your apparent Magic by up to your grade. It covers that many foci.

  - name: Power Point
    id: wPptkF9kpYSgfowO
    key: powerPoint
    art: power-lightning
    adeptsOnly: true
    repeats: true
    modifiers:
      - { target: powerPoint, value: 1 }

  - name: Quickening
    id: PtYargMnK42spdWa
    key: quickening
    art: infinity
    modifiers:
      - { target: quickening, value: 1 }

  - name: Shielding
    id: N0vaFF1pkoywUUUy
    key: shielding
    art: magic-shield
    modifiers:
      - { target: shielding, value: 1 }

  - name: Spell Shaping
    id: oslKUZMZmLEGJPC8
    key: spellShaping
    art: magic-swirl
    modifiers:
      - { target: spellShaping, value: 1 }
    reminder: A die given up can instead spare a bubble 1 m across within the area.
