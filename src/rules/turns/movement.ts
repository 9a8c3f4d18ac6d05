export const AVOID = "combat.avoid";

/** Only one of these is taken in a round. */
export const MOVEMENTS = ["combat.move", "combat.sprint", AVOID];
