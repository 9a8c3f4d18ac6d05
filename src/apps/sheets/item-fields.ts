// The fields of an item sheet. They hold what is stored, never what a rating or an effect has made of it.

import { ARMOR_SLOTS, ArmorData } from "../../data/items/armor";
import { isPhysical, LEGALITIES, THIS_ITEM, type ItemData, type PhysicalData } from "../../data/items/common";
import { ToxinData } from "../../data/items/munitions";
import { LanguageData } from "../../data/items/simple";
import { PAYLOADS, RATING_ATTRIBUTES, WeaponData } from "../../data/items/weapon";
import { localize } from "../../foundry/localize";
import { ATTRIBUTES } from "../../rules/character/attributes";
import { TRACKS } from "../../rules/character/monitors";
import { SKILLS } from "../../rules/character/skills";
import { ATTRIBUTE_TESTS } from "../../rules/character/test";
import { AMMO_TYPES } from "../../rules/combat/ammunition";
import { ELEMENTS, FEEDS, FIRING_MODES, WEAPON_KINDS } from "../../rules/combat/weapon";
import { LANGUAGE_LEVELS } from "../../rules/exchange/tests";
import { ROLL_TARGETS } from "../../rules/modifiers";
import { RANGES } from "../../rules/range";
import { phrase } from "../../rules/text";
import { checkField, choicesOf, numberField, selectField, textField, type Choice, type Field } from "../fields";
import { munitionSections, type Section } from "./munition-fields";
import { specializationName, suggestionsFor } from "./specializations";

const STANDING_TARGETS = [
  "defenseRating",
  "initiative",
  "initiativeDice",
  "physicalMonitor",
  "stunMonitor",
  "overflow",
  "woundModifier",
  "essence",
  "noEdge",
  "astralPerception",
  "ambidextrous",
];

function weaponSections({ _source: own }: WeaponData): Section[] {
  return [
    {
      label: "SR6.Item.attack",
      fields: [
        selectField("system.kind", "SR6.Item.kind", own.kind, choicesOf(WEAPON_KINDS, "SR6.WeaponKind")),
        selectField("system.skill", "SR6.Item.skill", own.skill, choicesOf(SKILLS, "SR6.Skill")),
        textField("system.specialization", "SR6.Dialog.specialization", specializationName(own.specialization), {
          suggestions: suggestionsFor(own.skill),
        }),
        numberField("system.damage.value", "SR6.Target.damage", own.damage.value, "rating", true),
        selectField("system.damage.type", "SR6.Item.damageType", own.damage.type, choicesOf(TRACKS, "SR6.Track")),
        selectField(
          "system.damage.element",
          "SR6.Item.element",
          own.damage.element,
          choicesOf(ELEMENTS, "SR6.Element", "SR6.None"),
        ),
      ],
    },
    {
      label: "SR6.Target.attackRating",
      fields: [
        ...RANGES.map((range) =>
          numberField(`system.attackRatings.${range}`, `SR6.Range.${range}`, own.attackRatings[range], "rating", true),
        ),
        selectField(
          "system.ratingAttribute",
          "SR6.Item.ratingAttribute",
          own.ratingAttribute,
          choicesOf(RATING_ATTRIBUTES, "SR6.Attribute", "SR6.None"),
        ),
        numberField("system.maxRange", "SR6.Item.maxRange", own.maxRange, "distance", true),
      ],
    },
    {
      label: "SR6.Item.ammunition",
      fields: [
        numberField("system.ammo.value", "SR6.Item.loaded", own.ammo.value, "count"),
        numberField("system.ammo.max", "SR6.Item.holds", own.ammo.max, "count"),
        selectField("system.ammo.feed", "SR6.Item.feed", own.ammo.feed, choicesOf(FEEDS, "SR6.Feed", "SR6.None")),
        selectField("system.ammo.type", "SR6.Item.ammoType", own.ammo.type, choicesOf(AMMO_TYPES, "SR6.Ammo")),
        selectField("system.payload", "SR6.Item.payload", own.payload, choicesOf(PAYLOADS, "SR6.Payload", "SR6.None")),
        textField("system.category", "SR6.Item.category", own.category),
        ...FIRING_MODES.map((mode) =>
          checkField(`ticked.modes.${mode}`, phrase(`SR6.Mode.${mode}`), own.modes.includes(mode)),
        ),
      ],
    },
  ];
}

function ownSections(system: ItemData): Section[] {
  if (system instanceof WeaponData) return weaponSections(system);
  if (system instanceof LanguageData) {
    const level = selectField(
      "system.level",
      "SR6.Item.level",
      system._source.level,
      choicesOf(LANGUAGE_LEVELS, "SR6.Level"),
    );
    return [{ label: "TYPES.Item.language", fields: [level] }];
  }
  if (!(system instanceof ArmorData)) return munitionSections(system);
  const { slot, defenseRating, capacity } = system._source;
  const fields = [
    numberField("system.defenseRating", "SR6.Target.defenseRating", defenseRating),
    selectField("system.slot", "SR6.Item.slot", slot, choicesOf(ARMOR_SLOTS, "SR6.Slot")),
    numberField("system.capacity", "SR6.Item.capacity", capacity),
  ];
  return [{ label: "TYPES.Item.armor", fields }];
}

