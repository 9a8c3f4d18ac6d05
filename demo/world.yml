# The world that the preview table opens with. tools/demo/source.ts describes this form.
title: A Night at the Docks

users:
  - { name: Gamemaster, role: gamemaster, color: "#CDA2FF" }
  - { name: Player1, character: Rivet, color: "#3DD6E0" }
  - { name: Player2, character: Vesper, color: "#FFB454" }
  - { name: Player3, character: Wren, color: "#FF8FB1" }
  - { name: Player4, character: Bollard, color: "#6FDC8C" }

actors:
  - { from: runners.streetSamurai, folder: Crew }
  - { from: runners.hermeticMage, folder: Crew }
  - { from: runners.decker, folder: Crew }
  - { from: runners.rigger, folder: Crew }

  - { from: runners.adept, folder: Spare Runners }
  - { from: runners.shaman, folder: Spare Runners }
  - { from: runners.technomancer, folder: Spare Runners }
  - { from: runners.face, folder: Spare Runners }

  - { name: New Runner, art: cyborg-face, attributes: 1, ownership: { default: owner } }

  - name: Mr. Johnson
    folder: Opposition
    type: npc
    art: top-hat
    attributes: { willpower: 4, logic: 4, intuition: 4, charisma: 5 }
    skills: { influence: 5, con: 4, perception: 3 }
    gear: [devices.renrakuSensei]
    ownership: { default: limited }
    system:
      professionalRating: 2
      biography: <p>Offers 8,000¥ for the parcel.</p><section class="secret" id="secret-fee"><p>He can be talked up.</p></section>

  - { from: spirits.watcher, folder: Opposition }

  - name: Ross
    folder: Opposition
    type: npc
    art: balaclava
    attributes: 3
    skills: { firearms: 2, perception: 2 }
    gear: [weapons.coltAmericaL36, armor.armorVest, devices.sonyEmperor]
    system:
      professionalRating: 1
      biography: <p>Hired to watch a warehouse door, and not told what is behind it.</p>

  - name: Guard
    folder: Opposition
    type: npc
    art: police-officer-head
    attributes: { body: 4, logic: 2, charisma: 2 }
    skills: { firearms: 4, closeCombat: 3, athletics: 2, perception: 3 }
    gear: [weapons.coltCobraTz100, weapons.stunBaton, armor.armorJacket, devices.sonyEmperor]
    system: { professionalRating: 3 }

  - name: Lieutenant
    folder: Opposition
    type: npc
    art: brutal-helm
    attributes: { body: 4, agility: 4, reaction: 4, willpower: 4, intuition: 4 }
    skills: { firearms: 5, athletics: 4, closeCombat: 4, influence: 3, perception: 4 }
    gear: [weapons.fnP93Praetor, explosives.fragmentationGrenade, armor.armorJacket, devices.renrakuSensei]
    system: { kind: lieutenant, professionalRating: 3 }

  - name: Pier 9 Logistics
    folder: Opposition
    type: host
    revealed: true
    art: server-rack
    gear:
      - { name: Door Camera, type: device, system: { kind: other, matrix: { rating: 2 } } }
      - { name: Warehouse Maglock, type: device, system: { kind: other, matrix: { rating: 3 } } }
      - name: Manifest
        type: file
        system: { matrix: { encryption: 2 }, description: <p>The parcel is in bay 4. It is listed as fruit.</p> }
    system:
      rating: 4
      offsets: { attack: 1, sleaze: 0, dataProcessing: 2, firewall: 3 }
      roster: [patrol, killer]

scenes:
  - name: Pier 9
    noise: 2
    tokens:
      - { actor: Rivet, column: 6, row: 7 }
      - { actor: Vesper, column: 4, row: 5 }
      - { actor: Wren, column: 2, row: 8 }
      - { actor: Bollard, column: 4, row: 10 }
      - { actor: Bulldog, column: 4, row: 12 }
      - { actor: Doberman, column: 8, row: 11 }
      - { actor: Roto-Drone, column: 8, row: 3 }
      - { actor: Mr. Johnson, column: 1, row: 2 }
      - { actor: Watcher, column: 23, row: 5, hidden: true }
      - { actor: Ross, column: 16, row: 7 }
      - { actor: Guard, name: Guard 1, column: 18, row: 3, hidden: true }
      - { actor: Guard, name: Guard 2, column: 20, row: 4, hidden: true }
      - { actor: Guard, name: Guard 3, column: 17, row: 11, hidden: true }
      - { actor: Guard, name: Guard 4, column: 19, row: 12, hidden: true }
      - { actor: Guard, name: Guard 5, column: 17, row: 13, hidden: true }
      - { actor: Lieutenant, column: 21, row: 8, hidden: true }

journals:
  - name: The Job
    ownership: { default: observer }
    pages:
      - name: The Evening
        text: >-
          <p>A parcel waits in the warehouse at the end of Pier 9. Fetch it.</p>
          <ol>
          <li><strong>Gamemaster:</strong> open the GM screen in the Actors tab, and click Start the evening.</li>
          <li><strong>Vesper:</strong> target Mr. Johnson and haggle: Negotiate is on the Rolls tab.</li>
          <li><strong>Rivet:</strong> ask a contact about the pier from your sheet, and pay for the answer.</li>
          <li><strong>Vesper:</strong> on the Magic tab, project. The Gamemaster reveals what watches the pier, for you to assense.</li>
          <li><strong>Everyone:</strong> click @Test[Perception (3)] to spot the camera over the door.</li>
          <li><strong>Wren:</strong> on the Matrix tab, go hot-sim, choose Pier 9 Logistics and click Brute Force.</li>
          <li><strong>Wren:</strong> enter the host. Edit File loops the camera, and Control Device opens the maglock.</li>
          <li><strong>Vesper:</strong> target a friend and cast Invisibility, or summon a spirit.</li>
          <li><strong>Everyone:</strong> click @Test[Stealth (3)] to slip past Ross.</li>
          <li><strong>Gamemaster:</strong> when that goes wrong, show the guards' tokens and start a fight in the tracker.</li>
          <li><strong>Rivet and Vesper:</strong> click a foe, then the dice pool beside a gun or Fireball.</li>
          <li><strong>Bollard:</strong> on the Vehicles tab, command the Doberman, or switch to VR and jump in.</li>
          <li><strong>Gamemaster:</strong> answer on each card, and undo any mistake there. Award Karma and nuyen from the GM screen.</li>
          <li><strong>Anyone:</strong> open New Runner to build a character of your own, or to import one.</li>
          </ol>

messages:
  - >-
    <p><strong>Welcome to Pier 9.</strong> Ross stands 10 m from Rivet, the street samurai. To take a shot:</p>
    <ol><li>Click Ross on the map to target him.</li><li>Open your character's sheet.</li>
    <li>Click the dice pool beside a weapon.</li></ol>
    <p>The Gamemaster answers on the card that appears here. The Job, in the journal, has the rest of the evening.</p>

settings:
  shadowrun6e.readingChosen: true
