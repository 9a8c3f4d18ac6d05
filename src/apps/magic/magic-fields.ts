// The fields of the magical item types.

import type { ItemData } from "../../data/items/common";
import { FocusData } from "../../data/magic/focus";
import { MentorData, MetamagicData } from "../../data/magic/mentor-metamagic";
import { AdeptPowerData, CritterPowerData } from "../../data/magic/powers";
import { PreparationData, RitualData, SpellData } from "../../data/magic/spells";
import { DeviceData } from "../../data/matrix/device";
import { FileData } from "../../data/matrix/file";
import { ComplexFormData } from "../../data/matrix/resonance";
import { localize } from "../../foundry/localize";
import { TRACKS } from "../../rules/character/monitors";
import { ELEMENTS } from "../../rules/combat/weapon";
import { timeTaken } from "../../rules/core/clock";
import { phrase } from "../../rules/core/text";
import { PREPARATION_TRIGGERS } from "../../rules/magic/enchanting/preparation";
import { MENTOR_PATHS } from "../../rules/magic/item-types";
import { FOCUS_KINDS } from "../../rules/magic/magic-state";
import { RITUAL_DURATIONS, RITUAL_KEYWORDS, RITUAL_RATINGS, RITUAL_REACHES } from "../../rules/magic/spells/ritual";
import { SPELL_CATEGORIES, SPELL_HEALING_TYPES, SPELL_THRESHOLDS } from "../../rules/magic/spells/spell";
import {
  checkboxListFields,
  checkField,
  localizedChoices,
  numberField,
  selectField,
  textField,
  type Field,
  type FieldSection,
} from "../common/fields";
import { spellIn } from "./magic-summary";
import { adeptSections, critterSections } from "./power-fields";
import {
  addStatusField,
  measureFields,
  rangeAndDurationFields,
  resistanceFields,
  section,
  statusField,
  statusSections,
} from "./spell-effect-fields";

/** A select that may be left at "None". */
function optionalField(name: string, label: string, value: string, ids: readonly string[], names: string): Field {
  return selectField(name, label, value, localizedChoices(ids, names, "SR6.None"));
}

function spellSections(system: SpellData): FieldSection[] {
  const own = system._source;
  const { type, element, direct } = own.damage;
  return [
    ...section("TYPES.Item.spell", [
      selectField(
        "system.category",
        "SR6.Item.category",
        own.category,
        localizedChoices(SPELL_CATEGORIES, "SR6.Category"),
      ),
      ...rangeAndDurationFields(system),
      numberField("system.drain", "SR6.Magic.drain", own.drain),
      checkField("system.drainPerHit", phrase("SR6.MagicItem.drainPerHit"), own.drainPerHit),
      own.range !== "area" && checkField("system.widens", phrase("SR6.MagicItem.widens"), own.widens),
      checkField("system.alchemical", phrase("SR6.MagicItem.alchemical"), own.alchemical),
      textField("system.teacher", "SR6.Dialog.teacher", own.teacher),
    ]),
    ...section("SR6.MagicItem.test", [
      ...resistanceFields(system),
      optionalField("system.threshold", "SR6.Dialog.threshold", own.threshold, SPELL_THRESHOLDS, "SR6.SpellThreshold"),
      checkField("system.objects", phrase("SR6.MagicItem.objects"), own.objects),
    ]),
    ...section("SR6.MagicItem.effect", [
      optionalField("system.damage.type", "SR6.Item.damageType", type, TRACKS, "SR6.Track"),
      type !== "" && optionalField("system.damage.element", "SR6.Item.element", element, ELEMENTS, "SR6.Element"),
      type !== "" && checkField("system.damage.direct", phrase("SR6.MagicItem.direct"), direct),
      optionalField("system.heals", "SR6.MagicItem.heals", own.heals, SPELL_HEALING_TYPES, "SR6.Heals"),
      statusField("system.cancels", "SR6.MagicItem.cancels", own.cancels),
      addStatusField(),
      ...measureFields(system),
    ]),
    ...statusSections(system, ["hits", "magic"]),
  ];
}

