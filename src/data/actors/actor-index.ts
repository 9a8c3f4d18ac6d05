// Finds actors by what they store, so that play never walks through the whole world. It reads stored data alone, and so
// prepares no token's actor until that one is asked for.

import { storedAs } from "../../foundry/casts";

type Actor = Actor.Implementation;
type Token = TokenDocument.Implementation;

/** The ways in which one actor names another. */
export type Tie =
  "master" | "inside" | "link" | "access" | "riding" | "owner" | "controller" | "quarry" | "summoner" | "spider";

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
  /** Has Overwatch, or is flagged. */
  | "watched"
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

type Tag = Trait | `${Tie | "token"} ${string}`;

/** An actor's source, or a token's delta, where anything may be missing. */
interface Stored {
  type?: string | null;
  ownership?: Record<string, number> | null;
  flags?: { shadowrun6e?: { revealed?: unknown; garage?: unknown[] } };
  system?: Partial<Record<"riding" | "owner" | "summoner", string>> & {
    summonable?: boolean;
    spiders?: string[];
    drive?: { speed?: number; controller?: string; quarry?: string };
    matrix?: Partial<Record<"master" | "inside", string> & Record<"overwatch" | "flagged" | "alerted", unknown>> & {
      links?: { network: string; access?: string }[];
    };
  };
  items?: { type?: string; system?: { matrix?: { state?: string } } }[];
  effects?: {
    statuses?: string[];
    flags?: { shadowrun6e?: { condition?: { until?: number; fight?: string; lastRound?: number; link?: string } } };
  }[];
}

function isShared({ ownership, flags }: Stored): boolean {
  for (const id in ownership)
    if ((ownership[id] ?? 0) > 0 && (id === "default" || game.users.get(id)?.isGM === false)) return true;
  return !!flags?.shadowrun6e?.revealed;
}

/** It runs for every actor and token at each join, and so makes nothing for what one does not have. */
function tagsOf(stored: Stored): Tag[] {
  const { type, flags, system, items, effects } = stored;
  const [matrix, drive] = [system?.matrix, system?.drive];
  const tags: Tag[] = [];

  if (matrix?.master) tags.push(`master ${matrix.master}`, "slaved");
  if (matrix?.inside) tags.push(`inside ${matrix.inside}`);
  if (matrix?.links?.length) tags.push(...matrix.links.flatMap(tagsOfLink));
  if (matrix?.links?.length || matrix?.inside) tags.push("hacking");
  if (matrix?.overwatch || matrix?.flagged) tags.push("hacking", "watched");
  if (matrix?.alerted) tags.push("alerted");
  if (system?.riding) tags.push(`riding ${system.riding}`);
  if (system?.owner) tags.push(`owner ${system.owner}`);
  if (system?.summoner) tags.push(`summoner ${system.summoner}`, "summoned");
  if (system?.summonable) tags.push(`model.${type ?? ""}`);
  if (system?.spiders) tags.push(...system.spiders.map((uuid): Tag => `spider ${uuid}`));
  if (drive?.controller) tags.push(`controller ${drive.controller}`);
  if (drive?.quarry) tags.push(`quarry ${drive.quarry}`);
  if (drive?.speed || drive?.controller) tags.push("driven");
  if (type === "host") tags.push("host");
  if (isShared(stored)) tags.push("shared");
  if (flags?.shadowrun6e?.garage?.length) tags.push("garage");
  if (items?.some(isAgeing)) tags.push("timed");
  for (const effect of effects ?? []) {
    const { until, fight, lastRound, link } = effect.flags?.shadowrun6e?.condition ?? {};
    if ((fight ?? lastRound) !== undefined) tags.push("timed");
    if (until !== undefined) tags.push("expiring");
    if (link) tags.push("sustained");
    for (const status of effect.statuses ?? []) tags.push(`status.${status}`);
  }
  return tags;
}

function tagsOfLink({ network, access }: { network: string; access?: string }): Tag[] {
  return access === "outsider" ? [`link ${network}`] : [`link ${network}`, `access ${network}`];
}

function isAgeing({ type, system }: NonNullable<Stored["items"]>[number]): boolean {
  return type === "preparation" || system?.matrix?.state === "rebooting";
}

function storedOn(document: Actor | Token): Stored {
  if (document.documentName === "Actor") return storedAs<Stored>(document._source);
  // Once a token's actor has been prepared, its own source is the surest.
  const delta = prepared.get(document)?._source ?? storedAs<{ delta?: Stored | null }>(document._source).delta;
  return storedAs<Stored>((!document.actorLink && delta) || {});
}

function tagsFor(document: Actor | Token): Tag[] {
  const tags = tagsOf(storedOn(document));
  if (document.documentName === "Token") tags.push(`token ${document.actorId ?? ""}`);
  return tags;
}

/** Not deleted, and no temporary copy, such as the one that is dragged. */
function isInWorld(document: Actor | Token): boolean {
  if (document.documentName === "Actor") return game.actors.get(document.id ?? "") === document;
  const scene = game.scenes.get(document.parent?.id ?? "");
  return scene?.tokens.get(document.id ?? "") === document;
}

const byTag = new Map<Tag, Set<Actor | Token>>();
const filed = new WeakMap<Actor | Token, Tag[]>();
const prepared = new WeakMap<Token, Actor>();
/** What has changed since the last look-up. Before the first one, that is everything. */
let changed: Set<Actor | Token> | undefined;

/** Call it whenever Foundry prepares an actor or a token, which it does after every change to one. */
export function noteChange(document: Actor | Token): void {
  const token = document.documentName === "Actor" ? document.token : null;
  if (token && document.documentName === "Actor") prepared.set(token, document);
  changed?.add(token ?? document);
}

function file(document: Actor | Token): void {
  const tags = tagsFor(document);
  if (tags.length > 0) filed.set(document, tags);
  for (const tag of tags) if (!byTag.get(tag)?.add(document)) byTag.set(tag, new Set([document]));
}

function filedUnder(tag: Tag): ReadonlySet<Actor | Token> {
  if (!changed) {
    changed = new Set();
    game.actors.forEach(file);
    for (const { tokens } of game.scenes) tokens.forEach(file);
  }
  for (const document of changed) {
    for (const old of filed.get(document) ?? []) byTag.get(old)?.delete(document);
    filed.delete(document);
    if (isInWorld(document)) file(document);
  }
  changed.clear();
  return byTag.get(tag) ?? new Set();
}

function lookUp(tag: Tag): (Actor | Token)[] {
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
function actorsTagged(tag: Tag, isWanted: (one: Actor | Token) => boolean = () => true, found = lookUp(tag)): Actor[] {
  const actors = found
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
  const holders = filedUnder(trait);
  const inherits = (one: Actor | Token): boolean =>
    one.documentName === "Token" && !!one.baseActor && holders.has(one.baseActor);
  const shared = [...filedUnder("shared")].filter((one) => holders.has(one) || inherits(one));
  const tokens = [...holders].filter((one) => one.documentName === "Token" && isSharedOrInherits(one));
  return actorsTagged(trait, undefined, [...shared, ...tokens].filter(isInWorld));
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

/** Those of the unlinked tokens that have it themselves, and not from their base actor. */
export function tokenActorsWith(trait: Trait): Actor[] {
  return inOrder(lookUp(trait).flatMap((one) => (one.documentName === "Token" && one.actor) || []));
}

/** Those who name this actor in any of these ways. */
export function actorsTiedTo({ uuid }: { uuid: string }, ...ties: Tie[]): Actor[] {
  return inOrder(ties.flatMap((tie) => actorsTagged(`${tie} ${uuid}`)));
}
