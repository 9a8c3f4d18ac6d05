// Finds the rule settings that make an actor's stats differ from its file's. The actor is derived under each setting's other
// value, so a new setting needs no change here.

import { attributeLabel, ATTRIBUTES } from "../../rules/character/attributes";
import type { Character, CharacterStats } from "../../rules/character/character";
import { SKILLS } from "../../rules/character/skills";
import { ATTRIBUTE_TESTS, refusalsForTest, skillTest } from "../../rules/character/test";
import { UNARMED, weaponDamageOf } from "../../rules/combat/weapon";
import { captioned, phrase, type Text } from "../../rules/core/text";
import { poolOf } from "../../rules/exchange/pool";
import { DICE_CAP, strengthBonus } from "../../rules/settings/optional-rules";
import type { DocumentSource } from "../../rules/util/document-source";
import { keysOf } from "../../rules/util/lists";
import { deriveActor, type RuleSettings } from "./derive-actor";
import { bookSettings } from "./stated-pools";

/** Everything needed to derive an imported character again, with the settings by which the file was worked out. */
export interface DerivationInput {
  stats: CharacterStats;
  items: DocumentSource[];
  settings: RuleSettings;
  /** A stat block lists only the skills that have ranks. */
  isPrinted: boolean;
}

export interface SettingDifference {
  key: keyof RuleSettings;
  /** The value that gives the file's figures, and its name. */
  value: RuleSettings[keyof RuleSettings];
  choice: Text;
  text: Text;
}

/** Null for a test that is not allowed. */
type Figure = [label: Text, value: number | null];

const MOST_LISTED = 5;

function poolsOf(character: Character, { stats, isPrinted }: DerivationInput, settings: RuleSettings): Figure[] {
  const skills = SKILLS.filter((id) => !isPrinted || stats.skills[id].rank > 0);
  const most = settings.diceCap ? DICE_CAP : Infinity;
  return [...skills.map(skillTest), ...Object.values(ATTRIBUTE_TESTS)].map((test) => [
    test.label,
    refusalsForTest(character, test, settings).length > 0 ? null : Math.min(most, poolOf(character, test, {}).total),
  ]);
}

/** The actor's stats under these settings. They are always in the same order, so that two lists can be compared by index. */
function figuresUnder(basis: DerivationInput, settings: RuleSettings): Figure[] {
  const character = deriveActor(basis.stats, basis.items, settings);
  const { attributes, defenseRating, initiative, monitors, essence, persona } = character;
  const might = settings.strengthDamage ? strengthBonus(attributes.strength.value) : 0;
  const punch = (weaponDamageOf(character, UNARMED, "close")?.value.total ?? 0) + might;
  const programs = basis.items.filter(({ type }) => type === "program");
  const slotted = programs.filter(({ system: { kind } }) => kind === "basic" || kind === "hacking");
  const totals = {
    ...{ defenseRating: defenseRating.total, initiative: initiative.base.total, initiativeDice: initiative.dice.total },
    ...{ physicalMonitor: monitors.physical.max, stunMonitor: monitors.stun.max, essence: essence.total },
    // A limit that the character's programs do not reach changes nothing.
    programSlots: Math.min(persona.programs.max, slotted.length),
  };
  return [
    ...poolsOf(character, basis, settings),
    ...ATTRIBUTES.map((id): Figure => [attributeLabel(id), attributes[id].value]),
    ...keysOf(totals).map((target): Figure => [phrase(`SR6.Target.${target}`), totals[target]]),
    [captioned(UNARMED.name, phrase("SR6.Target.damage")), punch],
  ];
}

/** The stats that differ. A test that either side does not allow is skipped, as it has no ranks and so no pool to compare. */
function changesBetween(here: Figure[], there: Figure[]): { label: Text; value: number; wanted: number }[] {
  return here.flatMap(([label, value], index) => {
    const wanted = there[index]?.[1] ?? null;
    return value === null || wanted === null || value === wanted ? [] : { label, value, wanted };
  });
}

function nameOf(key: string, value: SettingDifference["value"]): Text {
  if (typeof value === "boolean") return phrase(value ? "SR6.Sheet.on" : "SR6.Sheet.off");
  return typeof value === "number" ? String(value) : phrase(`SR6.Settings.${key}.${value}`);
}

function findDifferences(basis: DerivationInput, table: RuleSettings): SettingDifference[] {
  const here = figuresUnder(basis, table);
  // Most actors differ in nothing, and a campaign has thousands.
  if (changesBetween(here, figuresUnder(basis, basis.settings)).length === 0) return [];
  return keysOf(table).flatMap((key) => {
    const value = basis.settings[key];
    const changes = value === table[key] ? [] : changesBetween(here, figuresUnder(basis, { ...table, [key]: value }));
    if (changes.length === 0) return [];
    // No file says that it follows the rulebook. Any other value comes from its own pools or optional rules.
    const isAssumed = value === bookSettings({})[key];
    const figures = changes
      .slice(0, MOST_LISTED)
      .map((change) => phrase(`SR6.Import.Setting.${isAssumed ? "bookFigure" : "figure"}`, change))
      .reduce((first, second) => phrase("SR6.Import.Setting.list", { first, second }));
    const [setting, now, choice] = [phrase(`SR6.Settings.${key}.name`), nameOf(key, table[key]), nameOf(key, value)];
    const text = phrase(`SR6.Import.Setting.${isAssumed ? "book" : "differs"}`, { setting, now, choice, figures });
    return { key, value, choice, text };
  });
}

/** Cached, because the preview is redrawn at each choice. */
const differenceCache = new WeakMap<DerivationInput, { table: string; differences: SettingDifference[] }>();

export function settingDifferencesOf(basis: DerivationInput | undefined, settings: RuleSettings): SettingDifference[] {
  if (!basis) return [];
  const [table, known] = [JSON.stringify(settings), differenceCache.get(basis)];
  const differences = known?.table === table ? known.differences : findDifferences(basis, settings);
  differenceCache.set(basis, { table, differences });
  return differences;
}
