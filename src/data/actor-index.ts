// Finds actors by what they store, so that play never walks through the whole world. It reads stored data alone, and so
// prepares no token's actor until that one is asked for.

import { storedAs } from "../foundry/casts";

type Actor = Actor.Implementation;
type Token = TokenDocument.Implementation;

/** The ways in which one actor names another. */
export type Tie = "master" | "inside" | "link" | "riding" | "owner" | "controller" | "summoner" | "spider";

export type Trait =
  | `status.${string}`
  /** Has a status that ends at some time or round, or an item that time changes. */
  | "timed"
  /** Sustains a spell, or is under one. */
  | "sustained"
  /** Holds access, has found someone, is in a host, or has Overwatch. */
  | "hacking"
  | "slaved"
  | "summoned"
  | "host"
  | "alerted"
  /** A vehicle that moves, or that someone controls. */
  | "driven"
  /** Some player has a permission for it, or the GM has revealed it. */
  | "shared"
  /** Has vehicles that wait to be made. */
  | "garage";

/** An actor's source, or a token's delta, where anything may be missing. */
interface Stored {
  type?: string | null;
  ownership?: Record<string, number> | null;
  flags?: { shadowrun6e?: { revealed?: unknown; garage?: unknown[] } };
  system?: Partial<Record<"riding" | "owner" | "summoner", string>> & {
    spiders?: string[];
    drive?: { speed?: number; controller?: string };
    matrix?: Partial<Record<"master" | "inside", string> & Record<"overwatch" | "flagged" | "alerted", unknown>> & {
      links?: { network: string }[];
    };
  };
  items?: { type?: string; system?: { matrix?: { state?: string } } }[];
  effects?: {
    statuses?: string[];
    flags?: { shadowrun6e?: { condition?: { until?: number; lastRound?: number; link?: string } } };
  }[];
}

function isShared({ ownership, flags }: Stored): boolean {
  const isGranted = ([id, level]: [string, number]): boolean =>
    level > 0 && (id === "default" || game.users.get(id)?.isGM === false);
  return !!flags?.shadowrun6e?.revealed || Object.entries(ownership ?? {}).some(isGranted);
}

function tagsOf(stored: Stored): string[] {
  const { type, flags, system = {}, items = [], effects = [] } = stored;
  const { matrix = {}, drive = {} } = system;
  const tags: string[] = [];
  const note = (trait: Trait, holds: unknown): void => void (holds && tags.push(trait));
  const tie = (name: Tie, uuid: string | undefined): void => void (uuid && tags.push(`${name} ${uuid}`));

  tie("master", matrix.master);
  tie("inside", matrix.inside);
  tie("riding", system.riding);
  tie("owner", system.owner);
  tie("controller", drive.controller);
  tie("summoner", system.summoner);
  for (const { network } of matrix.links ?? []) tie("link", network);
  for (const uuid of system.spiders ?? []) tie("spider", uuid);

  note("hacking", matrix.links?.length || matrix.inside || matrix.overwatch || matrix.flagged);
  note("slaved", matrix.master);
  note("summoned", system.summoner);
  note("host", type === "host");
  note("alerted", matrix.alerted);
  note("driven", drive.speed || drive.controller);
  note("shared", isShared(stored));
  note("garage", flags?.shadowrun6e?.garage?.length);
  for (const item of items) note("timed", item.type === "preparation" || item.system?.matrix?.state === "rebooting");
  for (const effect of effects) {
    const { until, lastRound, link } = effect.flags?.shadowrun6e?.condition ?? {};
    note("timed", (until ?? lastRound) !== undefined);
    note("sustained", link);
    for (const status of effect.statuses ?? []) note(`status.${status}`, true);
  }
  return tags;
}

function tagsFor(document: Actor | Token): string[] {
  if (document.documentName === "Actor") return tagsOf(storedAs<Stored>(document._source));
  const { actorId, actorLink } = document;
  // Once a token's actor has been prepared, its own source is the surest.
  const delta = prepared.get(document)?._source ?? foundry.utils.getProperty(document._source, "delta");
  return [`token ${actorId ?? ""}`, ...(actorLink || !delta ? [] : tagsOf(storedAs<Stored>(delta)))];
}

/** Not deleted, and no temporary copy, such as the one that is dragged. */
function isInWorld(document: Actor | Token): boolean {
  if (document.documentName === "Actor") return game.actors.get(document.id ?? "") === document;
  const scene = game.scenes.get(document.parent?.id ?? "");
  return scene?.tokens.get(document.id ?? "") === document;
}

const byTag = new Map<string, Set<Actor | Token>>();
const filed = new WeakMap<Actor | Token, string[]>();
const prepared = new WeakMap<Token, Actor>();
/** What has changed since the last look-up. Before the first one, that is everything. */
let changed: Set<Actor | Token> | undefined;

/** Call it whenever Foundry prepares an actor or a token, which it does after every change to one. */
export function noteChange(document: Actor | Token): void {
  const token = document.documentName === "Actor" ? document.token : null;
  if (token && document.documentName === "Actor") prepared.set(token, document);
  changed?.add(token ?? document);
}

function lookUp(tag: string): (Actor | Token)[] {
  changed ??= new Set([...game.actors, ...game.scenes.contents.flatMap(({ tokens }) => tokens.contents)]);
  for (const document of changed) {
    for (const old of filed.get(document) ?? []) byTag.get(old)?.delete(document);
    const tags = isInWorld(document) ? tagsFor(document) : [];
    filed.set(document, tags);
    for (const own of tags) byTag.set(own, (byTag.get(own) ?? new Set()).add(document));
  }
  changed.clear();
  return [...(byTag.get(tag) ?? [])].filter(isInWorld);
}

/** The tokens that are made from an actor of the world, linked or not, on every map. */
export function tokensFrom({ id }: Actor): Token[] {
  return lookUp(`token ${id ?? ""}`).filter((one) => one.documentName === "Token");
}

/** The same on every client: the oldest first. */
function inOrder(actors: Actor[]): Actor[] {
  const age = ({ _stats }: Actor): number => _stats.createdTime ?? 0;
  return [...new Set(actors)].sort((a, b) => age(a) - age(b) || (a.uuid < b.uuid ? -1 : 1));
}

/** An unlinked token has what its base actor has, unless its delta says otherwise. */
function actorsTagged(tag: string): Actor[] {
  const actors = lookUp(tag).flatMap((one) => {
    const tokens = one.documentName === "Token" ? [one] : tokensFrom(one).filter(({ actorLink }) => !actorLink);
    const copies = tokens.flatMap(({ actor }) => actor ?? []);
    return one.documentName === "Token" ? copies : [one, ...copies];
  });
  return inOrder(actors).filter((actor) => !actor.isToken || tagsOf(storedAs<Stored>(actor._source)).includes(tag));
}

/** Those of the world, and those of the unlinked tokens on every map. */
export function actorsWith(...traits: Trait[]): Actor[] {
  return inOrder(traits.flatMap(actorsTagged));
}

/** Those of the world alone. */
export function worldActorsWith(trait: Trait): Actor[] {
  return inOrder(lookUp(trait).filter((one) => one.documentName === "Actor"));
}

/** Those who name this actor in any of these ways. */
export function actorsTiedTo({ uuid }: { uuid: string }, ...ties: Tie[]): Actor[] {
  return inOrder(ties.flatMap((tie) => actorsTagged(`${tie} ${uuid}`)));
}
