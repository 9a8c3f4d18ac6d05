folder: { name: Credsticks, id: EdY3M2OrQ1IE6w9T }
shared:
  type: gear
  category: credit
items:
  - name: Credstick, Ebony
    id: NWxmSp9ofSK5KA7S
    key: credstickEbony
    art: gold-stack
    concealability: 5
    price: 1000
    availability: 5
    source: { page: 272 }
    reminder: Holds up to 1,000,000 nuyen.

  - name: Credstick, Gold
    id: BkIYXfLJbxbiSHqY
    key: credstickGold
    art: coins
    concealability: 5
    price: 100
    availability: 2
    source: { page: 272 }
    reminder: Holds up to 100,000 nuyen.

  - name: Credstick, Platinum
    id: pFf7V2huv9jVkMcs
    key: credstickPlatinum
    art: money-stack
    concealability: 5
    price: 500
    availability: 3
    source: { page: 272 }
    reminder: Holds up to 500,000 nuyen.

  - name: Credstick, Silver
    id: ubCLedAVz2Ve0jR8
    key: credstickSilver
    art: two-coins
    concealability: 5
    price: 20
    availability: 1
    source: { page: 272 }
    reminder: Holds up to 20,000 nuyen.

  - name: Credstick, Standard
    id: PBKeYr4SBodOb2Pk
    key: credstickStandard
    art: swipe-card
    concealability: 5
    price: 5
    availability: 1
    source: { page: 272 }
    reminder: Holds up to 5,000 nuyen.
