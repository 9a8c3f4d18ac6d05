// Derives an item's modifiers and rating-dependent values from the data that every item stores.

import { storedTarget } from "./modifier-targets";
import type { Modifier } from "./modifiers";
import { phrase, type Text } from "./text";

/** As a modifier's `on`: it applies only to rolls of its own item, or of the item that this is installed in. */
export const THIS_ITEM = "self";

/** Like `THIS_ITEM`, but only at Medium range and beyond. */
export const THIS_ITEM_BEYOND_NEAR = `${THIS_ITEM}.beyondNear`;

/** At the end of a modifier's `target` or `on`, this word is replaced by the choice made on the item, as in `skill.choice`. */
export const CHOICE_PLACEHOLDER = "choice";

interface RatedItemFields {
  rating: number | null;
  perRating: string[];
  ratingTable: { path: string; values: number[]; words: string[] }[];
}

type RatedValue = [path: string, value: number | string];

/** The item's paths whose values depend on its rating, each with its value at the current rating. */
export function valuesAtRating(item: RatedItemFields, storedAt: (path: string) => unknown): RatedValue[] {
  const rating = item.rating ?? 1;
  const multiples = item.perRating.flatMap((path): RatedValue[] => {
    const each = storedAt(path);
    return typeof each === "number" ? [[path, Math.round(1000 * each * rating) / 1000]] : [];
  });
  const tabled = item.ratingTable.flatMap(({ path, values, words }): RatedValue[] => {
    const row = words.length > 0 ? words : values;
    const value = row[Math.min(Math.max(rating, 1), row.length) - 1];
    return value !== undefined && typeof storedAt(path) === typeof value ? [[path, value]] : [];
  });
  return [...multiples, ...tabled];
}

interface StoredModifier extends Pick<Modifier, "value" | "needs" | "group" | "assumed"> {
  target: string;
  on: string;
  situation: string;
  perRating: boolean;
  wireless: boolean;
  switched: boolean;
  crash?: boolean;
}

interface ModifierSource {
  id: string;
  name: string;
  /** The tag that `THIS_ITEM` stands for. */
  tag: string;
  /** The multiplier for the item's `perRating` modifiers. */
  strength: number;
  whyInactive(needsWireless: boolean, ownRoll: boolean): Text | undefined;
}

/** The modifiers that an item gives its owner. */
export function modifiersFromItem(
  { modifiers, active, choice }: { modifiers: Record<string, StoredModifier>; active: boolean; choice: string },
  carrier: ModifierSource,
): Modifier[] {
  const filled = (name: string): string =>
    name.endsWith(`.${CHOICE_PLACEHOLDER}`) ? name.replace(CHOICE_PLACEHOLDER, () => choice) : name;
  const entries = Object.entries(modifiers);
  return entries.map(([key, { perRating, wireless, switched, crash, target, on, ...modifier }]) => {
    // Modifiers with the same situation share one checkbox, that of the first.
    const [id = key] = entries.find(([, { situation }]) => situation && situation === modifier.situation) ?? [];
    const unswitched = switched && !active ? phrase("SR6.Part.switchedOff") : undefined;
    const isOwn = on === THIS_ITEM || on === THIS_ITEM_BEYOND_NEAR;
    const hindrance = carrier.whyInactive(wireless, isOwn);
    return {
      ...modifier,
      id: `${carrier.id}-${id}`,
      source: carrier.id,
      label: carrier.name,
      target: storedTarget(filled(target)),
      value: modifier.value * (perRating ? carrier.strength : 1),
      on: isOwn ? carrier.tag + on.slice(THIS_ITEM.length) : filled(on),
      inactive: hindrance ?? unswitched,
      ...(unswitched && !hindrance && { startable: true }),
    };
  });
}
