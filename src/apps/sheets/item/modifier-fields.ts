// The fields for what an item does: its modifiers, and a roll of its own.

import { ToxinData } from "../../../data/combat/ammo-explosive-toxin";
import type { ItemData } from "../../../data/items/common";
import { isPhysical } from "../../../data/items/physical";
import { MentorData } from "../../../data/magic/mentor-metamagic";
import { AdeptPowerData } from "../../../data/magic/powers";
import { ProgramData } from "../../../data/matrix/program";
import { ComplexFormData } from "../../../data/matrix/resonance";
import { localize } from "../../../foundry/localize";
import { ATTRIBUTES } from "../../../rules/character/attributes";
import { MATRIX_ATTRIBUTES } from "../../../rules/character/persona";
import { SKILLS } from "../../../rules/character/skills";
import { ATTRIBUTE_TESTS } from "../../../rules/character/test";
import { ELEMENTS } from "../../../rules/combat/weapon";
import { INTERVALS, timeTaken } from "../../../rules/core/clock";
import { CHOICE_PLACEHOLDER, THIS_ITEM, THIS_ITEM_BEYOND_NEAR } from "../../../rules/core/item-modifiers";
import { CHARACTER_TARGETS, FOE_TARGETS, ROLL_TAGS, ROLL_TARGETS } from "../../../rules/core/modifier-targets";
import { phrase } from "../../../rules/core/text";
import { IMMUNITIES } from "../../../rules/damage/hardened-armor";
import { CHOOSABLE } from "../../../rules/items/common-fields";
import { MENTOR_PATHS } from "../../../rules/magic/item-types";
import { SPELL_CATEGORIES } from "../../../rules/magic/spells/spell";
import { MATRIX_ACTION_TABLE } from "../../../rules/matrix";
import {
  checkField,
  localizedChoices,
  numberField,
  selectField,
  textField,
  type Field,
  type FieldSection,
  type SelectChoice,
} from "../../common/fields";
import { isCast } from "../../magic/magic-summary";
import { poolFields } from "../../magic/spell-effect-fields";
import { kindOfChoice } from "./item-choices";

const PER_ROLL_TARGETS = [...ROLL_TARGETS, ...Object.keys(FOE_TARGETS)];

/** For each kind of choice, the prefixes of the modifier targets and roll tags that the chosen value can complete. */
const FILLED_BY: Partial<Record<ItemData["chooses"], string[]>> = {
  skill: ["skill", "maximum"],
  attribute: ["attribute", "maximum", "boost"],
  physical: ["attribute", "maximum", "boost"],
  limb: ["attribute", "maximum", "limb"],
  element: ["element", "immunity", "ward", "aura"],
  harm: ["immunity"],
  category: ["sustains", "spell", "cast", "counter"],
  spirit: ["summon", "banish"],
  weapon: ["item"],
  matrixAttribute: ["persona"],
};

/** The kinds of choice that can be made when a spell is cast. */
const CAST_CHOICES = ["attribute", "physical", "element"];

/** The kinds of choice that can be made when a complex form is threaded. */
const FORM_CHOICES = ["matrixAttribute", "program"];

const PERSONA = "SR6.MatrixItem.persona";

/** A choice for each of the ids, worded as `key` says. */
function prefixed(prefix: string, ids: readonly string[], names: string, key: string): SelectChoice[] {
  return ids.map((id) => ({
    value: `${prefix}.${id}`,
    label: localize(phrase(key, { name: phrase(`${names}.${id}`) })),
  }));
}

/**
 * A "<prefix>: the chosen one" choice for each of these prefixes that the item's choice can complete, or that one of its
 * modifiers still uses from an earlier kind of choice.
 */
