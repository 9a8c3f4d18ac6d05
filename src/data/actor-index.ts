// Finds actors by what they store, so that play never walks through the whole world. It reads stored data alone, and so
// prepares no token's actor until that one is asked for.

import { storedAs } from "../foundry/casts";

type Actor = Actor.Implementation;
type Token = TokenDocument.Implementation;

/** The ways in which one actor names another. */
export type Tie = "master" | "inside" | "link" | "riding" | "owner" | "controller" | "summoner" | "spider";

export type Trait =
  | `status.${string}`
  /** Has a status that is counted in rounds, or an item that time changes. */
  | "timed"
  /** Has a status that ends at some time. `actorsDue` finds those whose time is up. */
  | "expiring"
  /** Sustains a spell, or is under one. */
  | "sustained"
  /** Holds access, has found someone, is in a host, or has Overwatch. */
  | "hacking"
  | "slaved"
  | "summoned"
  | "host"
  /** A spirit, a sprite or IC that others may be made from. */
  | `model.${string}`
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
    summonable?: boolean;
    spiders?: string[];
    drive?: { speed?: number; controller?: string };
    matrix?: Partial<Record<"master" | "inside", string> & Record<"overwatch" | "flagged" | "alerted", unknown>> & {
      links?: { network: string }[];
    };
  };
  items?: { type?: string; system?: { matrix?: { state?: string } } }[];
  effects?: {
    statuses?: string[];
    flags?: { shadowrun6e?: { condition?: { until?: number; fight?: string; lastRound?: number; link?: string } } };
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
  note(`model.${type ?? ""}`, system.summonable);
  note("alerted", matrix.alerted);
  note("driven", drive.speed || drive.controller);
  note("shared", isShared(stored));
  note("garage", flags?.shadowrun6e?.garage?.length);
  for (const item of items) note("timed", item.type === "preparation" || item.system?.matrix?.state === "rebooting");
  for (const effect of effects) {
    const { until, fight, lastRound, link } = effect.flags?.shadowrun6e?.condition ?? {};
    note("timed", (fight ?? lastRound) !== undefined);
    note("expiring", until !== undefined);
    note("sustained", link);
    for (const status of effect.statuses ?? []) note(`status.${status}`, true);
  }
  return tags;
}

function storedOn(document: Actor | Token): Stored {
  if (document.documentName === "Actor") return storedAs<Stored>(document._source);
  // Once a token's actor has been prepared, its own source is the surest.
  const delta = prepared.get(document)?._source ?? storedAs<{ delta?: Stored | null }>(document._source).delta;
  return storedAs<Stored>((!document.actorLink && delta) || {});
}

function tagsFor(document: Actor | Token): string[] {
  const tags = tagsOf(storedOn(document));
  return document.documentName === "Actor" ? tags : [`token ${document.actorId ?? ""}`, ...tags];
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

function filedUnder(tag: string): ReadonlySet<Actor | Token> {
  changed ??= new Set([...game.actors, ...game.scenes.contents.flatMap(({ tokens }) => tokens.contents)]);
  for (const document of changed) {
    for (const old of filed.get(document) ?? []) byTag.get(old)?.delete(document);
    const tags = isInWorld(document) ? tagsFor(document) : [];
    filed.set(document, tags);
    for (const own of tags) byTag.set(own, (byTag.get(own) ?? new Set()).add(document));
  }
  changed.clear();
  return byTag.get(tag) ?? new Set();
}

function lookUp(tag: string): (Actor | Token)[] {
  return [...filedUnder(tag)].filter(isInWorld);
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
function actorsTagged(tag: string, isWanted: (one: Actor | Token) => boolean = () => true): Actor[] {
  const actors = lookUp(tag)
    .flatMap((one) =>
      one.documentName === "Token" ? [one] : [one, ...tokensFrom(one).filter(({ actorLink }) => !actorLink)],
    )
    .filter(isWanted)
    .flatMap((one) => (one.documentName === "Token" ? (one.actor ?? []) : one));
  return inOrder(actors).filter((actor) => !actor.isToken || tagsOf(storedAs<Stored>(actor._source)).includes(tag));
}

/** Those of the world, and those of the unlinked tokens on every map. */
export function actorsWith(...traits: Trait[]): Actor[] {
  return inOrder(traits.flatMap((trait) => actorsTagged(trait)));
}

function isSharedOrInherits(document: Actor | Token): boolean {
  const shared = filedUnder("shared");
  const base = document.documentName === "Token" ? game.actors.get(document.actorId ?? "") : undefined;
  return shared.has(document) || (!!base && shared.has(base));
}

/** Only those for whom some player has a permission, or whom the GM has revealed. */
export function sharedActorsWith(trait: Trait): Actor[] {
  return actorsTagged(trait, isSharedOrInherits);
}

/** The same as `actorsWith`, less the unlinked tokens of other maps that no player or hacker has to do with. */
export function actorsAround(maps: ReadonlySet<Scene.Implementation | null | undefined>, ...traits: Trait[]): Actor[] {
  const isWanted = (one: Actor | Token): boolean =>
    one.documentName === "Actor" ||
    maps.has(one.parent) ||
    isSharedOrInherits(one) ||
    filedUnder(`link ${one.uuid}.Actor.${one.actorId ?? ""}`).size > 0;
  return inOrder(traits.flatMap((trait) => actorsTagged(trait, isWanted)));
}

/** Those with a status whose time is up at this world time. */
export function actorsDue(now: number): Actor[] {
  const isDue = (one: Actor | Token | null | undefined): boolean =>
    !!one && !!storedOn(one).effects?.some(({ flags }) => (flags?.shadowrun6e?.condition?.until ?? Infinity) <= now);
  return actorsTagged("expiring", (one) => isDue(one) || (one.documentName === "Token" && isDue(one.baseActor)));
}

/** Every actor of the world, and those of the unlinked tokens that Foundry has prepared so far. */
export function preparedActors(): Actor[] {
  const tokens = game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorLink }) => !actorLink));
  return [...game.actors, ...tokens.flatMap((token) => (prepared.has(token) && token.actor) || [])];
}

/** Those of the world alone. */
export function worldActorsWith(trait: Trait): Actor[] {
  return inOrder(lookUp(trait).filter((one) => one.documentName === "Actor"));
}

/** Those who name this actor in any of these ways. */
export function actorsTiedTo({ uuid }: { uuid: string }, ...ties: Tie[]): Actor[] {
  return inOrder(ties.flatMap((tie) => actorsTagged(`${tie} ${uuid}`)));
}
