import type { Ruleset } from "../rules/exchange/ruleset";
import { RULESETS } from "../rules/game";
import { USUAL_HOUSE_RULES, type HouseRules } from "../rules/house";
import { keysOf, recordOf } from "../rules/lists";
import { DEFAULT_READINGS, READINGS, type Readings } from "../rules/readings";
import { SYSTEM_ID } from "./system";

const RULE_KEYS = keysOf(DEFAULT_READINGS);

const NUMBERS = ["edgeGained", "edgeHeld"] as const;
const SWITCHES = ["diceCap", "armorSoftens", "strengthDamage", "strengthRecoil"] as const;

/** `onChange` works out again what sheets show. */
export function registerSettings(onChange: () => void): void {
  game.settings.register(SYSTEM_ID, "ruleset", {
    name: "SR6.Settings.ruleset.name",
    hint: "SR6.Settings.ruleset.hint",
    scope: "world",
    config: true,
    type: String,
    choices: recordOf(keysOf(RULESETS), (id) => `SR6.Settings.ruleset.${id}`),
    default: "dice",
    onChange,
  });
  for (const key of RULE_KEYS) {
    game.settings.register(SYSTEM_ID, key, {
      name: `SR6.Settings.${key}.name`,
      scope: "world",
      config: true,
      type: String,
      choices: recordOf(READINGS, (reading) => `SR6.Settings.${key}.${reading}`),
      default: DEFAULT_READINGS[key],
    });
  }
  const described = (key: string): { name: string; hint: string; scope: "world"; config: true } => ({
    name: `SR6.Settings.${key}.name`,
    hint: `SR6.Settings.${key}.hint`,
    scope: "world",
    config: true,
  });
  for (const key of NUMBERS) {
    const range = { min: 0, max: 20, step: 1 };
    game.settings.register(SYSTEM_ID, key, {
      ...described(key),
      type: Number,
      range,
      default: USUAL_HOUSE_RULES[key],
      onChange,
    });
  }
  for (const key of [...SWITCHES, "npcsResolve"] as const) {
    game.settings.register(SYSTEM_ID, key, { ...described(key), type: Boolean, default: false });
  }
  game.settings.register(SYSTEM_ID, "readingChosen", { scope: "world", config: false, type: Boolean, default: false });
}

export function currentRuleset(): Ruleset {
  return RULESETS[game.settings.get(SYSTEM_ID, "ruleset")];
}

export function currentReadings(): Readings {
  return recordOf(RULE_KEYS, (key) => game.settings.get(SYSTEM_ID, key));
}

export function currentHouseRules(): HouseRules {
  return {
    ...recordOf(NUMBERS, (key) => game.settings.get(SYSTEM_ID, key)),
    ...recordOf(SWITCHES, (key) => game.settings.get(SYSTEM_ID, key)),
  };
}

export async function chooseReadings(readings: Readings): Promise<void> {
  await Promise.all(RULE_KEYS.map((key) => game.settings.set(SYSTEM_ID, key, readings[key])));
}
