// The consequences that are not counted up and down: statuses, areas, and values that are set.

import type { Holder } from "../data/tallies";
import { effectSources, updatePaths } from "../foundry/casts";
import { derivedId } from "../foundry/documents";
import type { Change } from "../rules/exchange/consequence";
import { changeIn, type Card, type Entry } from "../rules/exchange/tally";
import { end, impose, lift, restore } from "./conditions";
import { circlesOf, clear, showBlast } from "./lingering";

/** Gives what the change has replaced, for undo to put back. */
export async function makeMark(holder: Holder, card: Card, key: string, change: Change): Promise<unknown> {
  const id = derivedId(card.id + key);
  if (holder.documentName === "Scene") {
    if (change.type === "area") await showBlast(holder, id, change);
    return undefined;
  }
  if (change.type === "set") {
    const before = foundry.utils.getProperty(holder._source, `system.${change.path}`);
    await updatePaths(holder, { [`system.${change.path}`]: change.value });
    return before;
  }
  if (holder.documentName !== "Actor") return undefined;
  if (change.type === "end") return end(holder, change.status);
  if (change.type !== "status") return undefined;
  const { type, ...condition } = change;
  return impose(holder, condition, id, card.id);
}

export async function unmakeMark(holder: Holder, card: Card, entry: Entry): Promise<void> {
  const { key, replaced } = entry;
  const id = derivedId(card.id + key);
  const change = changeIn(entry);
  if (holder.documentName === "Scene") {
    await clear(circlesOf(holder, id));
  } else if (change?.type === "set") {
    await updatePaths(holder, { [`system.${change.path}`]: replaced });
  } else if (holder.documentName === "Actor") {
    await lift(holder, id);
    await restore(holder, effectSources(replaced));
  }
}
