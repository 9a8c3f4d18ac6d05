import { mergeChanges } from "../../../common/changes.ts";
import type { Data } from "../../../common/objects.ts";
import type { Combat } from "./combat.ts";

interface Pending {
  added?: Data[];
  updates?: Data[];
  removed?: string[];
}

/**
 * Gives an operation on combatants the `combatTurn` that keeps the turn with whoever has it, or else with the next who
 * stays. Only a client knows the system's order, so it tries the operation on a copy of the combat.
 */
export function keepTurn(operation: Data, { added = [], updates = [], removed = [] }: Pending): void {
  const combat = operation.parent as Combat | null;
  if (!combat?.combatant || operation.combatTurn !== undefined) return;
  const staying = combat.combatants
    .filter(({ id }) => !removed.includes(id))
    .map((one) => updates.filter(({ _id }) => _id === one.id).reduce(mergeChanges, one.toObject()));
  const { turns } = combat.clone({ combatants: [...staying, ...added] }, { keepId: true }) as Combat;
  const heir = combat.turns.slice(combat.turn ?? 0).find(({ id }) => !removed.includes(id));
  const turn = heir ? turns.findIndex(({ id }) => id === heir.id) : 0;
  if (turn !== combat.turn) operation.combatTurn = turn;
}
