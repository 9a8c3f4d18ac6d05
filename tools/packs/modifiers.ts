// A modifier as a pack source writes it. The system passes over a target or tag that it does not know, so the build must not.
import * as v from "valibot";
import { ATTRIBUTES } from "../../src/rules/character/attributes.ts";
import { MATRIX_ATTRIBUTES } from "../../src/rules/character/persona.ts";
import { SKILLS } from "../../src/rules/character/skills.ts";
import { ATTRIBUTE_TESTS } from "../../src/rules/character/test.ts";
import { ELEMENTS } from "../../src/rules/combat/weapon.ts";
import { CHARACTER_TARGETS, FOE_TARGETS, ROLL_TARGETS } from "../../src/rules/core/modifier-targets.ts";
import { ROLL_TAGS } from "../../src/rules/core/roll-tags.ts";
import { IMMUNITIES } from "../../src/rules/damage/hardened-armor.ts";
import { SPELL_CATEGORIES } from "../../src/rules/magic/spells/spell.ts";
import { MATRIX_ACTION_TABLE } from "../../src/rules/matrix/index.ts";
import { idOf } from "../demo/documents.ts";
import { documentId, flag, text } from "../sources.ts";

const under = (prefix: string, names: readonly string[]): string[] => names.map((name) => `${prefix}.${name}`);

/** These act on a roll, and so can be narrowed by a tag. */
const NARROWED = [...ROLL_TARGETS, ...Object.keys(FOE_TARGETS), "limb.choice", "element.choice"];

const CATEGORIES = [...SPELL_CATEGORIES, "choice"];
const SPIRITS = ["air", "beasts", "earth", "fire", "kin", "water", "choice"];

const TRAITS = [...under("attribute", [...ATTRIBUTES, "choice"]), ...under("skill", [...SKILLS, "choice"])];
const TARGETS = [
  ...NARROWED,
  ...CHARACTER_TARGETS,
  ...TRAITS,
  ...under("maximum", [...ATTRIBUTES, ...SKILLS, "choice"]),
  ...under("immunity", [...Object.keys(IMMUNITIES), "choice"]),
  ...under("persona", [...MATRIX_ATTRIBUTES, "choice"]),
  ...under("boost", [...ATTRIBUTES, "choice"]),
  ...["ward", "aura"].flatMap((use) => under(use, [...ELEMENTS, "choice"])),
  ...under("sustains", CATEGORIES),
];
const TAGS = [
  ...["", "self", "self.beyondNear", "item.choice"],
  ...ROLL_TAGS,
  ...TRAITS,
  ...under("test", Object.keys(ATTRIBUTE_TESTS)),
  ...["spell", "cast", "counter"].flatMap((use) => under(use, CATEGORIES)),
  ...["summon", "banish"].flatMap((use) => under(use, SPIRITS)),
  ...MATRIX_ACTION_TABLE.flatMap(({ id, test }) => (test ? `matrix.${id}` : [])),
];

const modifierFields = v.strictObject({
  target: v.picklist(TARGETS, ({ received }) => `There is no target ${received}`),
  value: v.number(),
  perRating: flag(false),
  on: v.optional(
    v.picklist(TAGS, ({ received }) => `No roll has the tag ${received}`),
    "",
  ),
  wireless: flag(false),
  needs: v.optional(v.picklist(["", "smartlink", "magician", "adept"]), ""),
  switched: flag(false),
  group: text,
  situation: text,
  assumed: flag(false),
  /** For a drug: it holds during the crash. */
  crash: flag(false),
});

export type Modifier = v.InferOutput<typeof modifierFields>;

const modifier = v.pipe(
  modifierFields,
  v.forward(
    v.check(
      ({ value, perRating }) => Number.isInteger(perRating ? 2 * value : value),
      "A value is whole, or half for each point of a rating",
    ),
    ["value"],
  ),
  v.check(
    ({ target, on, situation }) => NARROWED.includes(target) || !(on || situation),
    ({ input }) => `${input.target} is no part of a roll, and takes no tag or situation`,
  ),
);

/** It leaves out the value and the position, so that mending a number or adding a line changes no id. */
function derivedId({ target, on, situation, wireless, crash }: Modifier): string {
  return idOf("Modifier", target, on, situation, Number(wireless), Number(crash));
}

const listed = v.pipe(
  v.array(modifier),
  v.check((list) => new Set(list.map(derivedId)).size === list.length, "The same modifier is listed twice"),
  v.transform((list) => Object.fromEntries(list.map((entry) => [derivedId(entry), entry]))),
);

const byId = v.record(documentId, modifier);

// A union would report only that neither form fits, and not the field that is wrong.
export const modifiers = v.lazy((source) => (Array.isArray(source) ? listed : byId));
