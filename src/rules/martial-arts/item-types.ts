// Martial arts styles and their techniques. The system ships none: a GM makes them, or imports a character who has them.

import { LIMITS } from "../core/limits";
import type { Modifier } from "../core/modifiers";
import { COMMON_FIELDS } from "../items/common-fields";
import { choice, group, list, number, setInPlay, text } from "../items/fields";
import { registerItemType } from "../items/item-types";
import { art } from "../util/art";
import { keysOf } from "../util/lists";

export const MARTIAL_ART_CATEGORIES = ["grappling", "mobility", "ranged", "striking", "weapon"] as const;

/** The rolls that a technique's Edge action can be bought for, each with its tag. */
const ROLL_TAGS = {
  melee: "attack.melee",
  unarmed: "attack.unarmed",
  ranged: "attack.ranged",
  grapple: "test.grapple",
  defense: "test.defense",
};

/** The usual prices. `tuition` is the nuyen that a teacher asks, which a new character does not pay. */
export const USUAL_PRICES = { martialArt: { karma: 7, tuition: 2500 }, technique: { karma: 5, tuition: 1500 } };

const MARTIAL_ART = {
  ...COMMON_FIELDS,
  categories: list(choice(MARTIAL_ART_CATEGORIES)),
  karma: number(LIMITS.count, USUAL_PRICES.martialArt.karma),
  tuition: number(LIMITS.money, USUAL_PRICES.martialArt.tuition),
  /** The name of the technique that comes free with the style. */
  signature: text(),
};

const TECHNIQUE = {
  ...COMMON_FIELDS,
  categories: list(choice(MARTIAL_ART_CATEGORIES)),
  karma: number(LIMITS.count, USUAL_PRICES.technique.karma),
  tuition: number(LIMITS.money, USUAL_PRICES.technique.tuition),
  /** The id of the owner's style in which the technique was learned. */
  style: setInPlay(text()),
  /** With a cost, the technique is an Edge action, and its modifiers count only when that is bought. */
  edgeAction: group({ cost: number(), on: choice(keysOf(ROLL_TAGS)) }),
};

declare module "../items/item-types" {
  interface ItemTypes {
    martialArt: typeof MARTIAL_ART;
    technique: typeof TECHNIQUE;
  }
}

/** Of a group only one modifier counts, so a second copy of a style or a technique adds nothing. */
function countedOnce(listed: Modifier[], name: string): Modifier[] {
  return listed.map((modifier, index) => ({ ...modifier, group: modifier.group || `${name} ${index}` }));
}

registerItemType("martialArt", {
  icon: art("black-belt"),
  fields: MARTIAL_ART,
  modifiers: (listed, _style, { name }) => countedOnce(listed, name),
});

registerItemType("technique", {
  icon: art("high-kick"),
  fields: TECHNIQUE,
  buildsOn: ({ style }) => [style],
  modifiers(listed, { edgeAction: { cost, on } }, { id, name }) {
    if (cost < 1) return countedOnce(listed, name);
    const bought = listed.map((modifier) => ({ ...modifier, edgeAction: id }));
    return [{ id, label: name, target: "edgeAction", value: cost, on: ROLL_TAGS[on] }, ...bought];
  },
});
