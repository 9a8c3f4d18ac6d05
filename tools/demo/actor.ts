import { artPath } from "../art.ts";
import { Failure } from "../failure.ts";
import { manifest } from "../manifest.ts";
import type { Pack } from "../packs/read.ts";
import { STATS } from "../stats.ts";
import { type DocumentSource, idOf } from "./documents.ts";
import { type ActorSource, ATTRIBUTES, type UserSource } from "./source.ts";

// The values of Foundry's CONST that are needed here.
const OWNERSHIP = { limited: 1, owner: 3 };
const DISPOSITION = { hostile: -1, friendly: 1 };
const DISPLAY_ALWAYS = 50;

const AVERAGE_RATING = 3;

function portraitOf({ art }: ActorSource): string {
  return art ? artPath(art) : "icons/svg/mystery-man.svg";
}

/** What an actor's prototype and its placed tokens have in common. */
export function tokenOf(actor: ActorSource): Record<string, unknown> {
  return {
    name: actor.name,
    actorLink: true,
    texture: { src: portraitOf(actor) },
    disposition: actor.hostile ? DISPOSITION.hostile : DISPOSITION.friendly,
    displayName: DISPLAY_ALWAYS,
    displayBars: DISPLAY_ALWAYS,
    bar1: { attribute: manifest.primaryTokenAttribute },
    bar2: { attribute: manifest.secondaryTokenAttribute },
    sight: { enabled: true },
  };
}

function fromPacks(reference: string, packs: readonly Pack[]): Record<string, unknown> {
  for (const pack of packs) {
    const entry = pack.items.find(({ system }) => `${pack.name}.${system.key}` === reference);
    if (!entry) continue;
    const compendiumSource = `Compendium.${manifest.id}.${pack.name}.Item.${entry._id}`;
    return { ...structuredClone(entry), folder: null, _stats: { ...STATS, compendiumSource } };
  }
  throw new Failure(`No compendium has the entry "${reference}". Name gear as <pack>.<key>.`);
}

function systemOf(actor: ActorSource, itemIds: readonly string[]): Record<string, unknown> {
  const everyAttribute = (rating: number) => Object.fromEntries(ATTRIBUTES.map((name) => [name, rating]));
  const ratings =
    typeof actor.attributes === "number"
      ? everyAttribute(actor.attributes)
      : { ...everyAttribute(AVERAGE_RATING), ...actor.attributes };
  const skills = Object.entries(actor.skills).map(
    ([name, skill]) =>
      [name, typeof skill === "number" ? { rank: skill, specializations: [], expertise: "" } : skill] as const,
  );
  return {
    metatype: actor.metatype,
    talent: "mundane",
    attributes: Object.fromEntries(Object.entries(ratings).map(([name, base]) => [name, { base }])),
    skills: Object.fromEntries(skills),
    edge: { value: ratings.edge },
    favourites: actor.favourites.map((favourite) => {
      const itemId = itemIds[actor.gear.indexOf(favourite)];
      return itemId ? `item.${itemId}` : favourite;
    }),
    ...actor.system,
  };
}

/** A character that its players own, and that everyone else has a limited view of. */
export function expandActor(actor: ActorSource, users: readonly UserSource[], packs: readonly Pack[]): DocumentSource {
  const items = actor.gear.map((entry, index) => ({
    ...(typeof entry === "string" ? fromPacks(entry, packs) : entry),
    _id: idOf("Item", actor.name, index),
  }));
  const owners = users.filter(({ character }) => character === actor.name);
  return {
    _id: idOf("Actor", actor.name),
    name: actor.name,
    type: "character",
    img: portraitOf(actor),
    system: systemOf(
      actor,
      items.map(({ _id }) => _id),
    ),
    items,
    effects: [],
    prototypeToken: tokenOf(actor),
    ownership: {
      default: OWNERSHIP.limited,
      ...Object.fromEntries(owners.map(({ name }) => [idOf("User", name), OWNERSHIP.owner])),
    },
    _stats: STATS,
  };
}
