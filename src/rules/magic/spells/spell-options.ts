// The options of casting a spell, or of using a preparation or a power.

import { pickBy } from "es-toolkit";
import type { ActionContext } from "../../actions/action";
import {
  checkboxesOption,
  checkboxOption,
  labelledChoices,
  numberOption,
  oneOfOption,
  PROMINENT,
  selectOption,
} from "../../actions/options";
import { RARE_THRESHOLD, sharedOptions, type OptionValues } from "../../actions/roll-options";
import type { Character } from "../../character/character";
import { TRACKS } from "../../character/monitors";
import { partIf, type Part } from "../../core/breakdown";
import { phrase, refusalsFor, type Text } from "../../core/text";
import { keysOf } from "../../util/lists";
import { CENTERING_OPTION, WARD_OPTION } from "../magic-action";
import { catchesAll, type Spell } from "./spell";

/** Object resistance, by how highly processed the object is. */
export const OBJECT_RESISTANCE = { natural: 3, lowTech: 6, highTech: 9, processed: 15 };

const OBJECT_CHOICES = labelledChoices(keysOf(OBJECT_RESISTANCE), "SR6.Object");
export const OBJECT_OPTION = selectOption("SR6.Dialog.object", { choices: OBJECT_CHOICES, prominent: "whenSet" });

const SPELL_OPTIONS = {
  choice: selectOption("SR6.Option.affectedAttribute", PROMINENT),
  object: OBJECT_OPTION,
  amp: numberOption("SR6.Dialog.amp", "rating", PROMINENT),
  widen: numberOption("SR6.Dialog.widen", "rating", PROMINENT),
  /** A cap on the hits of a spell for which each hit adds drain. */
  most: numberOption("SR6.Dialog.most", "rating", PROMINENT),
  ...sharedOptions("area"),
  track: oneOfOption("SR6.Dialog.track", TRACKS, "SR6.Track", PROMINENT),
  ...RARE_THRESHOLD,
  shift: checkboxOption("SR6.Dialog.shift"),
  aimedOnly: checkboxOption("SR6.Dialog.aimedOnly"),
  willing: checkboxOption("SR6.Dialog.willing", PROMINENT),
  centering: CENTERING_OPTION,
  shaping: numberOption("SR6.Dialog.shaping", "shaping"),
  spared: checkboxesOption("SR6.Target.spellShaping"),
  ward: WARD_OPTION,
  ...sharedOptions("against"),
};
export type SpellOptions = Partial<typeof SPELL_OPTIONS>;
export type SpellOptionValues = OptionValues<SpellOptions>;
export type SpellContext = ActionContext<SpellOptions>;

/** The options that apply to this spell. Only a spell that `isCast` by a magician has adjustments and metamagics. */
export function spellOptions(spell: Spell, isCast: boolean): SpellOptions {
  const { range, chooses, objects, mana, damage, resistedBy } = spell;
  const isAimed = range !== "self";
  const isArea = range === "area" || spell.widens;
  const applies: Record<string, unknown> = {
    choice: chooses,
    object: objects || (!mana && resistedBy.length > 0),
    most: spell.drainPerHit,
    area: isArea,
    track: spell.heals === "boxes",
    aimedOnly: catchesAll(spell),
    willing: resistedBy.length > 0 && !damage,
    ...(isAimed && { threshold: true, ward: true, against: true }),
    ...(isCast && { amp: damage, centering: true }),
    ...(isCast && isArea && { widen: true, shift: spell.duration === "sustained", shaping: true, spared: true }),
  };
  const table = { ...SPELL_OPTIONS };
  if (chooses) {
    const label = chooses.names === "SR6.Element" ? "SR6.Item.element" : table.choice.label;
    table.choice = { ...table.choice, label, choices: labelledChoices(chooses.values, chooses.names) };
  }
  if (!objects)
    table.object = { ...OBJECT_OPTION, choices: [{ value: "", label: phrase("SR6.None") }, ...OBJECT_CHOICES] };
  return pickBy(table, (_option, name) => !!applies[name]);
}

const METRES_A_STEP = 2;

export type Adjustments = Pick<SpellOptionValues, "amp" | "widen" | "shift">;

/** The radius of a spell's area in metres, before Spell Shaping. 0 if the spell covers no area. */
export function spellRadius({ range, widens }: Spell, { widen = 0 }: Adjustments): number {
  return METRES_A_STEP * (range === "area" ? 1 + widen : widens ? widen : 0);
}

export function spellDrainParts(spell: Spell, options: Adjustments): Part[] {
  const { amp = 0, widen, shift } = options;
  return [
    { label: spell.name, value: spell.drain ?? 0 },
    ...partIf(phrase("SR6.Dialog.amp"), 2 * amp),
    ...partIf(phrase("SR6.Dialog.widen"), widen),
    ...partIf(phrase("SR6.Dialog.shift"), Number(shift === true && spellRadius(spell, options) > 0)),
  ];
}

export function refusalsForAdjustments({ awakening, skills }: Character, options: Adjustments): Text[] {
  const { amp = 0, widen = 0, shift } = options;
  const most = Math.max(awakening.magic, skills.sorcery.value);
  return refusalsFor({ adjustments: amp + widen + Number(shift === true) > most }, { most });
}
