import { keysChangedBy } from "../../foundry/compat";
import { ATTRIBUTES } from "../../rules/character/attributes";
import { SKILLS } from "../../rules/character/skills";
import type { ModifierTarget } from "../../rules/core/modifier-targets";
import type { Modifier } from "../../rules/core/modifiers";

interface EffectKey {
  /** The path under `system`. */
  path: string;
  /** The target of the modifier that a change to this key becomes. */
  target: ModifierTarget;
  /** The path of the stored number that the key starts from. Keys without one start from 0, and so can only be added to. */
  from?: string;
}

const EFFECT_KEYS: EffectKey[] = [
  ...ATTRIBUTES.map((id) => ({
    path: `attributes.${id}.value`,
    target: `attribute.${id}` as const,
    from: `attributes.${id}.base`,
  })),
  ...SKILLS.map((id) => ({ path: `skills.${id}.value`, target: `skill.${id}` as const, from: `skills.${id}.rank` })),
  { path: "monitors.physical.max", target: "physicalMonitor" },
  { path: "monitors.stun.max", target: "stunMonitor" },
  { path: "overflow.max", target: "overflow" },
  { path: "essence.total", target: "essence" },
  { path: "defenseRating.total", target: "defenseRating" },
  { path: "woundModifier.total", target: "woundModifier" },
  { path: "initiative.base.total", target: "initiative" },
  { path: "initiative.dice.total", target: "initiativeDice" },
  { path: "bonuses.dice", target: "dice" },
  { path: "bonuses.attackRating", target: "attackRating" },
  { path: "bonuses.damage", target: "damage" },
];

const BY_KEY = new Map(EFFECT_KEYS.map((key) => [`system.${key.path}`, key]));

function startOf(source: object, { from }: EffectKey): number {
  return from ? Number(foundry.utils.getProperty(source, from)) : 0;
}

/** Puts a starting number at each documented key, for Active Effects to change. */
export function initializeEffectKeys(system: object, source: object): void {
  for (const key of EFFECT_KEYS) foundry.utils.setProperty(system, key.path, startOf(source, key));
}

/**
 * Turns the change that Active Effects made at each key into a modifier labelled with the effects' names. Reading the
 * result, instead of the list of changes, leaves modes, priorities and formulas to Foundry.
 */
export function effectModifiers(system: object, source: object, effects: ActiveEffect.Implementation[]): Modifier[] {
  const names = new Map<EffectKey, Set<string>>();
  for (const effect of effects)
    for (const key of keysChangedBy(effect).flatMap((path) => BY_KEY.get(path) ?? []))
      names.set(key, (names.get(key) ?? new Set<string>()).add(effect.name));
  return [...names].flatMap(([key, own]) => {
    const change = Number(foundry.utils.getProperty(system, key.path)) - startOf(source, key);
    const value = key.target === "essence" ? change : Math.trunc(change);
    return value ? [{ id: "effect", label: [...own].join(", "), target: key.target, value }] : [];
  });
}