function owningSection({ _source: own }: PhysicalData): Section {
  const fields = [
    numberField("system.quantity", "SR6.Item.quantity", own.quantity, "count"),
    numberField("system.price", "SR6.Item.price", own.price, "price"),
    numberField("system.availability", "SR6.Item.availability", own.availability),
    selectField("system.legality", "SR6.Item.legality", own.legality, choicesOf(LEGALITIES, "SR6.Legality")),
    checkField("system.equipped", phrase("SR6.Item.equipped"), own.equipped),
    checkField("system.wireless", phrase("SR6.Item.wireless"), own.wireless),
  ];
  return { label: "SR6.Item.owning", fields };
}

export function sectionsOf(system: ItemData): Section[] {
  const { rating, ratingTable, source, reminder } = system._source;
  const general = [
    numberField("system.rating", "SR6.Item.rating", rating, "rating", true),
    textField("system.source.book", "SR6.Item.book", source.book),
    numberField("system.source.page", "SR6.Item.page", source.page, "count", true),
    textField("system.reminder", "SR6.Item.reminder", reminder, { wide: true }),
  ];
  // A figure that follows the rating is shown as it comes out, and is not edited.
  const rated = (field: Field): Field =>
    ratingTable.some(({ path }) => field.name === `system.${path}`)
      ? { ...field, value: Number(foundry.utils.getProperty({ system }, field.name)), locked: true }
      : field;
  return [
    ...ownSections(system),
    ...(isPhysical(system) ? [owningSection(system)] : []),
    { label: "SR6.Item.general", fields: general },
  ].map(({ label, fields }) => ({ label, fields: fields.map(rated) }));
}

/** A choice for each of the ids, worded as `key` says. */
function prefixed(prefix: string, ids: readonly string[], names: string, key: string): Choice[] {
  return ids.map((id) => ({
    value: `${prefix}.${id}`,
    label: localize(phrase(key, { name: phrase(`${names}.${id}`) })),
  }));
}

export function modifierFields(system: ItemData): { id: string; fields: Field[] }[] {
  const targets = [
    ...choicesOf([...ROLL_TARGETS, ...STANDING_TARGETS], "SR6.Target"),
    ...prefixed("attribute", ATTRIBUTES, "SR6.Attribute", "SR6.Modifier.attribute"),
    ...prefixed("skill", SKILLS, "SR6.Skill", "SR6.Modifier.skill"),
    ...prefixed("maximum", ATTRIBUTES, "SR6.Attribute", "SR6.Modifier.maximum"),
    ...prefixed("maximum", SKILLS, "SR6.Skill", "SR6.Modifier.maximum"),
  ];
  const occasions = [
    ...choicesOf([THIS_ITEM, "resistance", "attack"], "SR6.On", "SR6.On.any"),
    ...prefixed("attack", ["melee", "ranged", "unarmed"], "SR6.On", "SR6.Modifier.plain"),
    ...prefixed("test", Object.keys(ATTRIBUTE_TESTS), "SR6.Test", "SR6.Modifier.plain"),
    ...prefixed("skill", SKILLS, "SR6.Skill", "SR6.Modifier.plain"),
    ...prefixed("attribute", ATTRIBUTES, "SR6.Attribute", "SR6.Modifier.using"),
  ];
  return Object.entries(system._source.modifiers).map(([id, own]) => {
    const name = `system.modifiers.${id}`;
    const onRoll = ROLL_TARGETS.includes(own.target);
    const fields = [
      selectField(`${name}.target`, "SR6.Modifier.target", own.target, targets),
      numberField(`${name}.value`, "SR6.Modifier.value", own.value, own.target === "essence" ? "amount" : "modifier"),
      textField(`${name}.group`, "SR6.Modifier.group", own.group),
      onRoll && selectField(`${name}.on`, "SR6.Modifier.on", own.on, occasions),
      onRoll && textField(`${name}.situation`, "SR6.Modifier.situation", own.situation),
      onRoll && own.situation !== "" && checkField(`${name}.assumed`, phrase("SR6.Modifier.assumed"), own.assumed),
      checkField(`${name}.perRating`, phrase("SR6.Modifier.perRating"), own.perRating),
      system instanceof ToxinData && checkField(`${name}.crash`, phrase("SR6.Modifier.crash"), own.crash),
      isPhysical(system) && checkField(`${name}.wireless`, phrase("SR6.Modifier.wireless"), own.wireless),
    ];
    return { id, fields: fields.filter((field) => field !== false) };
  });
}
