folder: { name: Complex Forms, id: Cxpcx5eSiMMBvUax }
shared:
  type: complexForm
items:
  - name: Cleaner
    id: Hopx1MUXehVcoDI7
    key: cleaner
    art: broom
    fade: 2
    duration: permanent
    subject: self
    effect: lowerOverwatch
    source: { page: 190 }

  - name: Diffusion
    id: a07OPy4Za4QIG7HB
    key: diffusion
    art: armor-downgrade
    fade: 4
    duration: sustained
    subject: target
    against: { first: willpower, second: firewall }
    chooses: matrixAttribute
    modifiers:
      - { target: persona.choice, value: -1, perRating: true }
    source: { page: 190 }

  - name: Editor
    id: G4SB1loIulLbcLhS
    key: editor
    art: quill-ink
    fade: 3
    duration: permanent
    subject: target
    effect: editFile
    source: { page: 190 }

  - name: Emulate
    id: dcaRs9zcsOCvqfQH
    key: emulate
    art: processor
    fade: 0
    duration: sustained
    subject: self
    skill: ""
    effect: emulate
    chooses: program
    source: { page: 190 }

  - name: Infusion
    id: UgC7EdlMIDc5pamT
    key: infusion
    art: upgrade
    fade: 4
    duration: sustained
    subject: either
    threshold: 4
    chooses: matrixAttribute
    modifiers:
      - { target: persona.choice, value: 1, perRating: true }
    source: { page: 190 }

  - name: Mirrored Persona
    id: qsviXTt4dFzgjPt7
    key: mirroredPersona
    art: mirror-mirror
    fade: 3
    duration: sustained
    subject: self
    modifiers:
      - { target: decoy, value: 1, perRating: true }
    source: { page: 190 }

  - name: Pulse Storm
    id: pasAFKMjVC8ZXQB8
    key: pulseStorm
    art: static-waves
    fade: 3
    duration: instant
    subject: target
    against: { first: logic, second: dataProcessing }
    modifiers:
      - { target: noise, value: 1, perRating: true }
    source: { page: 190 }

  - name: Puppeteer
    id: sOR54L9KdMKKmLQu
    key: puppeteer
    art: puppet
    fade: 5
    duration: sustained
    subject: target
    effect: controlDevice
    source: { page: 190 }

  - name: Resonance Channel
    id: B8PwNyqgkUxVHw7O
    key: resonanceChannel
    art: aerial-signal
    fade: 2
    duration: sustained
    subject: self
    modifiers:
      - { target: noise, value: -1, perRating: true }
    source: { page: 190 }

  - name: Resonance Spike
    id: oFOB0UncoM8UNNOM
    key: resonanceSpike
    art: focused-lightning
    fade: 4
    duration: instant
    subject: target
    skill: cracking
    against: { first: willpower, second: firewall }
    effect: spike
    source: { page: 190 }

  - name: Resonance Veil
    id: pB9Y3H7alNxBz29U
    key: resonanceVeil
    art: domino-mask
    fade: 4
    duration: sustained
    subject: target
    against: { first: intuition, second: dataProcessing }
    source: { page: 190 }
    reminder: Seeing through the illusion takes Matrix Perception, with the net hits as threshold.

  - name: Static Bomb
    id: F1MTO7mczjV1AfE2
    key: staticBomb
    art: smoke-bomb
    fade: 6
    duration: instant
    subject: several
    against: { first: intuition, second: dataProcessing }
    effect: vanish
    source: { page: 190 }

  - name: Static Veil
    id: npDCFvHarlXU30j8
    key: staticVeil
    art: static
    fade: 3
    duration: sustained
    subject: either
    against: { first: willpower, second: firewall }
    modifiers:
      - { target: veiled, value: 1 }
    source: { page: 191 }

  - name: Stitches
    id: OtNP5egbCdwb8OE6
    key: stitches
    art: stitched-wound
    fade: 4
    duration: permanent
    subject: target
    effect: repairSprite
    source: { page: 191 }

  - name: Tattletale
    id: Gh1cCjeEqoUDPixg
    key: tattletale
    art: megaphone
    fade: 3
    duration: permanent
    subject: target
    effect: raiseOverwatch
    source: { page: 191 }
