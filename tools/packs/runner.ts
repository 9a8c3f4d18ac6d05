// A ready runner as a pack source writes it: a draft for the builder, and what they have. Their figures follow from the draft.
import * as v from "valibot";
import { LANGUAGE_LEVELS } from "../../src/rules/actions/test-actions.ts";
import { Draft, draftRatingOf, draftSystemData } from "../../src/rules/creation/draft.ts";
import { artPath } from "../art.ts";
import { idOf } from "../demo/documents.ts";
import { Failure } from "../failure.ts";
import { count, entryName, flag, listOf, parseSource } from "../sources.ts";
import { STATS } from "../stats.ts";
import { actorOf, everyActor } from "./actor.ts";
import { paragraphsOf } from "./biography.ts";
import { copyActor } from "./entries.ts";
import { expandKit, kit, kitId } from "./kit.ts";
import type { Pack, PackActor, PackItem, PersonalItem } from "./pack.ts";

const contact = v.strictObject({
  name: entryName,
  role: entryName,
  connection: count,
  loyalty: count,
  police: flag(false),
});

/** A compendium's vehicle, and what is bought for it. */
const vehicle = v.strictObject({ from: v.string(), name: entryName, items: kit });

const runner = v.strictObject({
  ...v.omit(v.object(everyActor), ["lists"]).entries,
  type: v.literal("character"),
  biography: v.array(v.string()),
  build: Draft,
  /** What the builder leaves them. It takes Foundry to price their items, so a browser test checks these. */
  karma: count,
  nuyen: count,
  items: kit,
  contacts: listOf(contact),
  knowledge: listOf(entryName),
  languages: v.record(entryName, v.picklist(LANGUAGE_LEVELS)),
  /** Entries of `items`, or action ids. */
  favourites: listOf(v.string()),
  garage: listOf(vehicle),
});
type Runner = v.InferOutput<typeof runner>;

const ART = { contact: "shaking-hands", knowledge: "brain", language: "talk" };

function personalItems({ id, contacts, knowledge, languages }: Runner): PersonalItem[] {
  const itemOf = (type: PersonalItem["type"], name: string, system: object): PersonalItem => ({
    ...{ _id: idOf("Item", id, type, name), name, type, img: artPath(ART[type]) },
    ...{ system, effects: [], folder: null, _stats: STATS },
  });
  return [
    ...contacts.map(({ name, ...system }) => itemOf("contact", name, system)),
    ...knowledge.map((name) => itemOf("knowledge", name, {})),
    ...Object.entries(languages).map(([name, level]) => itemOf("language", name, { level })),
  ];
}

function garageOf({ id, garage }: Runner, where: string, packs: readonly Pack[]): PackActor[] {
  return garage.map(({ from, name, items }) => {
    const entry = copyActor(from, packs, where);
    if (entry.type !== "vehicle") throw new Failure(`${where}: ${from} is no vehicle.`);
    const _id = idOf("Actor", id, name);
    const bought = expandKit(items, _id, `${where}: ${name}`, packs);
    return {
      ...entry,
      _id,
      name,
      items: [...entry.items, ...bought],
      prototypeToken: { ...entry.prototypeToken, name },
    };
  });
}

function favouritesOf({ id, favourites }: Runner, items: readonly PackItem[]): string[] {
  return favourites.map((favourite) => {
    const item = items.find(({ _id }) => _id === kitId(id, favourite));
    return item ? `item.${item._id}` : favourite;
  });
}

export function expandRunner(entry: unknown, folder: string, where: string, packs: readonly Pack[]): PackActor {
  const source = parseSource(runner, entry, where);
  const { type, id, name, key, art, biography, build, karma, nuyen, garage } = source;
  const items = expandKit(source.items, id, where, packs);
  const actor = actorOf({ type, id, name, key, art, lists: {} }, [...items, ...personalItems(source)], folder);
  return {
    ...actor,
    system: {
      ...draftSystemData(build, items),
      ...{ karma, nuyen },
      edge: { value: draftRatingOf(build, "edge") },
      favourites: favouritesOf(source, items),
      biography: paragraphsOf(biography),
    },
    flags: {
      shadowrun6e: { key, build, ...(garage.length > 0 && { garage: garageOf(source, where, packs) }) },
    },
  };
}
