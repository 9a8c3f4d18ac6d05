// The forms of the magical item types.

import { compact } from "es-toolkit";
import * as v from "valibot";
import type { FocusData } from "../../data/magic/focus";
import type { AdeptPowerData, CritterPowerData, MentorData } from "../../data/magic/powers";
import type { PreparationData, RitualData, SpellData } from "../../data/magic/spells";
import { localize, localizeKey } from "../../foundry/localize";
import { knowsStatus } from "../../play/statuses/register-statuses";
import { statuses } from "../../rules/character/statuses";
import { timeTaken } from "../../rules/core/clock";
import { RANGES, type Range } from "../../rules/core/range";
import { phrase } from "../../rules/core/text";
import { MENTOR_PATHS } from "../../rules/magic/item-types";
import { Spell, SPELL_CHOICE } from "../../rules/magic/spells/spell";
import {
  blankChoice,
  byLabel,
  localizedChoices,
  numberField,
  selectField,
  textField,
  type Field,
  type SelectChoice,
} from "../common/fields";
import { fieldsOf, type FieldEntry } from "../common/schema-fields";
import { TRADE_FIELDS, type GearForm } from "../gear/physical-form";
import { statusName } from "../sheets/actor/status-view";
import { poolFields } from "../sheets/item/modifier-fields";
import { labelIfRated } from "../sheets/item/rating-fields";
import type { ItemForm } from "../sheets/item/registry";
import { powerPointSources } from "./power-fields";

type SpellOrPowerData = SpellData | CritterPowerData;
type SharedEntry = FieldEntry<SpellData> & FieldEntry<CritterPowerData>;
type Row = SpellOrPowerData["statuses"][number];

/** The prefix of the control names in a spell's or power's status rows. */
const STATUS_ROW = "statusRow";

const RANGE_FIELDS = [
  ["range", "SR6.SpellRange"],
  ["subjects", { names: "SR6.Subjects", blank: "SR6.Subjects.usual" }],
  ["duration", "SR6.Duration"],
  "mana",
] as const;

function resistanceFields(system: SpellOrPowerData): Field[] {
  const { resistedBy, chooses } = system._source;
  const canChoose = chooses === "attribute" || chooses === "physical" || resistedBy.second === SPELL_CHOICE;
  const asChosen = canChoose ? [{ value: SPELL_CHOICE, label: localizeKey("SR6.MagicItem.chosenAttribute") }] : [];
  return poolFields("resistedBy", resistedBy, "opposed", asChosen);
}

function measureFields({ measure: { unit } }: SpellOrPowerData): SharedEntry[] {
  return [["measure.unit", "SR6.MeasureUnit"], unit && "measure.perHit", unit && "measure.plusMagic"];
}

/** The statuses that the user knows of, and the `chosen` one. */
function knownStatuses(chosen = ""): SelectChoice[] {
  const known = Object.keys(statuses).filter((id) => knowsStatus(id) || id === chosen);
  return [blankChoice(), ...known.map((value) => ({ value, label: statusName(value) })).sort(byLabel)];
}

function addStatusField(): Field {
  return selectField(`${STATUS_ROW}.add.id`, "SR6.MagicItem.addStatus", "", knownStatuses());
}

