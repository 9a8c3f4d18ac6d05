// Runners who have entries of the compendiums, for the tests of what those do.
import { modifiersFromItem } from "../../src/rules/core/item-modifiers.ts";
import { startItemAction } from "../../src/rules/items/timed-items.ts";
import { runner } from "../../src/rules/testing/index.ts";
import { copyItem } from "./entries.ts";
import { readPacks } from "./read.ts";

export const packs = await readPacks();

/** The modifiers of the entry `<pack>.<key>`, with these changes to its data. `tag` is that of what it is fitted to. */
export function modifiersOf(reference, { id = reference.split(".")[1], tag = `item.${id}`, ...changes } = {}) {
  const { name, system } = copyItem(reference, packs);
  const own = { ...system, ...changes };
  const whyInactive = (needsWireless) => (needsWireless && !own.wireless ? "Wireless is off" : undefined);
  const carried = modifiersFromItem(own, { id, name, tag, strength: own.rating ?? 0, whyInactive });
  const overdrive = own.kind === "cyberware" ? (own.rating ?? 1) : undefined;
  return carried.map((modifier) => ({ ...modifier, needs: "", exclusive: own.exclusive, overdrive }));
}

/** The action that starts an entry which runs for a time. */
export function startOf(reference, changes) {
  return startItemAction({ id: "item.start", name: reference }, modifiersOf(reference, changes));
}

/** A runner with entries, each a reference or a reference and its changes. */
export function owner(entries, given = {}) {
  const modifiers = entries.flatMap((entry) => modifiersOf(...[entry].flat()));
  return runner({ ...given, modifiers: [...modifiers, ...(given.modifiers ?? [])] });
}

/** Ticks each box of someone's modifiers that has a situation. */
export function allTicked({ character }, ...targets) {
  return Object.fromEntries(
    targets.flatMap((target) => character.modifiers.working(target)).map(({ id }) => [id, true]),
  );
}
