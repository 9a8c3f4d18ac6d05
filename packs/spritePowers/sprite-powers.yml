folder: { name: Sprite Powers, id: yh1VAj4gnkL41bZo }
shared:
  type: spritePower
  source: {}
items:
  - name: Camouflage
    id: dy34DLeE4DPftGDW
    key: camouflage
    art: hidden
    duration: permanent
    subject: either
    skill: ""
    effect: conceal

  - name: Cookie
    id: uL5sl5jsUEMZOz38
    key: cookie
    art: cookie
    duration: permanent
    subject: target
    skill: cracking
    against: { first: intuition, second: firewall }
    reminder: A silent file logs what the target does, in outline with 1 net hit and in detail with 4.

  - name: Diagnostics
    id: wOuygso7JwX3TS7o
    key: diagnostics
    art: auto-repair
    duration: sustained
    subject: target
    modifiers:
      - { target: dice, value: 1, perRating: true, situation: Using or repairing the device }
    reminder: It helps with one device, and the sprite can do nothing else.

  - name: Electron Storm
    id: sETfcz6KstLH3QHY
    key: electronStorm
    art: lightning-storm
    duration: sustained
    subject: target
    skill: cracking
    against: { first: intuition, second: firewall }
    effect: storm
    modifiers:
      - { target: noise, value: 2, group: electronStorm }
    reminder: Deals its damage again with each action that sustains it. Drop it if the sprite is damaged.

  - name: Hash
    id: uYCInV2zNuUSQbTf
    key: hash
    art: dial-padlock
    duration: permanent
    subject: either
    skill: ""
    effect: seal
    reminder: Holds for up to 10 rounds a level. The file is lost if the sprite is destroyed.

  - name: Override
    id: LBJIljiDLsIuG5bi
    key: override
    art: robot-grab
    duration: sustained
    subject: target
    against: { first: deviceRating, second: firewall }
    effect: controlDevice
    reminder: Only for a device on autopilot. The sprite's level serves as Pilot.

  - name: Phantom
    id: KbDuEQlxi2YJX2N9
    key: phantom
    art: ghost
    duration: sustained
    subject: either
    modifiers:
      - { target: phantom, value: 1, perRating: true }

  - name: Stability
    id: lrB7mzBf375mHugY
    key: stability
    art: anchor
    duration: sustained
    subject: either
    skill: ""
    reminder: Needs User access. Ignore glitches, and count critical ones as plain.

  - name: Suppression
    id: uunqCPEkWpzo6ovF
    key: suppression
    art: sands-of-time
    duration: instant
    subject: target
    skill: ""
    effect: suppress

  - name: Trap
    id: cEt7RXWFXHYCRgEk
    key: trap
    art: wolf-trap
    duration: sustained
    subject: target
    skill: cracking
    against: { first: willpower, second: firewall }
    modifiers:
      - { target: noActions, value: 1 }
    reminder: The sprite can do nothing else meanwhile.

  - name: Watermark
    id: qdFYWRd9Im2Yvvnp
    key: watermark
    art: stamper
    duration: permanent
    subject: either
    skill: ""
    effect: watermark
    reminder: Only those with Resonance can read it.
