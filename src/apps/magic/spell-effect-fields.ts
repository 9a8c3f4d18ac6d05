// The fields that spells and critter powers share: range and duration, the resistance test, and the statuses that they
// inflict.

import { CritterPowerData } from "../../data/magic/powers";
import { SpellData } from "../../data/magic/spells";
import { localize } from "../../foundry/localize";
import { knowsStatus } from "../../play/statuses/register-statuses";
import { ATTRIBUTES } from "../../rules/character/attributes";
import { SKILLS } from "../../rules/character/skills";
import { statuses } from "../../rules/character/statuses";
import { phrase } from "../../rules/core/text";
import {
  SPELL_CHOICE,
  SPELL_DURATIONS,
  SPELL_MEASURE_UNITS,
  SPELL_RANGES,
  SPELL_SUBJECT_LIMITS,
} from "../../rules/magic/spells/spell";
import { statusName } from "../combat/ammo-explosive-toxin-fields";
import {
  checkField,
  localizedChoices,
  numberField,
  selectField,
  type Field,
  type FieldSection,
  type SelectChoice,
} from "../common/fields";

type SpellOrPowerData = SpellData | CritterPowerData;
type Row = SpellOrPowerData["statuses"][number];

/** The prefix of the control names in a spell's or power's status rows. */
export const STATUS_ROW = "statusRow";

/** A section with the fields that are not `false`, or no section if none is left. */
export function section(label: string, fields: (Field | false)[]): FieldSection[] {
  const applying = fields.filter((field) => field !== false);
  return applying.length > 0 ? [{ label, fields: applying }] : [];
}

/** The selects for the two halves of a dice pool that is stored at `path`. */
export function poolFields(
  path: string,
  labels: [string, string],
  { first, second }: Record<"first" | "second", string>,
  more: SelectChoice[] = [],
): Field[] {
  const attributes = localizedChoices(ATTRIBUTES, "SR6.Attribute", "SR6.None");
  return [
    selectField(`${path}.first`, labels[0], first, [...attributes, ...localizedChoices(SKILLS, "SR6.Skill")]),
    selectField(`${path}.second`, labels[1], second, [...attributes, ...more]),
  ];
}

export function rangeAndDurationFields({ _source: own }: SpellOrPowerData): Field[] {
  const subjects = localizedChoices(SPELL_SUBJECT_LIMITS, "SR6.Subjects", "SR6.Subjects.usual");
  return [
    selectField("system.range", "SR6.Dialog.range", own.range, localizedChoices(SPELL_RANGES, "SR6.SpellRange")),
    selectField("system.subjects", "SR6.MagicItem.subjects", own.subjects, subjects),
    selectField(
      "system.duration",
      "SR6.Item.duration",
      own.duration,
      localizedChoices(SPELL_DURATIONS, "SR6.Duration"),
    ),
    checkField("system.mana", phrase("SR6.MagicItem.mana"), own.mana),
  ];
}

export function resistanceFields({ _source: { resistedBy, chooses } }: SpellOrPowerData): Field[] {
  const canChoose = chooses === "attribute" || chooses === "physical" || resistedBy.second === SPELL_CHOICE;
  const asChosen = canChoose ? [{ value: SPELL_CHOICE, label: localize(phrase("SR6.MagicItem.chosenAttribute")) }] : [];
  return poolFields("system.resistedBy", ["SR6.Dialog.opposedBy", "SR6.Dialog.opposedPlus"], resistedBy, asChosen);
}

export function measureFields({ _source: { measure } }: SpellOrPowerData): Field[] {
  const units = localizedChoices(SPELL_MEASURE_UNITS, "SR6.MeasureUnit", "SR6.None");
  const unit = selectField("system.measure.unit", "SR6.MagicItem.measure", measure.unit, units);
  if (!measure.unit) return [unit];
  return [
    unit,
    numberField("system.measure.perHit", "SR6.MagicItem.perHit", measure.perHit, "duration"),
    checkField("system.measure.plusMagic", phrase("SR6.MagicItem.plusMagic"), measure.plusMagic),
  ];
}

export function statusField(name: string, label: string, value: string): Field {
  const known = Object.keys(statuses)
    .filter((id) => knowsStatus(id) || id === value)
    .map((id) => ({ value: id, label: statusName(id) }))
    .sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
  return selectField(name, label, value, [...localizedChoices([], "", "SR6.None"), ...known]);
}

export function addStatusField(): Field {
  return statusField(`${STATUS_ROW}.add.id`, "SR6.MagicItem.addStatus", "");
}

/**
 * One section for each status that is inflicted. `levels` lists what a status's level may be based on. The rounds-per-hit
 * field is shown only if that includes hits.
 */
export function statusSections({ _source: own }: SpellOrPowerData, levels: Row["level"][]): FieldSection[] {
  return own.statuses.flatMap(({ id, level, roundsPerHit }, index) => {
    const name = `${STATUS_ROW}.${index}`;
    const offered = localizedChoices([...new Set([...levels, level])], "SR6.StatusLevel", "SR6.None");
    return section("SR6.MagicItem.leaves", [
      statusField(`${name}.id`, "TYPES.Item.status", id),
      selectField(`${name}.level`, "SR6.MagicItem.statusLevel", level, offered),
      levels.includes("hits") && numberField(`${name}.roundsPerHit`, "SR6.MagicItem.roundsPerHit", roundsPerHit),
    ]);
  });
}

export type StatusRows = Record<string, Partial<Row>>;

/** Reads the statuses back from their controls. A row that is set to "None" is removed. */
export function readStatusRows(rows: StatusRows): Row[] {
  return Object.values(rows).flatMap(({ id, level = "", roundsPerHit = 0 }) => (id ? { id, level, roundsPerHit } : []));
}
