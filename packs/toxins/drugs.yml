folder: { name: Drugs, id: N4FBd7AFtZZk2Wr7 }
shared:
  type: toxin
  art: pill
  drug: true
items:
  - name: Alcohol
    id: EDA8MyCZRQWsjG4Z
    key: alcohol
    art: beer-bottle
    vectors: [ingestion]
    speed: 60
    power: 6
    duration: { seconds: 3600, count: 8, lessBody: true }
    modifiers:
      TvUbjkECCMGWQvOR: { target: attribute.reaction, value: -1 }
      NeVTF5Jk7IZCzcyC: { target: attribute.logic, value: -1 }
      r1NKvHnCFi36r8Da: { target: woundModifier, value: 1 }
    price: 5
    availability: 1
    source: { page: 124 }

  - name: Bliss
    id: AKRjljYZFXQqizg2
    key: bliss
    art: syringe
    vectors: [inhalation, injection]
    speed: 3
    power: 8
    duration: { seconds: 3600, count: 6, lessBody: true }
    modifiers:
      AHMZBu0MEt9N0MVi: { target: attribute.reaction, value: -1 }
      SaRSSOgxcCc1Pz2Y: { target: attribute.willpower, value: -1 }
      smvB8YiCST4oTofW: { target: woundModifier, value: 1 }
    price: 15
    availability: 2
    legality: illegal
    source: { page: 124 }

  - name: Cram
    id: IenuvykBoi29NqBT
    key: cram
    vectors: [ingestion, inhalation]
    speed: 600
    power: 8
    duration: { seconds: 3600, count: 12, lessBody: true }
    crash: { stun: 6 }
    modifiers:
      E7Hqn8CZw7P3ZNHH: { target: attribute.reaction, value: 1 }
      JORcIJuq6BMrxuGc: { target: initiativeDice, value: 1 }
    price: 10
    availability: 2
    legality: licensed
    source: { page: 124 }

  - name: Deepweed
    id: C5WYkmdCkAxTMpLA
    key: deepweed
    art: hemp
    vectors: [ingestion, inhalation]
    speed: 0
    power: 7
    duration: { seconds: 3600, count: 6, lessBody: true }
    modifiers:
      W4ctekhM7fLwgTtQ: { target: attribute.willpower, value: 1 }
      ZJhVYTzlJurACdk4: { target: astralPerception, value: 1 }
      UueOzY0XsRsCukVE: { target: dice, value: -1, crash: true }
    price: 400
    availability: 4
    legality: illegal
    source: { page: 124 }
    reminder: Only the Awakened perceive astrally.

  - name: Jazz
    id: nXgBHFXGgbwzA7Am
    key: jazz
    art: spray
    vectors: [inhalation]
    speed: 0
    power: 9
    duration: { seconds: 600, dice: 1 }
    crash: { statuses: [{ id: dazed }] }
    modifiers:
      GRKTSBjn2jBXR1si: { target: attribute.reaction, value: 1 }
      sTroz0130wxoyuwq: { target: initiativeDice, value: 2 }
    price: 75
    availability: 2
    legality: licensed
    source: { page: 124 }

  - name: Kamikaze
    id: t3ZMH7xUNjkbwuwI
    key: kamikaze
    art: spray
    vectors: [inhalation]
    speed: 0
    power: 10
    duration: { seconds: 600, dice: 1 }
    crash: { stun: 6, statuses: [{ id: fatigued, level: 2 }], length: 2 }
    modifiers:
      kV3hcTamRaUdtvHv: { target: attribute.body, value: 1 }
      aro5GaOkGaGnWukG: { target: attribute.agility, value: 1 }
      qLySxo5lOeANiKhN: { target: attribute.strength, value: 2 }
      mMtYzPFeRQQHzbSK: { target: attribute.willpower, value: 1 }
      XoliWLxrbtcAoM3S: { target: initiativeDice, value: 2 }
      hhNvvefKUGN1sHV1: { target: woundModifier, value: 1 }
      VTZS9Inad8Geohy1: { target: attribute.reaction, value: -1, crash: true }
      BupR71LRvk1URwuL: { target: attribute.willpower, value: -1, crash: true }
    price: 100
    availability: 3
    legality: licensed
    source: { page: 124 }

  - name: Long Haul
    id: ala49oac1gIrSFED
    key: longHaul
    art: syringe
    vectors: [injection]
    speed: 600
    power: 11
    duration: { seconds: 86400, count: 4 }
    price: 50
    availability: 1
    source: { page: 125 }
    reminder: No sleep is needed while it acts. The crash is 8d6 hours of sleep.

  - name: Nitro
    id: euiyK1KiiF4jFiyv
    key: nitro
    art: powder
    vectors: [inhalation]
    speed: 3
    power: 12
    duration: { seconds: 600, dice: 1 }
    crash: { stun: 9 }
    modifiers:
      oaw3G1W7K7YhpFmd: { target: attribute.strength, value: 2 }
      vurieSTrY3ozpAff: { target: attribute.willpower, value: 2 }
      bfNVPIzPas4HA4mt: { target: dice, value: 2, on: skill.perception }
      oKOCjAaSkhgvnZyn: { target: initiativeDice, value: 1 }
      j1jHzlyuCpg74Avf: { target: woundModifier, value: 1 }
      fLNTFCjDuT5uhDXI: { target: dice, value: -2, crash: true }
    price: 50
    availability: 2
    legality: licensed
    source: { page: 125 }

  - name: Novacoke
    id: rONCbTqLQG21gLcN
    key: novacoke
    art: powder
    vectors: [inhalation, injection]
    speed: 3
    power: 12
    duration: { seconds: 3600, count: 10, lessBody: true }
    modifiers:
      xHjU3hH3zPxjAEcs: { target: attribute.reaction, value: 1 }
      sHeFcgLRgrJdy0Dy: { target: attribute.charisma, value: 1 }
      C7oLXTz4ZAHn7q9P: { target: dice, value: 1, on: skill.perception }
      EOwgbqYRxdU8RSZy: { target: woundModifier, value: 1 }
      YTT68WzVW8zMqPsz: { target: attribute.charisma, value: -99, crash: true }
      xGf7PtpaSF9O8Dcm: { target: attribute.willpower, value: -99, crash: true }
    price: 10
    availability: 2
    legality: licensed
    source: { page: 125 }

  - name: Psyche
    id: Iz0Y9ETy7dQLNkOF
    key: psyche
    vectors: [ingestion]
    speed: 600
    power: 8
    duration: { seconds: 3600, count: 12, lessBody: true }
    modifiers:
      JhEv9jXCk82S6Ifg: { target: attribute.intuition, value: 1 }
      o5Rm3vARvW1H0Ua0: { target: attribute.logic, value: 1 }
    price: 200
    availability: 1
    source: { page: 125 }
    reminder: Each sustained spell costs 1 die instead of 2.

  - name: Zen
    id: m7QHOJAfbauuakSA
    key: zen
    art: smoking-pipe
    vectors: [inhalation]
    speed: 300
    power: 7
    duration: { seconds: 600, dice: 1 }
    modifiers:
      sCBNEm47Jo7NO2gC: { target: attribute.reaction, value: -2 }
      lCNOeaCHOjhp03Wm: { target: attribute.willpower, value: 1 }
      gvuUfjO9nwfz5ylk: { target: dice, value: -1, situation: physical actions, assumed: true }
    price: 5
    availability: 3
    legality: licensed
    source: { page: 125 }
