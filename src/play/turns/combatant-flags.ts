// Foundry lets a player write their own combatant's score, but may refuse the flags that go with it. The active GM then
// writes those flags.

import * as v from "valibot";
import { isActiveGM } from "../../foundry/documents";
import { SYSTEM_ID } from "../../foundry/system";
import { enqueue } from "../commit/queue";
import { updateUnlessDeleted } from "../commit/races";
import { readAt } from "../read-at";

/** The update option that carries our flags for each combatant, by its id. */
const FOR_GM = "shadowrun6eFlags";

export function mayWriteCombatantFlags(combatant: SR6Combatant): boolean {
  return combatant.canUserModify(game.user, "update", { flags: {} });
}

/** Moves the flags that would be refused from updates that are about to be sent into their options. */
export function leaveFlagsToGM(combat: SR6Combat, updates: { _id?: unknown }[], options: object): void {
  for (const update of updates) {
    const combatant = combat.combatants.get(String(update._id));
    const flags = foundry.utils.getProperty(update, `flags.${SYSTEM_ID}`);
    if (!flags || !combatant || mayWriteCombatantFlags(combatant)) continue;
    foundry.utils.setProperty(options, `${FOR_GM}.${combatant.id}`, flags);
    Reflect.deleteProperty(update, "flags");
  }
}

/** Writes the flags that a player could not. Call it before initiative is synced, as a score with no flags counts as typed. */
export function writeFlagsLeftToGM(combatant: SR6Combatant, options: object): void {
  const own = readAt(v.looseObject({}), options, `${FOR_GM}.${combatant.id ?? ""}`);
  if (own && isActiveGM()) enqueue(() => updateUnlessDeleted(combatant, { flags: { [SYSTEM_ID]: own } }));
}
