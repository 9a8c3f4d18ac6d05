// The fields for what an item does: its modifiers, and a roll of its own.

import type { ItemData } from "../../../data/items/common";
import { localize, localizeKey } from "../../../foundry/localize";
import { ATTRIBUTES } from "../../../rules/character/attributes";
import { MATRIX_ATTRIBUTES } from "../../../rules/character/persona";
import { SKILLS } from "../../../rules/character/skills";
import { ATTRIBUTE_TESTS } from "../../../rules/character/test";
import { INTERVALS, timeTaken } from "../../../rules/core/clock";
import { CHOICE_PLACEHOLDER, THIS_ITEM, THIS_ITEM_BEYOND_NEAR } from "../../../rules/core/item-modifiers";
import { CHARACTER_TARGETS, FOE_TARGETS, ROLL_TARGETS } from "../../../rules/core/modifier-targets";
import { ROLL_TAGS } from "../../../rules/core/roll-tags";
import { phrase, type Text } from "../../../rules/core/text";
import { CHOOSABLE } from "../../../rules/items/common-fields";
import {
  blankChoice,
  byLabel,
  localizedChoices,
  selectField,
  type Field,
  type FieldSection,
  type SelectChoice,
} from "../../common/fields";
import { fieldsOf, sectionsOf, type FieldEntry } from "../../common/schema-fields";
import { addedRollTags, describeChoice, itemChoiceNames } from "./item-choices";
import { isCast, type ItemForm } from "./registry";

const PER_ROLL_TARGETS = [...ROLL_TARGETS, ...Object.keys(FOE_TARGETS)];

const CHOSEN_TAGS = ["attribute", "skill", "spell", "cast", "counter", "summon", "banish", "item"];

/** The kinds of choice that can be made when a spell is cast. */
const CAST_CHOICES: string[] = ["attribute", "physical", "element"];

/** The choice `<prefix>.<id>`. `wording` names the phrase that goes around its name. */
function choiceOf(prefix: string, id: string, name: Text, wording = prefix): SelectChoice {
  const key = wording === "persona" ? "SR6.MatrixItem.persona" : `SR6.Modifier.${wording}`;
  return { value: `${prefix}.${id}`, label: localizeKey(key, { name }) };
}

function prefixed(prefix: string, ids: readonly string[], names: string, wording?: string): SelectChoice[] {
  return ids.map((id) => choiceOf(prefix, id, phrase(`${names}.${id}`), wording));
}

/** "<prefix>: the chosen one", for each prefix that the item's choice can complete, or that one of its modifiers still uses. */
function placeholderChoices(system: ItemData, ...prefixes: string[]): SelectChoice[] {
  const { completes = [] } = describeChoice(system);
  const stored = Object.values(system._source.modifiers).flatMap(({ target, on }) => [target, on]);
  return prefixes
    .filter((prefix) => completes.includes(prefix) || stored.includes(`${prefix}.${CHOICE_PLACEHOLDER}`))
    .map((prefix) => choiceOf(prefix, CHOICE_PLACEHOLDER, phrase("SR6.Modifier.chosen")));
}

/** For each prefix, a choice for each value of a kind of item choice, such as each element. */
function byKind(system: ItemData, kind: ItemData["chooses"], ...prefixes: string[]): SelectChoice[] {
  const names = [...itemChoiceNames(system, kind)];
  return prefixes.flatMap((prefix) => names.map(([id, name]) => choiceOf(prefix, id, name)));
}

function modifierTargetChoices(system: ItemData): SelectChoice[] {
  return [
    ...localizedChoices([...PER_ROLL_TARGETS, ...CHARACTER_TARGETS], "SR6.Target"),
    ...placeholderChoices(system, "attribute", "skill", "maximum", "limb", "element", "immunity", "sustains"),
    ...placeholderChoices(system, "persona", "boost", "ward", "aura"),
    ...prefixed("attribute", ATTRIBUTES, "SR6.Attribute"),
    ...prefixed("boost", ATTRIBUTES, "SR6.Attribute"),
    ...prefixed("skill", SKILLS, "SR6.Skill"),
    ...prefixed("persona", MATRIX_ATTRIBUTES, "SR6.Persona"),
    ...prefixed("maximum", ATTRIBUTES, "SR6.Attribute"),
    ...prefixed("maximum", SKILLS, "SR6.Skill"),
    ...byKind(system, "harm", "immunity"),
    ...byKind(system, "element", "ward", "aura"),
    ...byKind(system, "category", "sustains"),
  ];
}