function placeholderChoices(system: ItemData, ...prefixes: string[]): SelectChoice[] {
  const fitting = FILLED_BY[kindOfChoice(system)] ?? [];
  const stored = Object.values(system._source.modifiers).flatMap(({ target, on }) => [target, on]);
  return prefixes
    .filter((prefix) => fitting.includes(prefix) || stored.includes(`${prefix}.${CHOICE_PLACEHOLDER}`))
    .map((prefix) => {
      const key = prefix === "persona" ? PERSONA : `SR6.Modifier.${prefix}`;
      return {
        value: `${prefix}.${CHOICE_PLACEHOLDER}`,
        label: localize(phrase(key, { name: phrase("SR6.Modifier.chosen") })),
      };
    });
}

function byCategory(prefix: string): SelectChoice[] {
  return prefixed(prefix, SPELL_CATEGORIES, "SR6.Category", `SR6.Modifier.${prefix}`);
}

function modifierTargetChoices(system: ItemData): SelectChoice[] {
  return [
    ...localizedChoices([...PER_ROLL_TARGETS, ...CHARACTER_TARGETS], "SR6.Target"),
    ...placeholderChoices(
      system,
      "attribute",
      "skill",
      "maximum",
      "limb",
      "element",
      "immunity",
      "sustains",
      "persona",
    ),
    ...placeholderChoices(system, "boost", "ward", "aura"),
    ...prefixed("attribute", ATTRIBUTES, "SR6.Attribute", "SR6.Modifier.attribute"),
    ...prefixed("boost", ATTRIBUTES, "SR6.Attribute", "SR6.Modifier.boost"),
    ...prefixed("skill", SKILLS, "SR6.Skill", "SR6.Modifier.skill"),
    ...prefixed("persona", MATRIX_ATTRIBUTES, "SR6.Persona", PERSONA),
    ...prefixed("maximum", ATTRIBUTES, "SR6.Attribute", "SR6.Modifier.maximum"),
    ...prefixed("maximum", SKILLS, "SR6.Skill", "SR6.Modifier.maximum"),
    ...prefixed("immunity", Object.keys(IMMUNITIES), "SR6.Harm", "SR6.Modifier.immunity"),
    ...["ward", "aura"].flatMap((prefix) => prefixed(prefix, ELEMENTS, "SR6.Element", `SR6.Modifier.${prefix}`)),
    ...byCategory("sustains"),
  ];
}

/**
 * The rolls that a modifier can be limited to. A spell or the like puts its modifiers on a subject, so it is offered neither
 * "this item's roll" nor the tags that a choice completes.
 */
function rollTagChoices(system: ItemData): SelectChoice[] {
  const isOwn = !isCast(system);
  const rolled = MATRIX_ACTION_TABLE.flatMap(({ id, test }) => (test ? id : []));
  return [
    ...localizedChoices(isOwn ? [THIS_ITEM] : [], "SR6.On", "SR6.On.any"),
    ...(isOwn ? [{ value: THIS_ITEM_BEYOND_NEAR, label: localize(phrase("SR6.On.selfBeyondNear")) }] : []),
    ...ROLL_TAGS.map((value) => ({ value, label: localize(phrase(`SR6.On.${value.replace(/^\w+\./, "")}`)) })),
    ...["spell", "cast", "counter"].flatMap(byCategory),
    ...prefixed("matrix", rolled, "SR6.MatrixAction", "SR6.MatrixItem.action").sort((a, b) =>
      a.label.localeCompare(b.label, game.i18n.lang),
    ),
    ...prefixed("test", Object.keys(ATTRIBUTE_TESTS), "SR6.Test", "SR6.Modifier.plain"),
    ...prefixed("skill", SKILLS, "SR6.Skill", "SR6.Modifier.plain"),
    ...prefixed("attribute", ATTRIBUTES, "SR6.Attribute", "SR6.Modifier.using"),
    ...(isOwn
      ? placeholderChoices(system, "attribute", "skill", "spell", "cast", "counter", "summon", "banish", "item")
      : []),
  ];
}

/** Whether an item is a program that can be loaded. Its on/off switch is "Loaded", which is among the program's own fields. */
function isLoadable(system: ItemData): boolean {
  return system instanceof ProgramData && system.takesSlot;
}