/** A section for each inflicted status. `levels` is what its level may be based on. With hits, it has rounds per hit. */
function statusSections({ _source: own }: SpellOrPowerData, levels: Row["level"][]): Record<string, Field[]> {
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
function readStatusRows(formData: { [STATUS_ROW]?: Record<string, Partial<Row>> }): void {
  const rows = formData[STATUS_ROW];
  if (!rows) return;
  Reflect.deleteProperty(formData, STATUS_ROW);
  const kept = Object.values(rows).filter(({ id }) => id);
  const list = kept.map(({ id, level = "", roundsPerHit = 0 }) => ({ id, level, roundsPerHit }));
  foundry.utils.setProperty(formData, "system.statuses", list);
}

export const spell: ItemForm<SpellData> = {
  ratingLabel: labelIfRated,
  fields: ({ range }) => [
    ["category", "SR6.Category"],
    ...RANGE_FIELDS,
    "drain",
    "drainPerHit",
    range !== "area" && "widens",
    "alchemical",
    "teacher",
  ],
  sections: (system) => ({
    "SR6.MagicItem.test": [...resistanceFields(system), ["threshold", "SR6.SpellThreshold"], "objects"],
    "SR6.MagicItem.effect": [
      ["damage.type", "SR6.Track"],
      system.damage.type && ["damage.element", "SR6.Element"],
      system.damage.type && "damage.direct",
      ["heals", "SR6.Heals"],
      ["cancels", { choices: knownStatuses(system.cancels) }],
      addStatusField(),
      ...measureFields(system),
    ],
    ...statusSections(system, ["hits", "magic"]),
  }),
  read: readStatusRows,
};

export const ritual: ItemForm<RitualData> = {
  fields: () => ["threshold", "hours", ["carries", "SR6.Category"], "teacher"],
  sections: () => ({
    "SR6.MagicItem.keywords": [["keywords", "SR6.Keyword"]],
    "SR6.MagicItem.effect": [
      ["outcome.rating", "SR6.RitualRating"],
      ["outcome.reach", "SR6.RitualReach"],
      ["outcome.lasts", "SR6.RitualSpan"],
      "karma",
      "minion",
    ],
  }),
};

export const preparation: GearForm<PreparationData> = {
  ratingLabel: labelIfRated,
  note: ({ spell: held }) => !v.is(Spell, held) && "SR6.MagicItem.blankPreparation",
  fields({ spell: held, made, preparation: { potency } }) {
    if (!v.is(Spell, held)) return [];
    const minutes = Math.max(0, Math.floor((game.time.worldTime - made) / 60));
    const age = minutes < 60 ? timeTaken("minute", minutes) : timeTaken("hour", Math.floor(minutes / 60));
    return [
      textField("spell", "SR6.Dialog.spell", held.name, { locked: true }),
      ["trigger", "SR6.Trigger"],
      textField("potency", "SR6.MagicItem.potencyNow", String(potency), { locked: true }),
      textField("age", "SR6.MagicItem.age", localize(age), { locked: true }),
      "disjoined",
    ];
  },
  sections: ({ spell: held }) => ({
    "SR6.MagicItem.asMade": v.is(Spell, held) && [
      "potency",
      "magic",
      "drainValue",
      held.damage && "amp",
      (held.range === "area" || held.widens) && "widen",
      "fixation",
    ],
  }),
  owning: [...TRADE_FIELDS, "equipped"],
  mods: "none",
};

export const focus: GearForm<FocusData> = {
  ratingLabel: () => "SR6.Dialog.force",
  alwaysPerRating: ["karma"],
  // If the focus has a switched modifier, the sheet already has the "active" checkbox.
  fields: ({ bonded, hasSwitch }) => [["kind", "SR6.FocusKind"], "karma", "bonded", bonded && !hasSwitch && "active"],
  owning: [...TRADE_FIELDS, "equipped"],
};

export const mentor: ItemForm<MentorData> = {
  fields: () => [["path", "SR6.Talent"]],
  modifierNeeds: () => localizedChoices(MENTOR_PATHS, "SR6.Talent"),
};

export const adeptPower: ItemForm<AdeptPowerData> = {
  ratingLabel: () => "SR6.Item.level",
  fields: (system) => [
    ["cost", { label: system.rating === null ? "SR6.Magic.powerPoints" : "SR6.MagicItem.pointsPerLevel" }],
    ["paidBy", { choices: powerPointSources(system) }],
    ["activation", "SR6.Activation"],
    ["boost", "SR6.AdeptBoost"],
  ],
  modifierNote: ({ boost }) => boost && "SR6.Modifier.boostNote",
};

/** The two fields of a value that scales with Magic. */
function scaledFields(system: CritterPowerData, path: "damage" | `ratings.${Range}`, label: string): Field[] {
  return fieldsOf(system, [`attack.${path}.times`, `attack.${path}.plus`]).map((field, index) => ({
    ...field,
    label: localizeKey(index === 0 ? "SR6.MagicItem.timesMagic" : "SR6.MagicItem.plus", { label: phrase(label) }),
  }));
}

function statusLevelsOf({ toxin, attack, isCast }: CritterPowerData): Row["level"][] | false {
  if (toxin.enabled) return ["magic"];
  return attack.kind ? ["magic", "damage"] : isCast && ["hits", "magic"];
}

export const critterPower: ItemForm<CritterPowerData> = {
  fields: ({ isCast, mana }) => [
    ["activation", "SR6.Activation"],
    ...RANGE_FIELDS,
    isCast && !mana && "living",
    ["attack.kind", "SR6.PowerAttack"],
    "toxin.enabled",
    "optional",
    "innate",
  ],
  sections(system) {
    const { attack, toxin, test, isCast } = system;
    // With "None", a toxin deals no damage, and an attack deals Physical damage.
    const damageType = ["attack.damage.type", "SR6.Track"] as const;
    const levels = statusLevelsOf(system);
    return {
      "SR6.Item.attack": attack.kind && [
        ...poolFields("test", test, "own"),
        ...scaledFields(system, "damage", "SR6.Sheet.damage"),
        damageType,
        ["attack.damage.element", "SR6.Element"],
        !toxin.enabled && addStatusField(),
      ],
      "SR6.Target.attackRating":
        attack.kind && RANGES.flatMap((range) => scaledFields(system, `ratings.${range}`, `SR6.Range.${range}`)),
      "SR6.Browser.toxin": toxin.enabled && ["toxin.speed", !attack.kind && damageType, addStatusField()],
      "SR6.MagicItem.test": isCast && [...poolFields("test", test, "own"), ...resistanceFields(system)],
      "SR6.MagicItem.effect": isCast && [...measureFields(system), addStatusField()],
      ...(levels && statusSections(system, levels)),
    };
  },
  read: readStatusRows,
};
