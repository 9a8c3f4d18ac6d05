/** The roll tags that a modifier can be limited to, besides `skill.<id>`, `attribute.<id>` and the attribute tests. */
export const ROLL_TAGS = [
  ...["resistance", "social", "vehicle", "test.rest", "test.grapple"],
  ...["attack", "attack.melee", "attack.ranged", "attack.unarmed", "attack.beyondNear"],
  ...["magic", "test.drain", "resistSpell", "spell", "counterspelling"],
  ...["ritual", "ritual.anchored", "summon", "banish"],
  ...["alchemy", "disenchanting", "gathering", "assensing", "tracking", "resistPower"],
  ...["matrix", "matrix.defense", "matrixDamage", "biofeedback", "test.fading", "threading", "compile"],
];
