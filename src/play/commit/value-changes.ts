// The changes that set a stored value, or add to one that has no tally.

import { isEqual } from "es-toolkit";
import { actorDataOf } from "../../data/actors/models";
import { ItemData } from "../../data/items/common";
import type { TrackedDocument } from "../../data/tallies";
import type { Change } from "../../rules/changes/consequence";
import { providedBy } from "../../rules/changes/undo-dependencies";
import { ATTRIBUTES } from "../../rules/character/attributes";
import { SKILLS } from "../../rules/character/skills";
import { phrase } from "../../rules/core/text";
import { isOneOf } from "../../rules/util/lists";
import { registerChange, type ChangeOf, type WriteContext } from "./change-handlers";
import { lockMessage } from "./lock-reasons";

export function isImprovement(change: Change | undefined): change is ChangeOf<"set"> & { from: unknown } {
  return change?.type === "set" && change.from !== undefined;
}

/** The maximums and the Essence that an item changes. A later rating increase may depend on them. */
export function limitsMovedBy(system: unknown): string[] {
  const targets = system instanceof ItemData ? system.contribute().map(({ target }) => target) : [];
  const limits = targets.map((target) => (["essence", "implants"].includes(target) ? "essence" : target));
  return [...new Set(limits)].filter((target) => target === "essence" || target.startsWith("maximum."));
}

/** The limits that a rating increase depends on: its maximum, if past the usual one, and Essence for Magic and Resonance. */
export function limitsNeededBy(document: TrackedDocument, { path, value }: ChangeOf<"set">): string[] {
  const [, id] = /^(?:attributes|skills)\.(\w+)\.(?:base|rank)$/.exec(path) ?? [];
  const system = document.documentName === "Actor" && actorDataOf(document);
  if (!system || !id) return [];
  const rating = isOneOf(ATTRIBUTES, id) ? system.attributes[id] : isOneOf(SKILLS, id) && system.skills[id];
  const grade = id === "magic" ? system.initiation : id === "resonance" ? system.submersion : undefined;
  const usual = rating ? rating.maximum - system.modifiers.total(`maximum.${id}`) - (grade ?? 0) : 0;
  return [...(Number(value) > usual ? [`maximum.${id}`] : []), ...(grade === undefined ? [] : ["essence"])];
}

function storedAt({ _source }: TrackedDocument, path: string): unknown {
  return foundry.utils.getProperty(_source, `system.${path}`);
}

/** A copy of the value at a path, as Foundry refills a stored array in place. */
function valueAt({ document, values }: WriteContext, path: string): unknown {
  return foundry.utils.deepClone(values[`system.${path}`] ?? storedAt(document, path));
}

/** Sets a value, unless its path leads into an add-on that has been uninstalled. */
function setAt({ document, values }: WriteContext, path: string, value: unknown): void {
  const [addOn] = /^addOns\..*\.item(?=\.system\.)/.exec(path) ?? [];
  if (value !== undefined && (!addOn || storedAt(document, addOn) !== undefined)) values[`system.${path}`] = value;
}

/** Adds to a number, stopping at 0. Returns how far it really moved. */
function addAt(context: WriteContext, path: string, amount: number): number {
  const before = Number(valueAt(context, path)) || 0;
  const after = Math.max(0, before + amount);
  setAt(context, path, after);
  return after - before;
}

registerChange("set", {
  on: ["Actor", "Item"],
  apply(change, context) {
    const replaced = change.from ?? valueAt(context, change.path);
    setAt(context, change.path, change.value);
    return { replaced, needs: isImprovement(change) ? limitsNeededBy(context.document, change) : undefined };
  },
  revert: ({ path }, context, replaced) => setAt(context, path, replaced),
  whyAltered({ path, value }, { document, entry, name }) {
    const isChanged = providedBy(entry).length > 0 && !isEqual(storedAt(document, path), value);
    return isChanged ? lockMessage("changed", name) : undefined;
  },
  locksIfDeleted: (uuid) => uuid.includes(".Item."),
  soleHold: (change, uuid) => (isImprovement(change) ? `${uuid} ${change.path}` : undefined),
  whyOutdated: ({ path, from }, document) =>
    from === undefined || (document && isEqual(storedAt(document, path), from)) ? undefined : phrase("SR6.Spent.price"),
});

registerChange("add", {
  on: ["Actor", "Item"],
  apply: ({ path, amount }, context) => ({ replaced: addAt(context, path, amount) }),
  revert: ({ path }, context, replaced) => addAt(context, path, -Number(replaced)),
});
