import { attributesOf, prototypeOf, type PrototypeToken } from "../actors.ts";
import { artPath } from "../art.ts";
import { Failure } from "../failure.ts";
import { copyActor, copyItem } from "../packs/entries.ts";
import type { Pack, PackActor } from "../packs/pack.ts";
import { STATS } from "../stats.ts";
import { type DocumentSource, idOf } from "./documents.ts";
import { LEVELS, ownershipOf } from "./ownership.ts";
import {
  type ActorSource,
  ATTRIBUTES,
  type GearSource,
  type OwnActorSource,
  type PackActorSource,
  type UserSource,
} from "./source.ts";

export interface WorldActor extends DocumentSource {
  name: string;
  system: Record<string, unknown>;
  prototypeToken: PrototypeToken;
  flags?: { shadowrun6e: Partial<NonNullable<PackActor["flags"]>["shadowrun6e"]> & { revealed?: object } };
}

const AVERAGE_RATING = 3;

export function actorNamed(name: string, actors: readonly WorldActor[]): WorldActor {
  const actor = actors.find((candidate) => candidate.name === name);
  if (!actor) throw new Failure(`The world has no actor called "${name}".`);
  return actor;
}

function itemOf(gear: GearSource, packs: readonly Pack[]): object {
  if (typeof gear === "string") return copyItem(gear, packs);
  if (gear.from === undefined) return gear;
  const item = copyItem(gear.from, packs);
  const counted = gear.quantity === undefined ? {} : { quantity: gear.quantity };
  return { ...item, name: gear.name ?? item.name, system: { ...item.system, ...counted, ...gear.system } };
}

function itemsOf(owner: string, gear: readonly GearSource[], packs: readonly Pack[]): DocumentSource[] {
  return gear.map((entry, index) => ({ ...itemOf(entry, packs), _id: idOf("Item", owner, index) }));
}

function systemOf(actor: OwnActorSource, items: readonly DocumentSource[]): Record<string, unknown> {
  if (actor.type === "vehicle") return { edge: { value: 0 }, ...actor.system };
  if (!("attributes" in actor)) return { skills: actor.skills, ...actor.system };
  const isNpc = actor.type === "npc";
  const [usual, named] =
    typeof actor.attributes === "number" ? [actor.attributes, {}] : [AVERAGE_RATING, actor.attributes];
  const ratings = { ...Object.fromEntries(ATTRIBUTES.map((name) => [name, usual])), edge: isNpc ? 0 : usual, ...named };
  const references = actor.gear.map((gear) => (typeof gear === "string" ? gear : gear.from));
  return {
    metatype: actor.metatype,
    talent: "mundane",
    attributes: attributesOf(ratings),
    skills: actor.skills,
    edge: { value: isNpc ? (actor.system.professionalRating ?? 0) : ratings.edge },
    favourites: actor.favourites.map((favourite) => {
      const item = items[references.indexOf(favourite)];
      return item ? `item.${item._id}` : favourite;
    }),
    ...actor.system,
  };
}

function ownActor(actor: OwnActorSource, packs: readonly Pack[]): WorldActor {
  const { name, type, art, hostile, gear } = actor;
  const img = art ? artPath(art) : "icons/svg/mystery-man.svg";
  const items = itemsOf(name, gear, packs);
  return {
    _id: idOf("Actor", name),
    name,
    type,
    img,
    system: systemOf(actor, items),
    items,
    effects: [],
    prototypeToken: prototypeOf(type, name, img, hostile),
    _stats: STATS,
  };
}

function packActor(actor: PackActorSource, packs: readonly Pack[]): WorldActor {
  const entry = copyActor(actor.from, packs);
  const name = actor.name ?? entry.name;
  return {
    ...entry,
    _id: idOf("Actor", name),
    name,
    system: { ...entry.system, ...actor.system },
    items: [...entry.items, ...itemsOf(name, actor.gear, packs)],
    prototypeToken: { ...entry.prototypeToken, name },
  };
}

/** An actor that its players own. Everyone else has a limited view of a character, and none of any other. */
export function expandActor(source: ActorSource, users: readonly UserSource[], packs: readonly Pack[]): WorldActor {
  const actor = "from" in source ? packActor(source, packs) : ownActor(source, packs);
  const owners = users.filter(({ character }) => character === actor.name);
  return {
    ...actor,
    ...(source.revealed && {
      flags: { shadowrun6e: { ...actor.flags?.shadowrun6e, revealed: { uuid: `Actor.${actor._id}` } } },
    }),
    folder: source.folder === undefined ? null : idOf("Folder", source.folder),
    ownership: {
      ...ownershipOf(source.ownership, actor.type === "character" ? LEVELS.limited : LEVELS.none, users),
      ...Object.fromEntries(owners.map(({ name }) => [idOf("User", name), LEVELS.owner])),
    },
  };
}
