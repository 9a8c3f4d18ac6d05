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

const HIDDEN = { scope: "world", config: false } as const;

type Listing = { name: string; hint?: string; scope: "world"; config: true };
type Menu = Listing & { type: StringConstructor; choices: Record<string, string> };

function listed(key: string): Listing {
  return { name: `SR6.Settings.${key}.name`, hint: `SR6.Settings.${key}.hint`, scope: "world", config: true };
}

/** A setting with a list to choose from, and no hint. The choices have the labels of the setting `labelledAs`. */
function menu(key: string, values: readonly string[], labelledAs = key): Menu {
  const choices = recordOf(values, (value) => `SR6.Settings.${labelledAs}.${value}`);
  return { name: `SR6.Settings.${key}.name`, scope: "world", config: true, type: String, choices };
}

/** `onChange` runs after a change to a setting that affects what sheets show. */
export function registerSettings(onChange: () => void): void {
  const { settings } = game;
  const ruleset = { ...listed("ruleset"), ...menu("ruleset", keysOf(RULESETS)) };
  settings.register(SYSTEM_ID, "ruleset", { ...ruleset, default: "dice", onChange });
  for (const key of RULE_KEYS) {
    settings.register(SYSTEM_ID, key, {
      ...menu(key, RULE_VARIANT_CHOICES),
      default: DEFAULT_RULE_VARIANTS[key],
      onChange: key === "mysticAdeptMagic" || key === "programLimit" ? onChange : undefined,
    });
    for (const half of key === "liveInitiative" ? INITIATIVE_HALVES : [])
      settings.register(SYSTEM_ID, half, { ...menu(half, ["both", ...RULE_VARIANT_CHOICES], key), default: "both" });
  }
  for (const key of NUMBERS) {
    const [min, max] = RANGES[key];
    const slider = { ...listed(key), type: Number, range: { min, max, step: 1 } };
    settings.register(SYSTEM_ID, key, { ...slider, default: DEFAULT_OPTIONAL_RULES[key], onChange });
  }
  for (const key of SWITCHES)
    settings.register(SYSTEM_ID, key, { ...listed(key), type: Boolean, default: DEFAULT_OPTIONAL_RULES[key] });
  settings.register(SYSTEM_ID, "openNpcs", { ...listed("openNpcs"), type: Boolean, default: false, onChange });
  settings.register(SYSTEM_ID, "npcsResolve", { ...listed("npcsResolve"), type: Boolean, default: false });
  settings.register(SYSTEM_ID, "tokenSight", { ...listed("tokenSight"), type: Boolean, default: true });
  settings.register(SYSTEM_ID, "phase", { ...HIDDEN, type: String, default: "action", onChange });
  settings.register(SYSTEM_ID, "readingChosen", { ...HIDDEN, type: Boolean, default: false });
  // Foundry does not store a default, so a default of the current format could not tell a later release which format this
  // one wrote. A new world has 0.
  settings.register(SYSTEM_ID, "dataFormat", { ...HIDDEN, type: Number, default: 0 });
  settings.register(SYSTEM_ID, "backlog", { ...HIDDEN, default: null });
  settings.register(SYSTEM_ID, "correctedTo", { ...HIDDEN, default: null });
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
