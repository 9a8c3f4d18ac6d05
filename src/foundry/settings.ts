import type { Ruleset } from "../rules/exchange/ruleset";
import { RULESETS } from "../rules/game";
import { keysOf, recordOf } from "../rules/lists";
import { DEFAULT_READINGS, READINGS, type Readings } from "../rules/readings";
import { SYSTEM_ID } from "./system";

const RULE_KEYS = keysOf(DEFAULT_READINGS);

/** `onRuleset` redraws what shows a pool or a score. */
export function registerSettings(onRuleset: () => void): void {
  game.settings.register(SYSTEM_ID, "ruleset", {
    name: "SR6.Settings.ruleset.name",
    hint: "SR6.Settings.ruleset.hint",
    scope: "world",
    config: true,
    type: String,
    choices: recordOf(keysOf(RULESETS), (id) => `SR6.Settings.ruleset.${id}`),
    default: "dice",
    onChange: onRuleset,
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
  game.settings.register(SYSTEM_ID, "readingChosen", { scope: "world", config: false, type: Boolean, default: false });
}

export function currentRuleset(): Ruleset {
  return RULESETS[game.settings.get(SYSTEM_ID, "ruleset")];
}

export function currentReadings(): Readings {
  return recordOf(RULE_KEYS, (key) => game.settings.get(SYSTEM_ID, key));
}

export async function chooseReadings(readings: Readings): Promise<void> {
  await Promise.all(RULE_KEYS.map((key) => game.settings.set(SYSTEM_ID, key, readings[key])));
}
