// Gives an item the modifiers that its file states. They replace the compendium entry's modifiers on the same targets.

import { groupBy, sumBy } from "es-toolkit";
import { isWithin, LIMITS } from "../../rules/core/limits";
import type { DocumentSource } from "../../rules/util/document-source";
import { derivedId } from "../../rules/util/ids";
import type { ParsedModifier } from "../parsed-actor";
import { knownFieldsOf } from "./item-data";

/** The key by which modifiers are compared. An Attack Rating modifier for one range has the same key as one for all ranges. */
function kindOf({ target, on = "" }: ParsedModifier): string {
  return `${target.replace(/^ratingAt\..*/, "attackRating")} ${on}`;
}

function isConditional({ situation, switched }: ParsedModifier): boolean {
  return Boolean(situation) || switched === true;
}

/**
 * The modifiers by id. The ids are derived, so the next import gives the same ones. Modifiers that differ only in value are
 * added up.
 */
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
  // Where the file has switched a modifier off, the entry's own modifier is used instead, as that knows when it applies.
  const added = listed.filter((one) => !kept.some(([, other]) => kindOf(other) === kindOf(one)));
  // Keeps the entry's stacking group, so that a smartgun still does not stack with a laser sight.
  const grouped = added.map((one) => {
    const group = isConditional(one) ? "" : own.find(([, other]) => kindOf(other) === kindOf(one))?.[1].group;
    return group ? { ...one, group } : one;
  });
  item.system.modifiers = { ...Object.fromEntries(kept), ...storableModifiers(grouped) };
}