function ritualSections({ _source: own }: RitualData): FieldSection[] {
  const { rating, reach, lasts } = own.outcome;
  return [
    ...section("TYPES.Item.ritual", [
      numberField("system.threshold", "SR6.Dialog.threshold", own.threshold),
      numberField("system.hours", "SR6.MagicItem.hours", own.hours),
      optionalField("system.carries", "SR6.MagicItem.carries", own.carries, SPELL_CATEGORIES, "SR6.Category"),
      textField("system.teacher", "SR6.Dialog.teacher", own.teacher),
    ]),
    ...section("SR6.MagicItem.keywords", checkboxListFields("keywords", RITUAL_KEYWORDS, "SR6.Keyword", own.keywords)),
    ...section("SR6.MagicItem.effect", [
      optionalField("system.outcome.rating", "SR6.MagicItem.itsRating", rating, RITUAL_RATINGS, "SR6.RitualRating"),
      optionalField("system.outcome.reach", "SR6.MagicItem.reach", reach, RITUAL_REACHES, "SR6.RitualReach"),
      optionalField("system.outcome.lasts", "SR6.MagicItem.lasts", lasts, RITUAL_DURATIONS, "SR6.RitualSpan"),
      numberField("system.karma", "SR6.MagicItem.permanence", own.karma),
      textField("system.minion", "SR6.MagicItem.minion", own.minion),
    ]),
  ];
}

function preparationSections(system: PreparationData): FieldSection[] {
  const own = system._source;
  const spell = spellIn(system);
  if (!spell) return [];
  const minutes = Math.max(0, Math.floor((game.time.worldTime - own.made) / 60));
  const age = minutes < 60 ? timeTaken("minute", minutes) : timeTaken("hour", Math.floor(minutes / 60));
  return [
    ...section("TYPES.Item.preparation", [
      textField("spell", "SR6.Dialog.spell", spell.name, { locked: true }),
      selectField(
        "system.trigger",
        "SR6.Dialog.trigger",
        own.trigger,
        localizedChoices(PREPARATION_TRIGGERS, "SR6.Trigger"),
      ),
      textField("potency", "SR6.MagicItem.potencyNow", String(system.preparation.potency), { locked: true }),
      textField("age", "SR6.MagicItem.age", localize(age), { locked: true }),
      numberField("system.disjoined", "SR6.MagicItem.disjoined", own.disjoined),
    ]),
    ...section("SR6.MagicItem.asMade", [
      numberField("system.potency", "SR6.Item.potency", own.potency),
      numberField("system.magic", "SR6.Attribute.magic", own.magic),
      numberField("system.drainValue", "SR6.Magic.drain", own.drainValue),
      spell.damage !== null && numberField("system.amp", "SR6.Dialog.amp", own.amp),
      (spell.range === "area" || !!spell.widens) && numberField("system.widen", "SR6.Dialog.widen", own.widen),
      numberField("system.fixation", "SR6.Target.fixation", own.fixation),
    ]),
  ];
}

function focusSections({ _source: own, hasSwitch }: FocusData): FieldSection[] {
  return section("TYPES.Item.focus", [
    selectField("system.kind", "SR6.Item.kind", own.kind, localizedChoices(FOCUS_KINDS, "SR6.FocusKind")),
    numberField("system.karma", "SR6.MagicItem.bondingKarma", own.karma),
    checkField("system.bonded", phrase("SR6.MagicItem.bonded"), own.bonded),
    // If the focus has a switched modifier, the sheet already has this checkbox.
    own.bonded && !hasSwitch && checkField("system.active", phrase("SR6.Item.active"), own.active),
  ]);
}

export function magicSections(system: ItemData): FieldSection[] {
  if (system instanceof SpellData) return spellSections(system);
  if (system instanceof RitualData) return ritualSections(system);
  if (system instanceof PreparationData) return preparationSections(system);
  if (system instanceof AdeptPowerData) return adeptSections(system);
  if (system instanceof CritterPowerData) return critterSections(system);
  if (system instanceof FocusData) return focusSections(system);
  if (system instanceof MentorData) {
    const path = selectField(
      "system.path",
      "SR6.MagicItem.path",
      system.path,
      localizedChoices(MENTOR_PATHS, "SR6.Talent"),
    );
    return section("TYPES.Item.mentor", [path]);
  }
  if (!(system instanceof MetamagicData)) return [];
  return section("TYPES.Item.metamagic", [
    checkField("system.adeptsOnly", phrase("SR6.MagicItem.adeptsOnly"), system.adeptsOnly),
    checkField("system.repeats", phrase("SR6.MagicItem.repeats"), system.repeats),
  ]);
}

/** The language key for an item's rating field, such as Force for a focus. Undefined if the item has no use for a rating. */
export function ratingLabel(system: ItemData): string | undefined {
  if (system instanceof FocusData) return "SR6.Dialog.force";
  if (system instanceof AdeptPowerData) return "SR6.Item.level";
  const isUnrated = [SpellData, PreparationData, ComplexFormData, FileData].some((type) => system instanceof type);
  // A device that carries a persona uses its Device Rating, and a second rating field would be mistaken for that.
  const carriesPersona = system instanceof DeviceData && system.kind !== "other";
  return (isUnrated || carriesPersona) && system.rating === null ? undefined : "SR6.Item.rating";
}