/** The language key of the note that explains the modifiers of an item that is cast or loaded. */
export function modifierNote(system: ItemData): string | false {
  if (system instanceof ComplexFormData) return "SR6.MatrixItem.formNote";
  if (isLoadable(system)) return "SR6.MatrixItem.programNote";
  return isCast(system) && (system instanceof AdeptPowerData ? "SR6.Modifier.boostNote" : "SR6.Modifier.castNote");
}

export function modifierFields(system: ItemData): { id: string; fields: Field[] }[] {
  const [targets, occasions, cast] = [modifierTargetChoices(system), rollTagChoices(system), isCast(system)];
  const needs = [
    ...localizedChoices(["smartlink"], "SR6.Target", "SR6.None"),
    ...localizedChoices(system instanceof MentorData ? MENTOR_PATHS : [], "SR6.Talent"),
  ];
  return Object.entries(system._source.modifiers).map(([id, own]) => {
    const name = `system.modifiers.${id}`;
    const onRoll = [...PER_ROLL_TARGETS, `limb.${CHOICE_PLACEHOLDER}`, `element.${CHOICE_PLACEHOLDER}`].includes(
      own.target,
    );
    const limit = own.target === "essence" || own.perRating ? "amount" : "modifier";
    const fields = [
      selectField(`${name}.target`, "SR6.Modifier.target", own.target, targets),
      numberField(`${name}.value`, "SR6.Modifier.value", own.value, limit),
      textField(`${name}.group`, "SR6.Modifier.group", own.group),
      onRoll && selectField(`${name}.on`, "SR6.Modifier.on", own.on, occasions),
      onRoll && textField(`${name}.situation`, "SR6.Modifier.situation", own.situation),
      !cast && selectField(`${name}.needs`, "SR6.Modifier.needs", own.needs, needs),
      onRoll && own.situation !== "" && checkField(`${name}.assumed`, phrase("SR6.Modifier.assumed"), own.assumed),
      checkField(`${name}.perRating`, phrase(cast ? "SR6.Modifier.perHit" : "SR6.Modifier.perRating"), own.perRating),
      !cast && !isLoadable(system) && checkField(`${name}.switched`, phrase("SR6.Modifier.switched"), own.switched),
      system instanceof ToxinData && checkField(`${name}.crash`, phrase("SR6.Modifier.crash"), own.crash),
      isPhysical(system) && checkField(`${name}.wireless`, phrase("SR6.Modifier.wireless"), own.wireless),
    ];
    return { id, fields: fields.filter((field) => field !== false) };
  });
}

export function behaviourSections(system: ItemData): FieldSection[] {
  const { roll, chooses, active } = system._source;
  const intervals = INTERVALS.map((value) => ({ value, label: localize(timeTaken(value)) }));
  const own = [
    ...poolFields("system.roll", ["SR6.Item.rolls", "SR6.Item.plus"], roll),
    numberField("system.roll.threshold", "SR6.Dialog.threshold", roll.threshold, "rating", true),
    ...poolFields("system.roll.opposedBy", ["SR6.Dialog.opposedBy", "SR6.Dialog.opposedPlus"], roll.opposedBy),
    selectField("system.roll.interval", "SR6.Dialog.interval", roll.interval, [
      ...localizedChoices([], "", "SR6.Dialog.oneRoll"),
      ...intervals,
    ]),
  ];
  const asCast = system instanceof ComplexFormData ? FORM_CHOICES : CAST_CHOICES;
  const kinds = CHOOSABLE.filter((kind) => !isCast(system) || kind === chooses || asCast.includes(kind));
  const switches = [
    selectField("system.chooses", "SR6.Item.chooses", chooses, localizedChoices(kinds, "SR6.Chooses", "SR6.None")),
    ...(system.hasSwitch && !isLoadable(system)
      ? [checkField("system.active", phrase("SR6.Item.active"), active)]
      : []),
  ];
  return [
    { label: "SR6.Item.roll", fields: own },
    { label: "SR6.Item.switches", fields: switches },
  ];
}
