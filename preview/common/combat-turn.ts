import type { Data } from "./objects.ts";

/** The turn that an operation on combatants gives their combat, which is not itself updated. */
export function combatTurnOf({ combatTurn }: Data): number | undefined {
  return typeof combatTurn === "number" && Number.isInteger(combatTurn) && combatTurn >= 0 ? combatTurn : undefined;
}
