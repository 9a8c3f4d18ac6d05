folder: { name: Blades, id: bUDImpL1TzimPTCT }
shared:
  type: weapon
  kind: melee
  category: blade
  skill: closeCombat
  specialization: blades
  ratingAttribute: strength
items:
  - name: Combat Axe
    id: CjgPjIXoTGFb2sbk
    key: combatAxe
    art: battle-axe
    damage: { value: 5 }
    attackRatings: { close: 9 }
    price: 500
    availability: 4
    source: { page: 247 }

  - name: Combat Knife
    id: L9K2akWYS4bMrAUd
    key: combatKnife
    art: trench-knife
    damage: { value: 3 }
    attackRatings: { close: 8, near: 2 }
    maxRange: 20
    concealability: 4
    price: 220
    availability: 2
    source: { page: 247 }

  - name: Forearm Snap Blades
    id: xC87gCPjleiMoziz
    key: forearmSnapBlades
    art: steel-claws
    damage: { value: 3 }
    attackRatings: { close: 6 }
    price: 185
    availability: 3
    source: { page: 247 }

  - name: Katana
    id: L7oKIoS6HoAwp1ig
    key: katana
    art: katana
    damage: { value: 4 }
    attackRatings: { close: 10 }
    price: 350
    availability: 3
    source: { page: 247 }

  - name: Knife
    id: rNryGa03J8Sq0UYB
    key: knife
    art: switchblade
    damage: { value: 2 }
    attackRatings: { close: 6, near: 1 }
    maxRange: 20
    concealability: 4
    price: 20
    availability: 1
    source: { page: 247 }

  - name: Polearm
    id: XVhlMu2AVjsszoke
    key: polearm
    art: halberd
    damage: { value: 4 }
    attackRatings: { close: 8 }
    price: 210
    availability: 2
    source: { page: 247 }

  - name: Survival Knife
    id: hO8PHrViREd9dKPg
    key: survivalKnife
    art: bowie-knife
    damage: { value: 3 }
    attackRatings: { close: 8, near: 2 }
    maxRange: 20
    concealability: 4
    price: 220
    availability: 2
    source: { page: 248 }

  - name: Sword
    id: EcaUfNHTokVdT73X
    key: sword
    art: broadsword
    damage: { value: 3 }
    attackRatings: { close: 9 }
    concealability: 1
    price: 320
    availability: 3
    source: { page: 248 }
