// The fields that spells and critter powers share: range and duration, the resistance test, and the statuses that they
// inflict.

import { compact } from "es-toolkit";
import type { CritterPowerData } from "../../data/magic/powers";
import type { SpellData } from "../../data/magic/spells";
import { localize } from "../../foundry/localize";
import { knowsStatus } from "../../play/statuses/register-statuses";
import { statuses } from "../../rules/character/statuses";
import { phrase } from "../../rules/core/text";
import { SPELL_CHOICE } from "../../rules/magic/spells/spell";
import {
  blankChoice,
  byLabel,
  localizedChoices,
  numberField,
  selectField,
  type Field,
  type SelectChoice,
} from "../common/fields";
import type { FieldEntry } from "../common/schema-fields";
import { statusName } from "../sheets/actor/status-view";
import { poolFields } from "../sheets/item/modifier-fields";

type SpellOrPowerData = SpellData | CritterPowerData;
type Entry = FieldEntry<SpellData> & FieldEntry<CritterPowerData>;
type Row = SpellOrPowerData["statuses"][number];

/** The prefix of the control names in a spell's or power's status rows. */
const STATUS_ROW = "statusRow";

export const RANGE_FIELDS = [
  ["range", "SR6.SpellRange"],
  ["subjects", { names: "SR6.Subjects", blank: "SR6.Subjects.usual" }],
  ["duration", "SR6.Duration"],
  "mana",
] as const;

export function resistanceFields(system: SpellOrPowerData): Field[] {
  const { resistedBy, chooses } = system._source;
  const canChoose = chooses === "attribute" || chooses === "physical" || resistedBy.second === SPELL_CHOICE;
  const asChosen = canChoose ? [{ value: SPELL_CHOICE, label: localize(phrase("SR6.MagicItem.chosenAttribute")) }] : [];
  return poolFields("resistedBy", resistedBy, "opposed", asChosen);
}

export function measureFields({ measure: { unit } }: SpellOrPowerData): Entry[] {
  return [["measure.unit", "SR6.MeasureUnit"], unit && "measure.perHit", unit && "measure.plusMagic"];
}

/** The statuses that the user knows of, and the `chosen` one. */
export function knownStatuses(chosen = ""): SelectChoice[] {
  const known = Object.keys(statuses).filter((id) => knowsStatus(id) || id === chosen);
  return [blankChoice(), ...known.map((value) => ({ value, label: statusName(value) })).sort(byLabel)];
}

export function addStatusField(): Field {
  return selectField(`${STATUS_ROW}.add.id`, "SR6.MagicItem.addStatus", "", knownStatuses());
}

/**
 * One section for each status that is inflicted. `levels` lists what a status's level may be based on. The rounds-per-hit
 * field is shown only if that includes hits.
 */
export function statusSections({ _source: own }: SpellOrPowerData, levels: Row["level"][]): Record<string, Field[]> {
  const sections = own.statuses.map(({ id, level, roundsPerHit }, index): [string, Field[]] => {
    const name = `${STATUS_ROW}.${index}`;
    const offered = localizedChoices([...new Set([...levels, level])], "SR6.StatusLevel", "SR6.None");
    const fields = compact([
      selectField(`${name}.id`, "TYPES.Item.status", id, knownStatuses(id)),
      selectField(`${name}.level`, "SR6.MagicItem.statusLevel", level, offered),
      levels.includes("hits") && numberField(`${name}.roundsPerHit`, "SR6.MagicItem.roundsPerHit", roundsPerHit),
    ]);
    return [`SR6.MagicItem.leaves ${index}`, fields];
  });
  return Object.fromEntries(sections);
}

/** Reads the statuses back from their controls. A row that is set to "None" is removed. */
export function readStatusRows(formData: { [STATUS_ROW]?: Record<string, Partial<Row>> }): void {
  const rows = formData[STATUS_ROW];
  if (!rows) return;
  Reflect.deleteProperty(formData, STATUS_ROW);
  const list = Object.values(rows).flatMap(({ id, level = "", roundsPerHit = 0 }) =>
    id ? { id, level, roundsPerHit } : [],
  );
  foundry.utils.setProperty(formData, "system.statuses", list);
}
