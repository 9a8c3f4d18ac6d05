import type { Phase } from "../rules/actions/action";
import type { Ruleset } from "../rules/exchange/ruleset";
import { RULESETS } from "../rules/rulesets";
import { DEFAULT_OPTIONAL_RULES, type OptionalRules } from "../rules/settings/optional-rules";
import { DEFAULT_RULE_VARIANTS, RULE_VARIANT_CHOICES, type RuleVariants } from "../rules/settings/rule-variants";
import type { LiveInitiative } from "../rules/turns/initiative";
import { keysOf, recordOf } from "../rules/util/lists";
import { SYSTEM_ID } from "./system";

const RULE_KEYS = keysOf(DEFAULT_RULE_VARIANTS);

const RANGES = { edgeGained: [0, 20], edgeHeld: [0, 20], gruntWoundStep: [2, 3], droneInitiativeDice: [3, 4] } as const;
/** The two parts of `liveInitiative`, each of which has a setting that can override it. */
const INITIATIVE_HALVES = ["initiativeWounds", "initiativeNewDice"] as const;
const NUMBERS = keysOf(RANGES);
const SWITCHES = [
  "diceCap",
  "armorSoftens",
  "strengthDamage",
  "strengthRecoil",
  "secondSpecialization",
  "rigLowersThreshold",
  "essenceRoundsUp",
] as const;

/** `onChange` runs after a change to a setting that affects what sheets show. */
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
      choices: recordOf(RULE_VARIANT_CHOICES, (reading) => `SR6.Settings.${key}.${reading}`),
      default: DEFAULT_RULE_VARIANTS[key],
      onChange: key === "mysticAdeptMagic" || key === "programLimit" ? onChange : undefined,
    });
    for (const half of key === "liveInitiative" ? INITIATIVE_HALVES : []) {
      game.settings.register(SYSTEM_ID, half, {
        name: `SR6.Settings.${half}.name`,
        scope: "world",
        config: true,
        type: String,
        choices: recordOf(["both", ...RULE_VARIANT_CHOICES], (reading) => `SR6.Settings.liveInitiative.${reading}`),
        default: "both",
      });
    }
  }
  const described = (key: string): { name: string; hint: string; scope: "world"; config: true } => ({
    name: `SR6.Settings.${key}.name`,
    hint: `SR6.Settings.${key}.hint`,
    scope: "world",
    config: true,
  });
  for (const key of NUMBERS) {
    const [min, max] = RANGES[key];
    game.settings.register(SYSTEM_ID, key, {
      ...described(key),
      type: Number,
      range: { min, max, step: 1 },
      default: DEFAULT_OPTIONAL_RULES[key],
      onChange,
    });
  }
  for (const key of SWITCHES)
    game.settings.register(SYSTEM_ID, key, { ...described(key), type: Boolean, default: DEFAULT_OPTIONAL_RULES[key] });
  game.settings.register(SYSTEM_ID, "openNpcs", { ...described("openNpcs"), type: Boolean, default: false, onChange });
  game.settings.register(SYSTEM_ID, "npcsResolve", { ...described("npcsResolve"), type: Boolean, default: false });
  game.settings.register(SYSTEM_ID, "tokenSight", { ...described("tokenSight"), type: Boolean, default: true });
  game.settings.register(SYSTEM_ID, "phase", {
    scope: "world",
    config: false,
    type: String,
    default: "action",
    onChange,
  });
  game.settings.register(SYSTEM_ID, "readingChosen", { scope: "world", config: false, type: Boolean, default: false });
  // Foundry does not store a default, so a default of the current format could not tell a later release which format this
  // one wrote. A new world has 0.
  game.settings.register(SYSTEM_ID, "dataFormat", { scope: "world", config: false, type: Number, default: 0 });
  game.settings.register(SYSTEM_ID, "backlog", { scope: "world", config: false, default: null });
  game.settings.register(SYSTEM_ID, "correctedTo", { scope: "world", config: false, default: null });
}

export function currentRuleset(): Ruleset {
  return RULESETS[game.settings.get(SYSTEM_ID, "ruleset")];
}

export function currentPhase(): Phase {
  return game.settings.get(SYSTEM_ID, "phase") === "legwork" ? "legwork" : "action";
}

export function currentRuleVariants(): RuleVariants {
  return recordOf(RULE_KEYS, (key) => game.settings.get(SYSTEM_ID, key));
}

export function currentLiveInitiative(): LiveInitiative {
  const isLive = (half: (typeof INITIATIVE_HALVES)[number]): boolean => {
    const own = game.settings.get(SYSTEM_ID, half);
    return (own === "both" ? game.settings.get(SYSTEM_ID, "liveInitiative") : own) === "summary";
  };
  return { wounds: isLive("initiativeWounds"), newDice: isLive("initiativeNewDice") };
}

export function currentHouseRules(): OptionalRules {
  return {
    ...recordOf(NUMBERS, (key) => game.settings.get(SYSTEM_ID, key)),
    ...recordOf(SWITCHES, (key) => game.settings.get(SYSTEM_ID, key)),
  };
}

export async function setRuleVariants(readings: RuleVariants): Promise<void> {
  await Promise.all(RULE_KEYS.map((key) => game.settings.set(SYSTEM_ID, key, readings[key])));
}
