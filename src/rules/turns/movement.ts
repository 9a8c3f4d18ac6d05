export const AVOID_ACTION_ID = "combat.avoid";

/** The movement actions. A character can take only one of them in a round. */
export const MOVEMENT_ACTION_IDS = ["combat.move", "combat.sprint", AVOID_ACTION_ID];
