// Sprites, IC and hosts as a pack source writes them. Their figures follow their level or rating.
import * as v from "valibot";
import { ACCESS_LEVELS } from "../../src/rules/character/matrix-access.ts";
import { MATRIX_ATTRIBUTES } from "../../src/rules/character/persona.ts";
import { DEFENSE_FIELD } from "../../src/rules/matrix/item-types.ts";
import { IC_EFFECTS } from "../../src/rules/matrix/resonance/complex-form.ts";
import { idOf } from "../demo/documents.ts";
import { assertUnique, entryKey, listOf, parseSource, positiveOr } from "../sources.ts";
import { abilities, expandAbilities } from "./abilities.ts";
import { actorOf, everyActor, levelledSkills, offset } from "./actor.ts";
import { statedSchema } from "./field-schemas.ts";
import { expandItem } from "./item.ts";
import type { Pack, PackActor } from "./pack.ts";

const offsets = v.strictObject(v.entriesFromList(MATRIX_ATTRIBUTES, offset));

const sprite = v.strictObject({
  ...everyActor,
  type: v.literal("sprite"),
  level: positiveOr(3),
  offsets,
  skills: levelledSkills,
  abilities,
});

/** It takes its rating and attributes from the host that launches it. */
const ic = v.strictObject({
  ...everyActor,
  type: v.literal("ic"),
  effect: v.picklist(IC_EFFECTS),
  against: v.optional(statedSchema(DEFENSE_FIELD), {}),
});

/** Items of the host's own. Each is written as an entry is, with no id, type or source. */
const icons = listOf(v.looseObject({ key: entryKey }));

const host = v.strictObject({
  ...everyActor,
  type: v.literal("host"),
  rating: positiveOr(4),
  offsets: v.pipe(
    offsets,
    v.check((all) => Object.values(all).toSorted().join() === "0,1,2,3", "A host has 0, 1, 2 and 3, in any order"),
  ),
  entry: v.optional(v.picklist(ACCESS_LEVELS), "user"),
  /** The keys of its IC, in the order of launching. */
  roster: v.array(entryKey),
  devices: icons,
  files: icons,
});

export function expandSprite(entry: unknown, folder: string, where: string, itemPacks: readonly Pack[]): PackActor {
  const { abilities: powers, ...source } = parseSource(sprite, entry, where);
  return actorOf(source, expandAbilities(powers, where, itemPacks), folder);
}

export function expandIc(entry: unknown, folder: string, where: string): PackActor {
  return actorOf(parseSource(ic, entry, where), [], folder);
}

export function expandHost(entry: unknown, folder: string, where: string): PackActor {
  const { devices, files, ...source } = parseSource(host, entry, where);
  const own = [
    ...devices.map((one) => ({ ...one, type: "device" })),
    ...files.map((one) => ({ ...one, type: "file" })),
  ];
  assertUnique(
    `${where} item`,
    own.map(({ key }) => key),
  );
  const items = own.map(
    (one) =>
      expandItem({ ...one, id: idOf("Item", source.id, one.key), source: {} }, null, `${where}: ${one.key}`).item,
  );
  return actorOf(source, items, folder);
}
