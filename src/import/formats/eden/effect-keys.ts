// Maps eden's Active Effect keys to ours.

import { snakeCase } from "es-toolkit";
import { ATTRIBUTES } from "../../../rules/character/attributes";
import { SKILLS } from "../../../rules/character/skills";

export interface MappedEffectKey {
  key: string;
  /** The target of the modifier that a change to this key becomes. */
  target: string;
  /**
   * The starting value of eden's key: 0 for a `bonus`, the same number as ours for a `rating`, and for a `sum` a number that
   * our key does not start from.
   */
  nature: "bonus" | "rating" | "sum";
}

type Row = [theirs: string, ours: MappedEffectKey];

function rows(path: string, target: string, natures: Partial<Record<MappedEffectKey["nature"], string[]>>): Row[] {
  return (["bonus", "rating", "sum"] as const).flatMap((nature) =>
    (natures[nature] ?? []).map((theirs): Row => [theirs, { key: `system.${path}`, target, nature }]),
  );
}

/** Eden's sprites and hosts use full attribute names. Its other actors use three-letter ones. */
const attributes = ATTRIBUTES.flatMap((id) => {
  const [short, long] = [`attributes.${id.slice(0, 3)}`, `attributes.${id}`];
  const natures =
    id === "edge"
      ? { bonus: ["edge.mod"], rating: ["edge.max", "edge.rank"] }
      : { bonus: [`${short}.mod`, `${long}.mod`], rating: [`${short}.base`, `${short}.pool`, `${long}.rank`] };
  return rows(`${long}.value`, `attribute.${id}`, natures);
});

const skills = SKILLS.flatMap((id) => {
  const skill = `skills.${snakeCase(id)}`;
  const natures = { bonus: [`${skill}.modifier`, `${skill}.mod`], rating: [`${skill}.points`, `${skill}.rank`] };
  return rows(`skills.${id}.value`, `skill.${id}`, natures);
});

const MAPPED_KEYS = new Map(
  [
    ...attributes,
    ...skills,
    ...rows("monitors.physical.max", "physicalMonitor", { bonus: ["physical.mod"] }),
    ...rows("monitors.stun.max", "stunMonitor", { bonus: ["stun.mod"] }),
    ...rows("overflow.max", "overflow", { bonus: ["overflow.mod"] }),
    ...rows("essence.total", "essence", { bonus: ["attributes.essence.mod"], sum: ["attributes.essence.pool"] }),
    ...rows("defenseRating.total", "defenseRating", { bonus: ["defenserating.physical.mod"] }),
    ...rows("initiative.base.total", "initiative", {
      bonus: ["initiative.physical.mod"],
      sum: ["initiative.physical.rank"],
    }),
    ...rows("initiative.dice.total", "initiativeDice", {
      bonus: ["initiative.physical.diceMod"],
      sum: ["initiative.physical.dice"],
    }),
    ...rows("bonuses.dice", "dice", { bonus: ["dicePoolMod"] }),
  ].map(([theirs, ours]) => [theirs.toLowerCase(), ours]),
);

export function mapEffectKey(key: string): MappedEffectKey | undefined {
  return MAPPED_KEYS.get(key.toLowerCase().replace(/^(system|data|traits)\./, ""));
}
