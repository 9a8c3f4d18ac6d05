folder: { name: Other Ammunition, id: XmZ2D5adQ5PA6CkL }
shared:
  type: ammo
  quantity: 10
items:
  - name: Assault Cannon Rounds
    id: mfIzh9yA1a1VLyi6
    key: assaultCannonRounds
    art: artillery-shell
    fits: [assaultCannon]
    price: 5
    availability: 4
    legality: illegal
    source: { page: 262 }

  - name: Taser Darts
    id: Qrwyk4DRotEgyHSt
    key: taserDarts
    art: dart
    fits: [taser]
    price: 1
    availability: 1
    source: { page: 262 }

  - name: Injection Darts
    id: nWnTtljrcvZj4od2
    key: injectionDarts
    art: dart
    fits: [special]
    price: 0.5
    availability: 2
    source: { page: 262 }
    reminder: For dart guns. The toxin is bought separately.

  - name: DMSO Gel Packs
    id: ItGEqljvUCJB0JZ9
    key: dmsoGelPacks
    art: vial
    fits: [special]
    price: 1
    availability: 1
    source: { page: 262 }
    reminder: For the Super Squirt. The toxin is bought separately.
