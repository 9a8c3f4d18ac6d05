// The spells, powers and metamagics of a compendium's actor.
import * as v from "valibot";
import { idOf } from "../demo/documents.ts";
import { Failure } from "../failure.ts";
import { assertUnique, entryName, listOf, parseSource } from "../sources.ts";
import { keepModifiers } from "./built-ins.ts";
import { copyItem } from "./entries.ts";
import { checkFigures } from "./figures.ts";
import { itemSchemaOf } from "./item-schemas.ts";
import type { Pack, PackItem } from "./pack.ts";

const named = v.pipe(
  v.string(),
  v.transform((from) => ({ from, name: undefined })),
);

/** Any other field replaces the entry's own, whole. */
const altered = v.looseObject({ from: v.string(), name: v.optional(entryName) });

export const abilities = listOf(v.lazy((source) => (typeof source === "string" ? named : altered)));

type Ability = v.InferOutput<typeof abilities>[number];

/** A stat block's attributes and skills have these in them. */
const IN_LISTED_FIGURES = /^(attribute|skill)\./;

function expandAbility({ from, name, ...changes }: Ability, actor: string, itemPacks: readonly Pack[]): PackItem {
  const where = `${actor}: ${from}`;
  const entry = copyItem(from, itemPacks, actor);
  if ("price" in entry.system) throw new Failure(`${where} is gear, and no spell or power.`);
  const system = parseSource(itemSchemaOf(entry.type), { ...entry.system, ...changes }, where);
  checkFigures(entry.type, system, where);
  // A spell's modifiers go to its subjects, and not to its owner.
  if (entry.type !== "spell") keepModifiers(system, ({ target }) => !IN_LISTED_FIGURES.test(target));
  // One power can be had once for each choice, and a summoner picks an optional one by its id.
  const _id = system.choice ? idOf("Item", entry._id, system.choice) : entry._id;
  return { ...entry, _id, name: name ?? entry.name, system };
}

export function expandAbilities(sources: readonly Ability[], where: string, itemPacks: readonly Pack[]): PackItem[] {
  const items = sources.map((source) => expandAbility(source, where, itemPacks));
  assertUnique(
    `${where} ability`,
    items.map(({ type, system }) => [type, system.key, system.choice].filter(Boolean).join(" ")),
  );
  return items;
}
