// The fields of adept and critter powers.

import { FocusData } from "../../data/magic/focus";
import type { AdeptPowerData, CritterPowerData } from "../../data/magic/powers";
import { localize } from "../../foundry/localize";
import { TRACKS } from "../../rules/character/monitors";
import { ELEMENTS } from "../../rules/combat/weapon";
import { RANGES } from "../../rules/core/range";
import { phrase } from "../../rules/core/text";
import { ADEPT_BOOST_KINDS, PAID_BY_MENTOR, POWER_ATTACK_KINDS } from "../../rules/magic/item-types";
import type { MagicFormula } from "../../rules/magic/power-attacks";
import { ACTIVATIONS } from "../../rules/magic/spells/spell";
import {
  checkField,
  localizedChoices,
  numberField,
  selectField,
  type Field,
  type FieldSection,
  type SelectChoice,
} from "../common/fields";
import {
  addStatusField,
  measureFields,
  poolFields,
  rangeAndDurationFields,
  resistanceFields,
  section,
  statusSections,
} from "./spell-effect-fields";

function activationField(activation: string): Field {
  const choices = localizedChoices(ACTIVATIONS, "SR6.Activation");
  return selectField("system.activation", "SR6.MagicItem.activation", activation, choices);
}

export function powerPointSources({ parent: { actor }, paidBy }: AdeptPowerData): SelectChoice[] {
  const foci = actor?.items.filter(({ system }) => system instanceof FocusData && system.kind === "qi") ?? [];
  const known = [
    { value: "", label: localize(phrase("SR6.MagicItem.ownPoints")) },
    { value: PAID_BY_MENTOR, label: localize(phrase("TYPES.Item.mentor")) },
    ...foci.map(({ id, name }) => ({ value: id ?? "", label: name })),
  ];
  const isGone = !known.some(({ value }) => value === paidBy);
  return isGone ? [...known, { value: paidBy, label: localize(phrase("SR6.MagicItem.focusGone")) }] : known;
}

export function adeptSections(system: AdeptPowerData): FieldSection[] {
  const { cost, rating, activation, boost, paidBy } = system._source;
  const price = rating === null ? "SR6.Magic.powerPoints" : "SR6.MagicItem.pointsPerLevel";
  return section("TYPES.Item.adeptPower", [
    numberField("system.cost", price, cost, "essence"),
    selectField("system.paidBy", "SR6.MagicItem.paidBy", paidBy, powerPointSources(system)),
    activationField(activation),
    selectField(
      "system.boost",
      "SR6.MagicItem.boost",
      boost,
      localizedChoices(ADEPT_BOOST_KINDS, "SR6.AdeptBoost", "SR6.None"),
    ),
  ]);
}

function scaledFields(path: string, label: string, { times, plus }: MagicFormula): Field[] {
  const worded = (key: string): string => localize(phrase(key, { label: phrase(label) }));
  return [
    { ...numberField(`${path}.times`, label, times, "essence"), label: worded("SR6.MagicItem.timesMagic") },
    { ...numberField(`${path}.plus`, label, plus, "modifier"), label: worded("SR6.MagicItem.plus") },
  ];
}

function testFields({ _source: { test } }: CritterPowerData): Field[] {
  return poolFields("system.test", ["SR6.Item.rolls", "SR6.Item.plus"], test);
}

/** The select for a power's damage type. With "None", a toxin deals no damage, and an attack deals Physical damage. */
function damageTypeField({ _source: { attack } }: CritterPowerData): Field {
  const choices = localizedChoices(TRACKS, "SR6.Track", "SR6.None");
  return selectField("system.attack.damage.type", "SR6.Item.damageType", attack.damage.type, choices);
}

function attackSections(system: CritterPowerData): FieldSection[] {
  const { attack, toxin } = system._source;
  const elements = localizedChoices(ELEMENTS, "SR6.Element", "SR6.None");
  return [
    ...section("SR6.Item.attack", [
      ...testFields(system),
      ...scaledFields("system.attack.damage", "SR6.Sheet.damage", attack.damage),
      damageTypeField(system),
      selectField("system.attack.damage.element", "SR6.Item.element", attack.damage.element, elements),
      !toxin.enabled && addStatusField(),
    ]),
    ...section(
      "SR6.Target.attackRating",
      RANGES.flatMap((range) =>
        scaledFields(`system.attack.ratings.${range}`, `SR6.Range.${range}`, attack.ratings[range]),
      ),
    ),
    ...(toxin.enabled ? [] : statusSections(system, ["magic", "damage"])),
  ];
}

function toxinSections(system: CritterPowerData): FieldSection[] {
  const { attack, toxin } = system._source;
  return [
    ...section("SR6.Browser.toxin", [
      numberField("system.toxin.speed", "SR6.Item.speed", toxin.speed, "count"),
      !attack.kind && damageTypeField(system),
      addStatusField(),
    ]),
    ...statusSections(system, ["magic"]),
  ];
}

function effectSections(system: CritterPowerData): FieldSection[] {
  return [
    ...section("SR6.MagicItem.test", [...testFields(system), ...resistanceFields(system)]),
    ...section("SR6.MagicItem.effect", [...measureFields(system), addStatusField()]),
    ...statusSections(system, ["hits", "magic"]),
  ];
}

export function critterSections(system: CritterPowerData): FieldSection[] {
  const { activation, attack, toxin, mana, living, optional, innate, roll } = system._source;
  const kinds = localizedChoices(POWER_ATTACK_KINDS, "SR6.PowerAttack", "SR6.None");
  // A power with an attack, a toxin or a roll of its own has no spell-like effect.
  const hasEffect = activation !== "passive" && !attack.kind && !toxin.enabled && !roll.first;
  return [
    ...section("TYPES.Item.critterPower", [
      activationField(activation),
      ...rangeAndDurationFields(system),
      hasEffect && !mana && checkField("system.living", phrase("SR6.MagicItem.living"), living),
      selectField("system.attack.kind", "SR6.Item.attack", attack.kind, kinds),
      checkField("system.toxin.enabled", phrase("SR6.MagicItem.toxin"), toxin.enabled),
      checkField("system.optional", phrase("SR6.MagicItem.optional"), optional),
      checkField("system.innate", phrase("SR6.MagicItem.innate"), innate),
    ]),
    ...(attack.kind ? attackSections(system) : []),
    ...(toxin.enabled ? toxinSections(system) : []),
    ...(hasEffect ? effectSections(system) : []),
  ];
}
