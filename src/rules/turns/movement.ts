export const AVOID_ACTION_ID = "combat.avoid";

/** Only one of these is taken in a round. */
export const MOVEMENT_ACTION_IDS = ["combat.move", "combat.sprint", AVOID_ACTION_ID];
