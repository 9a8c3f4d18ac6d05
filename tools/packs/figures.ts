// Checks what a schema cannot: that an entry's fields agree with each other.
import * as v from "valibot";
import type { ItemType } from "../../src/rules/items/item-types.ts";
import { Failure } from "../failure.ts";
import { fields } from "../sources.ts";
import type { ItemSystem } from "./item-schemas.ts";

function valueAt(system: ItemSystem, path: string): unknown {
  const step = (parent: unknown, name: string): unknown =>
    v.is(fields, parent) && Object.hasOwn(parent, name) ? parent[name] : undefined;
  return path.split(".").reduce(step, system);
}

/** With no rating, the modifiers of such an item are multiplied by hits or by Magic. */
const SELF_RATED: readonly ItemType[] = ["spell", "critterPower", "complexForm", "spritePower"];

function* ratingFaults(type: ItemType, system: ItemSystem): Generator<string> {
  const { rating, minRating, maxRating, perRating, ratingTable, modifiers } = system;
  if (rating === null) {
    const scales = !SELF_RATED.includes(type) && Object.values(modifiers).some((one) => one.perRating);
    const isRated = perRating.length + ratingTable.length > 0 || scales;
    if (isRated) yield "rating: It has figures that follow a rating, and needs one";
  } else if (rating < minRating || rating > (maxRating ?? Infinity)) {
    yield `rating: ${rating} is outside minRating and maxRating`;
  }
  for (const path of perRating) {
    if (typeof valueAt(system, path) !== "number") yield `perRating: It has no field "${path}"`;
  }
}

function* tableFaults(system: ItemSystem): Generator<string> {
  for (const { path, values, words } of system.ratingTable) {
    const own = valueAt(system, path);
    const row = typeof own === "string" ? words : values;
    if (typeof own !== "number" && typeof own !== "string") yield `ratingTable: It has no field "${path}"`;
    else if (row.length !== system.maxRating) yield `ratingTable: ${path} needs one value for each rating to maxRating`;
    else if (row[(system.rating ?? 1) - 1] !== own) yield `ratingTable: ${path} differs from the entry's own figure`;
  }
}

/** What an item must choose for each name that takes its choice. */
const CHOICES: Partial<Record<string, string[]>> = {
  "skill.choice": ["skill"],
  "attribute.choice": ["attribute", "physical"],
  "maximum.choice": ["skill", "attribute"],
  "limb.choice": ["limb"],
  "element.choice": ["element"],
  "immunity.choice": ["harm", "text"],
  "item.choice": ["weapon"],
  "spell.choice": ["category"],
  "cast.choice": ["category"],
  "counter.choice": ["category"],
  "sustains.choice": ["category"],
  "summon.choice": ["spirit"],
  "banish.choice": ["spirit"],
  "persona.choice": ["matrixAttribute"],
};

function* choiceFaults({ modifiers, chooses }: ItemSystem): Generator<string> {
  for (const name of Object.values(modifiers).flatMap(({ target, on }) => [target, on])) {
    const fitting = CHOICES[name];
    if (fitting && !fitting.includes(chooses)) yield `chooses: ${name} needs ${fitting.join(" or ")}`;
  }
}

function refuse(faults: readonly string[], where: string): void {
  if (faults.length > 0) throw new Failure(faults.map((fault) => `${where}: ${fault}`).join("\n"));
}

export function checkFigures(type: ItemType, system: ItemSystem, where: string): void {
  refuse([...ratingFaults(type, system), ...tableFaults(system), ...choiceFaults(system)], where);
}

/** For a copy at another rating, whose figures the game reads from its table. */
export function checkRating(type: ItemType, system: ItemSystem, where: string): void {
  refuse([...ratingFaults(type, system)], where);
}
