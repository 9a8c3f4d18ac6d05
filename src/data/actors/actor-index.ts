// Finds actors by what they store, so that play never walks through the whole world. It reads stored data alone, and so
// prepares no token's actor until that one is asked for.

import { storedAs } from "../../foundry/casts";

type Actor = Actor.Implementation;
type Token = TokenDocument.Implementation;

/** The ways in which one actor names another. */
export type ActorRelation =
  "master" | "inside" | "link" | "access" | "riding" | "owner" | "controller" | "quarry" | "summoner" | "spider";

export type IndexFlag =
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

type IndexKey = IndexFlag | `${ActorRelation | "token"} ${string}`;

/** An actor's source, or a token's delta, where anything may be missing. */
interface StoredActor {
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

function isShared({ ownership, flags }: StoredActor): boolean {
  for (const id in ownership)
    if ((ownership[id] ?? 0) > 0 && (id === "default" || game.users.get(id)?.isGM === false)) return true;
  return !!flags?.shadowrun6e?.revealed;
}

/** It runs for every actor and token at each join, and so makes nothing for what one does not have. */
function indexKeysIn(stored: StoredActor): IndexKey[] {
  const { type, flags, system, items, effects } = stored;
  const [matrix, drive] = [system?.matrix, system?.drive];
  const tags: IndexKey[] = [];

  if (matrix?.master) tags.push(`master ${matrix.master}`, "slaved");
  if (matrix?.inside) tags.push(`inside ${matrix.inside}`);
  if (matrix?.links?.length) tags.push(...matrix.links.flatMap(indexKeysOfAccess));
  if (matrix?.links?.length || matrix?.inside) tags.push("hacking");
  if (matrix?.overwatch || matrix?.flagged) tags.push("hacking", "watched");
  if (matrix?.alerted) tags.push("alerted");
  if (system?.riding) tags.push(`riding ${system.riding}`);
  if (system?.owner) tags.push(`owner ${system.owner}`);
  if (system?.summoner) tags.push(`summoner ${system.summoner}`, "summoned");
  if (system?.summonable) tags.push(`model.${type ?? ""}`);
  if (system?.spiders) tags.push(...system.spiders.map((uuid): IndexKey => `spider ${uuid}`));
  if (drive?.controller) tags.push(`controller ${drive.controller}`);
  if (drive?.quarry) tags.push(`quarry ${drive.quarry}`);
  if (drive?.speed || drive?.controller) tags.push("driven");
  if (type === "host") tags.push("host");
  if (isShared(stored)) tags.push("shared");
  if (flags?.shadowrun6e?.garage?.length) tags.push("garage");
  if (items?.some(changesWithTime)) tags.push("timed");
  for (const effect of effects ?? []) {
    const { until, fight, lastRound, link } = effect.flags?.shadowrun6e?.condition ?? {};
    if ((fight ?? lastRound) !== undefined) tags.push("timed");
    if (until !== undefined) tags.push("expiring");
    if (link) tags.push("sustained");
    for (const status of effect.statuses ?? []) tags.push(`status.${status}`);
  }
  return tags;
}

function indexKeysOfAccess({ network, access }: { network: string; access?: string }): IndexKey[] {
  return access === "outsider" ? [`link ${network}`] : [`link ${network}`, `access ${network}`];
}

function changesWithTime({ type, system }: NonNullable<StoredActor["items"]>[number]): boolean {
  return type === "preparation" || system?.matrix?.state === "rebooting";
}

function storedOn(document: Actor | Token): StoredActor {
  if (document.documentName === "Actor") return storedAs<StoredActor>(document._source);
  // Once a token's actor has been prepared, its own source is the surest.
  const delta = prepared.get(document)?._source ?? storedAs<{ delta?: StoredActor | null }>(document._source).delta;
  return storedAs<StoredActor>((!document.actorLink && delta) || {});
}

function indexKeysFor(document: Actor | Token): IndexKey[] {
  const tags = indexKeysIn(storedOn(document));
  if (document.documentName === "Token") tags.push(`token ${document.actorId ?? ""}`);
  return tags;
}

/** Not deleted, and no temporary copy, such as the one that is dragged. */
function isInWorld(document: Actor | Token): boolean {
  if (document.documentName === "Actor") return game.actors.get(document.id ?? "") === document;
  const scene = game.scenes.get(document.parent?.id ?? "");
  return scene?.tokens.get(document.id ?? "") === document;
}

const byIndexKey = new Map<IndexKey, Set<Actor | Token>>();
const indexKeysByDocument = new WeakMap<Actor | Token, IndexKey[]>();
const prepared = new WeakMap<Token, Actor>();
/** What has changed since the last look-up. Before the first one, that is everything. */
let changed: Set<Actor | Token> | undefined;

/** Call it whenever Foundry prepares an actor or a token, which it does after every change to one. */
export function markForReindex(document: Actor | Token): void {
  const token = document.documentName === "Actor" ? document.token : null;
  if (token && document.documentName === "Actor") prepared.set(token, document);
  changed?.add(token ?? document);
}

function addToIndex(document: Actor | Token): void {
  const tags = indexKeysFor(document);
  if (tags.length > 0) indexKeysByDocument.set(document, tags);
  for (const tag of tags) if (!byIndexKey.get(tag)?.add(document)) byIndexKey.set(tag, new Set([document]));
}

function indexedUnder(tag: IndexKey): ReadonlySet<Actor | Token> {
  if (!changed) {
    changed = new Set();
    game.actors.forEach(addToIndex);
    for (const { tokens } of game.scenes) tokens.forEach(addToIndex);
  }
  for (const document of changed) {
    for (const old of indexKeysByDocument.get(document) ?? []) byIndexKey.get(old)?.delete(document);
    indexKeysByDocument.delete(document);
    if (isInWorld(document)) addToIndex(document);
  }
  changed.clear();
  return byIndexKey.get(tag) ?? new Set();
}

function lookUp(tag: IndexKey): (Actor | Token)[] {
  return [...indexedUnder(tag)].filter(isInWorld);
}

/** The tokens that are made from an actor of the world, linked or not, on every map. */
export function tokensOfActor({ id }: Actor): Token[] {
  return lookUp(`token ${id ?? ""}`).filter((one) => one.documentName === "Token");
}

/** The same on every client: the oldest first. */
function oldestFirst(actors: Actor[]): Actor[] {
  const age = ({ _stats }: Actor): number => _stats.createdTime ?? 0;
  return [...new Set(actors)].sort((a, b) => age(a) - age(b) || (a.uuid < b.uuid ? -1 : 1));
}

/** An unlinked token has what its base actor has, unless its delta says otherwise. */
function actorsUnderKey(
  tag: IndexKey,
  isWanted: (one: Actor | Token) => boolean = () => true,
  found = lookUp(tag),
): Actor[] {
  const actors = found
    .flatMap((one) =>
      one.documentName === "Token" ? [one] : [one, ...tokensOfActor(one).filter(({ actorLink }) => !actorLink)],
    )
    .filter(isWanted)
    .flatMap((one) => (one.documentName === "Token" ? (one.actor ?? []) : one));
  return oldestFirst(actors).filter(
    (actor) => !actor.isToken || indexKeysIn(storedAs<StoredActor>(actor._source)).includes(tag),
  );
}

/** Those of the world, and those of the unlinked tokens on every map. */
export function actorsWith(...traits: IndexFlag[]): Actor[] {
  return oldestFirst(traits.flatMap((trait) => actorsUnderKey(trait)));
}

function isSharedOrInherits(document: Actor | Token): boolean {
  const shared = indexedUnder("shared");
  const base = document.documentName === "Token" ? game.actors.get(document.actorId ?? "") : undefined;
  return shared.has(document) || (!!base && shared.has(base));
}

/** Only those for whom some player has a permission, or whom the GM has revealed. */
export function sharedActorsWith(trait: IndexFlag): Actor[] {
  const holders = indexedUnder(trait);
  const inherits = (one: Actor | Token): boolean =>
    one.documentName === "Token" && !!one.baseActor && holders.has(one.baseActor);
  const shared = [...indexedUnder("shared")].filter((one) => holders.has(one) || inherits(one));
  const tokens = [...holders].filter((one) => one.documentName === "Token" && isSharedOrInherits(one));
  return actorsUnderKey(trait, undefined, [...shared, ...tokens].filter(isInWorld));
}

/** The same as `actorsWith`, less the unlinked tokens of other maps that no player or hacker has to do with. */
export function actorsAround(
  maps: ReadonlySet<Scene.Implementation | null | undefined>,
  ...traits: IndexFlag[]
): Actor[] {
  const isWanted = (one: Actor | Token): boolean =>
    one.documentName === "Actor" ||
    maps.has(one.parent) ||
    isSharedOrInherits(one) ||
    indexedUnder(`link ${one.uuid}.Actor.${one.actorId ?? ""}`).size > 0;
  return oldestFirst(traits.flatMap((trait) => actorsUnderKey(trait, isWanted)));
}

/** Those with a status whose time is up at this world time. */
export function actorsWithExpiredStatus(now: number): Actor[] {
  const isDue = (one: Actor | Token | null | undefined): boolean =>
    !!one && !!storedOn(one).effects?.some(({ flags }) => (flags?.shadowrun6e?.condition?.until ?? Infinity) <= now);
  return actorsUnderKey("expiring", (one) => isDue(one) || (one.documentName === "Token" && isDue(one.baseActor)));
}

/** Every actor of the world, and those of the unlinked tokens that Foundry has prepared so far. */
export function preparedActors(): Actor[] {
  const tokens = game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorLink }) => !actorLink));
  return [...game.actors, ...tokens.flatMap((token) => (prepared.has(token) && token.actor) || [])];
}

/** Those of the world alone. */
export function worldActorsWith(trait: IndexFlag): Actor[] {
  return oldestFirst(lookUp(trait).filter((one) => one.documentName === "Actor"));
}

/** Those of the unlinked tokens that have it themselves, and not from their base actor. */
export function tokenActorsWith(trait: IndexFlag): Actor[] {
  return oldestFirst(lookUp(trait).flatMap((one) => (one.documentName === "Token" && one.actor) || []));
}

/** Those who name this actor in any of these ways. */
export function actorsRelatedTo({ uuid }: { uuid: string }, ...ties: ActorRelation[]): Actor[] {
  return oldestFirst(ties.flatMap((tie) => actorsUnderKey(`${tie} ${uuid}`)));
}
