// Gives an item the modifiers that its file states, in place of those by which its compendium entry does the same.

import { groupBy, sumBy } from "es-toolkit";
import { isWithin, LIMITS } from "../../rules/core/limits";
import { derivedId } from "../../rules/util/ids";
import type { DocumentSource } from "../match/library";
import type { ParsedModifier } from "../parsed-actor";
import { knownFieldsOf } from "./item-data";

/** A change to the Attack Rating at one range is of a kind with a change at all of them. */
function kindOf({ target, on = "" }: ParsedModifier): string {
  return `${target.replace(/^ratingAt\..*/, "attackRating")} ${on}`;
}

function isConditional({ situation, switched }: ParsedModifier): boolean {
  return Boolean(situation) || switched === true;
}

/** By their ids, which the next import gives them again. Those that differ only in value are added up. */
export function storableModifiers(modifiers: readonly ParsedModifier[]): Record<string, ParsedModifier> {
  const alike = groupBy(modifiers, (one) =>
    derivedId(JSON.stringify([one.target, one.on, one.situation, one.switched])),
  );
  return Object.fromEntries(
    Object.entries(alike).flatMap(([id, same]) => {
      const value = sumBy(same, (one) => one.value);
      return same[0] && value && isWithin(LIMITS.amount, value) ? [[id, { ...same[0], value }]] : [];
    }),
  );
}

export function setModifiers(item: DocumentSource, listed: readonly ParsedModifier[] = []): void {
  if (listed.length === 0) return;
  const working = new Set(listed.filter((one) => !isConditional(one)).map(kindOf));
  const own = Object.entries(knownFieldsOf(item).modifiers);
  const kept = own.filter(([, one]) => !working.has(kindOf(one)));
  // What the file has switched off is left to the entry, if that knows when it counts.
  const added = listed.filter((one) => !kept.some(([, other]) => kindOf(other) === kindOf(one)));
  // A smartgun still does not add to a laser sight.
  const grouped = added.map((one) => {
    const group = isConditional(one) ? "" : own.find(([, other]) => kindOf(other) === kindOf(one))?.[1].group;
    return group ? { ...one, group } : one;
  });
  item.system.modifiers = { ...Object.fromEntries(kept), ...storableModifiers(grouped) };
}
