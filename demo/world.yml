# The world that the preview table opens with. tools/demo/source.ts describes this form.
title: A Night at the Docks

users:
  - { name: Gamemaster, role: gamemaster, color: "#CDA2FF" }
  - { name: Player1, character: Monica, color: "#3DD6E0" }
  - { name: Player2, character: Bollard, color: "#6FDC8C" }

actors:
  - name: Monica
    art: cowled
    attributes: 3
    skills: { firearms: 3, athletics: 2, closeCombat: 2, influence: 2, perception: 3, stealth: 3 }
    gear:
      - weapons.rugerSuperWarhawk
      - weapons.knife
      - armor.linedCoat
      - { from: ammunition.heavyPistolRegular, quantity: 24 }
      - { from: ammunition.heavyPistolGel, quantity: 6 }
      - explosives.stunGrenade
    favourites: [weapons.rugerSuperWarhawk, skill.perception]
    system:
      nuyen: 1200
      karma: 5
      biography: <p>A courier who was paid for one parcel in three last month. Tonight she has come to collect.</p>

  - name: Bollard
    art: troll
    metatype: troll
    attributes:
      { body: 7, agility: 4, reaction: 3, strength: 7, willpower: 3, logic: 4, intuition: 3, charisma: 2, edge: 2 }
    skills:
      closeCombat: { rank: 4, specializations: [blades] }
      engineering: 4
      athletics: 2
      perception: 2
      piloting: 2
    gear: [weapons.combatAxe, armor.armorJacket]
    favourites: [weapons.combatAxe, skill.engineering]
    system:
      nuyen: 450
      karma: 3
      biography: <p>Mended the harbour's cranes until they learnt to mend themselves. He kept the fire axe.</p>

  - name: Ross
    art: balaclava
    hostile: true
    attributes: 3
    skills: { firearms: 2, perception: 2 }
    gear: [weapons.coltAmericaL36, armor.armorVest]
    favourites: [weapons.coltAmericaL36]
    system:
      nuyen: 80
      biography: <p>Hired to watch a warehouse door, and not told what is behind it.</p>

  - { from: grunts.eyeFiverGoGanger, name: Go-ganger }
  - { from: grunts.mafiaDebtCollector, name: Debt Collector }

scenes:
  - name: Pier 9
    tokens:
      - { actor: Monica, column: 6, row: 7 }
      - { actor: Bollard, column: 5, row: 9 }
      - { actor: Ross, column: 16, row: 7 }
      - { actor: Go-ganger, name: Go-ganger 1, column: 19, row: 13 }
      - { actor: Go-ganger, name: Go-ganger 2, column: 21, row: 12 }
      - { actor: Go-ganger, name: Go-ganger 3, column: 20, row: 14 }
      - { actor: Debt Collector, column: 22, row: 14 }

messages:
  - >-
    <p><strong>Welcome to Pier 9.</strong> Ross stands 10 m from Monica. To take a shot:</p>
    <ol><li>Click Ross on the map to target him.</li><li>Open your character's sheet.</li>
    <li>Click the dice pool beside a weapon.</li></ol>
    <p>The Gamemaster answers on the card that appears here.</p>

settings:
  shadowrun6e.readingChosen: true
