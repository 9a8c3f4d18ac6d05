// What a compendium's actor carries beside its weapons, where the game needs it as an item.
import * as v from "valibot";
import { GRADES } from "../../src/rules/gear/implants.ts";
import { Failure } from "../failure.ts";
import { assertUnique, count, entryName, listOf } from "../sources.ts";
import { copyItem } from "./entries.ts";
import { checkRating } from "./figures.ts";
import type { Pack, PackItem } from "./pack.ts";

/** A compendium's entry, and where this one differs from it. */
export const altered = v.strictObject({
  from: v.string(),
  name: v.exactOptional(entryName),
  deviceRating: v.exactOptional(count),
  quantity: v.exactOptional(count),
  rating: v.exactOptional(count),
  grade: v.exactOptional(v.picklist(GRADES)),
  active: v.exactOptional(v.boolean()),
});

type Gear = v.InferOutput<typeof altered>;

const named = v.pipe(
  v.string(),
  v.transform((from): Gear => ({ from })),
);

export const gear = listOf(v.lazy((source) => (typeof source === "string" ? named : altered)));

function expandOne(
  { from, name, deviceRating, ...changes }: Gear,
  actor: string,
  itemPacks: readonly Pack[],
): PackItem {
  const where = `${actor}: ${from}`;
  const item = copyItem(from, itemPacks, actor);
  const { system } = item;
  if (!("price" in system)) throw new Failure(`${where} is a ${item.type}, and cannot be carried.`);
  if (changes.grade && !("grade" in system)) throw new Failure(`${where} is no implant, and has no grade.`);
  Object.assign(system, changes);
  system.matrix.rating = deviceRating ?? system.matrix.rating;
  checkRating(item.type, system, where);
  return { ...item, name: name ?? item.name };
}

/** Each keeps its entry's id, so none can be listed twice. */
export function expandGear(sources: readonly Gear[], where: string, itemPacks: readonly Pack[]): PackItem[] {
  assertUnique(
    `${where} gear`,
    sources.map(({ from }) => from),
  );
  return sources.map((source) => expandOne(source, where, itemPacks));
}