/** The rolls that a modifier can be limited to. A spell's modifiers go on a subject, so it has no own roll or chosen tag. */
function rollTagChoices(system: ItemData): SelectChoice[] {
  const isOwn = !isCast(system);
  const added = addedRollTags.flatMap((tags) => tags()).map(([value, name]) => ({ value, label: localize(name) }));
  return [
    ...localizedChoices(isOwn ? [THIS_ITEM] : [], "SR6.On", "SR6.On.any"),
    ...(isOwn ? [{ value: THIS_ITEM_BEYOND_NEAR, label: localizeKey("SR6.On.selfBeyondNear") }] : []),
    ...ROLL_TAGS.map((value) => ({ value, label: localizeKey(`SR6.On.${value.replace(/^\w+\./, "")}`) })),
    ...byKind(system, "category", "spell", "cast", "counter"),
    ...added.sort(byLabel),
    ...prefixed("test", Object.keys(ATTRIBUTE_TESTS), "SR6.Test", "plain"),
    ...prefixed("skill", SKILLS, "SR6.Skill", "plain"),
    ...prefixed("attribute", ATTRIBUTES, "SR6.Attribute", "using"),
    ...(isOwn ? placeholderChoices(system, ...CHOSEN_TAGS) : []),
  ];
}

export interface ModifierView {
  id: string;
  fields: Field[];
}

export function modifierFields(system: ItemData, form: ItemForm): ModifierView[] {
  const [targets, tags, cast] = [modifierTargetChoices(system), rollTagChoices(system), isCast(system)];
  const needs = [...localizedChoices(["smartlink"], "SR6.Target", "SR6.None"), ...(form.modifierNeeds?.() ?? [])];
  const rolled: string[] = [...PER_ROLL_TARGETS, `limb.${CHOICE_PLACEHOLDER}`, `element.${CHOICE_PLACEHOLDER}`];
  return Object.entries(system._source.modifiers).map(([id, { target, perRating, situation }]) => {
    const at = (key: keyof ItemData["modifiers"][string], options = {}): FieldEntry<ItemData> => [
      `modifiers.${id}.${key}`,
      { label: `SR6.Modifier.${key}`, ...options },
    ];
    const onRoll = rolled.includes(target);
    const fields = fieldsOf(system, [
      at("target", { choices: targets }),
      at("value", { limit: target === "essence" || perRating ? "amount" : "modifier" }),
      at("group"),
      onRoll && at("on", { choices: tags }),
      onRoll && at("situation"),
      !cast && at("needs", { choices: needs }),
      onRoll && situation && at("assumed"),
      at("perRating", cast ? { label: "SR6.Modifier.perHit" } : {}),
      !cast && !form.hasOwnSwitch?.(system) && at("switched"),
      ...(form.modifierFlags ?? []).map((flag) => at(flag)),
    ]);
    return { id, fields };
  });
}

type Pool = Record<"first" | "second", string>;

/** The selects for the two halves of a dice pool that is stored at `path`. */
export function poolFields(path: string, pool: Pool, side: "own" | "opposed", more: SelectChoice[] = []): Field[] {
  const attributes = localizedChoices(ATTRIBUTES, "SR6.Attribute", "SR6.None");
  const [first, second] =
    side === "own" ? ["SR6.Item.rolls", "SR6.Item.plus"] : ["SR6.Dialog.opposedBy", "SR6.Dialog.opposedPlus"];
  return [
    selectField(`system.${path}.first`, first, pool.first, [...attributes, ...localizedChoices(SKILLS, "SR6.Skill")]),
    selectField(`system.${path}.second`, second, pool.second, [...attributes, ...more]),
  ];
}

export function behaviourSections(system: ItemData, form: ItemForm): FieldSection[] {
  const { roll, chooses } = system._source;
  const intervals = INTERVALS.map((value) => ({ value, label: localize(timeTaken(value)) }));
  const castKinds = [chooses, ...(form.castChoices ?? CAST_CHOICES)];
  const kinds = CHOOSABLE.filter((kind) => !isCast(system) || castKinds.includes(kind));
  return sectionsOf(system, {
    "SR6.Item.roll": [
      ...poolFields("roll", roll, "own"),
      "roll.threshold",
      ...poolFields("roll.opposedBy", roll.opposedBy, "opposed"),
      ["roll.interval", { choices: [blankChoice("SR6.Dialog.oneRoll"), ...intervals] }],
    ],
    "SR6.Item.switches": [
      ["chooses", { choices: localizedChoices(kinds, "SR6.Chooses", "SR6.None") }],
      system.hasSwitch && !form.hasOwnSwitch?.(system) && "active",
    ],
  });
}
