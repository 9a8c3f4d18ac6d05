// An index that finds actors by what they store, so that play never loops over the whole world. It reads only stored data,
// so a token's actor is not prepared until a look-up returns it.

import { storedAs } from "../../foundry/casts";

/** The ways in which one actor's data can refer to another actor. */
type ActorRelation =
  "master" | "inside" | "link" | "access" | "riding" | "owner" | "controller" | "quarry" | "summoner" | "spider";

type IndexFlag =
  | `status.${string}`
  /** Has a status that is counted in rounds, or an item that changes with time (a preparation, or a rebooting device). */
  | "timed"
  /** Has a status that ends at a world time. `actorsWithExpiredStatus` finds the actors whose time is up. */
  | "expiring"
  /** Sustains a spell, or is under one. */
  | "sustained"
  /** Has Matrix access, has spotted another network, is in a host, or has an Overwatch Score. */
  | "hacking"
  /** Has an Overwatch Score, or is flagged for an illegal Matrix action. */
  | "watched"
  | "slaved"
  | "summoned"
  | "host"
  /** A spirit, sprite or IC that serves as a template for summoned copies. */
  | `model.${string}`
  | "alerted"
  /** A vehicle that moves, or that someone controls. */
  | "driven"
  /** Some player has a permission for it, or the GM has revealed it. */
  | "shared"
  /** Carries data for vehicles that have not been created as actors yet. */
  | "garage";

type Indexed = SR6Actor | SR6Token;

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

/** The index keys for stored data. It runs for every actor and token as a client joins, so it must allocate little. */
function indexKeysIn(stored: StoredActor): IndexKey[] {
  const { type, flags, system, items, effects } = stored;
  const [matrix, drive] = [system?.matrix, system?.drive];
  const keys: IndexKey[] = [];

  if (matrix?.master) keys.push(`master ${matrix.master}`, "slaved");
  if (matrix?.inside) keys.push(`inside ${matrix.inside}`, "hacking");
  for (const { network, access } of matrix?.links ?? []) {
    keys.push(`link ${network}`, "hacking");
    if (access !== "outsider") keys.push(`access ${network}`);
  }
  if (matrix?.overwatch || matrix?.flagged) keys.push("hacking", "watched");
  if (matrix?.alerted) keys.push("alerted");
  if (system?.riding) keys.push(`riding ${system.riding}`);
  if (system?.owner) keys.push(`owner ${system.owner}`);
  if (system?.summoner) keys.push(`summoner ${system.summoner}`, "summoned");
  if (system?.summonable) keys.push(`model.${type ?? ""}`);
  if (system?.spiders) keys.push(...system.spiders.map((uuid): IndexKey => `spider ${uuid}`));
  if (drive?.controller) keys.push(`controller ${drive.controller}`);
  if (drive?.quarry) keys.push(`quarry ${drive.quarry}`);
  if (drive?.speed || drive?.controller) keys.push("driven");
  if (type === "host") keys.push("host");
  if (isShared(stored)) keys.push("shared");
  if (flags?.shadowrun6e?.garage?.length) keys.push("garage");
  if (items?.some((item) => item.type === "preparation" || item.system?.matrix?.state === "rebooting"))
    keys.push("timed");
  for (const effect of effects ?? []) {
    const { until, fight, lastRound, link } = effect.flags?.shadowrun6e?.condition ?? {};
    if ((fight ?? lastRound) !== undefined) keys.push("timed");
    if (until !== undefined) keys.push("expiring");
    if (link) keys.push("sustained");
    for (const status of effect.statuses ?? []) keys.push(`status.${status}`);
  }
  return keys;
}

function storedOn(document: Indexed): StoredActor {
  if (document.documentName === "Actor") return storedAs<StoredActor>(document._source);
  // Once a token's actor has been prepared, that actor's source is more reliable than the token's delta.
  const delta = prepared.get(document)?._source ?? storedAs<{ delta?: StoredActor | null }>(document._source).delta;
  return storedAs<StoredActor>((!document.actorLink && delta) || {});
}

/** False for a deleted document, and for a temporary copy such as the preview of a dragged token. */
function isInWorld(document: Indexed): boolean {
  if (document.documentName === "Actor") return game.actors.get(document.id ?? "") === document;
  return game.scenes.get(document.parent?.id ?? "")?.tokens.get(document.id ?? "") === document;
}

const byIndexKey = new Map<IndexKey, Set<Indexed>>();
const indexKeysByDocument = new WeakMap<Indexed, IndexKey[]>();
const prepared = new WeakMap<SR6Token, SR6Actor>();
/** The documents that have changed since the last look-up. Undefined before the first look-up, which indexes everything. */
let changed: Set<Indexed> | undefined;

/** Call this whenever Foundry prepares an actor or a token, which it does after every change to one. */
export function markForReindex(document: Indexed): void {
  const token = document.documentName === "Actor" ? document.token : null;
  if (token && document.documentName === "Actor") prepared.set(token, document);
  changed?.add(token ?? document);
}

function addToIndex(document: Indexed): void {
  const keys = indexKeysIn(storedOn(document));
  if (document.documentName === "Token") keys.push(`token ${document.actorId ?? ""}`);
  if (keys.length > 0) indexKeysByDocument.set(document, keys);
  for (const key of keys) if (!byIndexKey.get(key)?.add(document)) byIndexKey.set(key, new Set([document]));
}

function indexedUnder(key: IndexKey): ReadonlySet<Indexed> {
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
  return byIndexKey.get(key) ?? new Set();
}

function lookUp(key: IndexKey): Indexed[] {
  return [...indexedUnder(key)].filter(isInWorld);
}

/** The tokens of a world actor, linked or not, on every scene. */
export function tokensOfActor({ id }: SR6Actor): SR6Token[] {
  return lookUp(`token ${id ?? ""}`).filter((one) => one.documentName === "Token");
}

/** Removes duplicates and sorts by creation time, so that every client gets the same order. */
function oldestFirst(actors: SR6Actor[]): SR6Actor[] {
  const age = ({ _stats }: SR6Actor): number => _stats.createdTime ?? 0;
  return [...new Set(actors)].sort((a, b) => age(a) - age(b) || (a.uuid < b.uuid ? -1 : 1));
}

/** The actors under an index key. An unlinked token inherits its base actor's keys, unless its delta overrides them. */
function actorsUnderKey(key: IndexKey, isWanted?: (one: Indexed) => boolean, found = lookUp(key)): SR6Actor[] {
  const unlinked = (actor: SR6Actor): SR6Token[] => tokensOfActor(actor).filter(({ actorLink }) => !actorLink);
  const actors = found
    .flatMap((one) => (one.documentName === "Token" ? [one] : [one, ...unlinked(one)]))
    .filter((one) => isWanted?.(one) ?? true)
    .flatMap((one) => (one.documentName === "Token" ? (one.actor ?? []) : one));
  return oldestFirst(actors).filter((actor) => !actor.isToken || indexKeysIn(storedOn(actor)).includes(key));
}

/** The actors with any of these flags: world actors, and the actors of unlinked tokens on every scene. */
export function actorsWith(...flags: IndexFlag[]): SR6Actor[] {
  return oldestFirst(flags.flatMap((flag) => actorsUnderKey(flag)));
}

function isSharedOrInherits(document: Indexed): boolean {
  const shared = indexedUnder("shared");
  const base = document.documentName === "Token" ? game.actors.get(document.actorId ?? "") : undefined;
  return shared.has(document) || (!!base && shared.has(base));
}

/** Like `actorsWith`, but only the actors that some player has a permission for, or that the GM has revealed. */
export function sharedActorsWith(flag: IndexFlag): SR6Actor[] {
  const flagged = indexedUnder(flag);
  const inherits = (one: Indexed): boolean =>
    one.documentName === "Token" && !!one.baseActor && flagged.has(one.baseActor);
  const shared = [...indexedUnder("shared")].filter((one) => flagged.has(one) || inherits(one));
  const tokens = [...flagged].filter((one) => one.documentName === "Token" && isSharedOrInherits(one));
  return actorsUnderKey(flag, undefined, [...shared, ...tokens].filter(isInWorld));
}

/** Like `actorsWith`, but without unlinked tokens on other scenes, unless they are shared or a hacker has a link to them. */
export function actorsAround(scenes: ReadonlySet<Scene | null | undefined>, ...flags: IndexFlag[]): SR6Actor[] {
  const isWanted = (one: Indexed): boolean =>
    one.documentName === "Actor" ||
    scenes.has(one.parent) ||
    isSharedOrInherits(one) ||
    indexedUnder(`link ${one.uuid}.Actor.${one.actorId ?? ""}`).size > 0;
  return oldestFirst(flags.flatMap((flag) => actorsUnderKey(flag, isWanted)));
}

/** The actors with a status whose time is up at the world time `now`. */
export function actorsWithExpiredStatus(now: number): SR6Actor[] {
  const isDue = (one: Indexed | null | undefined): boolean =>
    !!one && !!storedOn(one).effects?.some(({ flags }) => (flags?.shadowrun6e?.condition?.until ?? Infinity) <= now);
  return actorsUnderKey("expiring", (one) => isDue(one) || (one.documentName === "Token" && isDue(one.baseActor)));
}

/** Every world actor, and the actors of the unlinked tokens that Foundry has prepared so far. */
export function preparedActors(): SR6Actor[] {
  const tokens = game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorLink }) => !actorLink));
  return [...game.actors, ...tokens.flatMap((token) => (prepared.has(token) && token.actor) || [])];
}

/** Like `actorsWith`, but without the actors of unlinked tokens. */
export function worldActorsWith(flag: IndexFlag): SR6Actor[] {
  return oldestFirst(lookUp(flag).filter((one) => one.documentName === "Actor"));
}

/** The actors of unlinked tokens that have the flag in their own data, and do not just inherit it from their base actor. */
export function tokenActorsWith(flag: IndexFlag): SR6Actor[] {
  return oldestFirst(lookUp(flag).flatMap((one) => (one.documentName === "Token" && one.actor) || []));
}

/** The actors that refer to this actor by any of these relations. For example, "owner" finds the vehicles that it owns. */
export function actorsRelatedTo({ uuid }: { uuid: string }, ...relations: ActorRelation[]): SR6Actor[] {
  return oldestFirst(relations.flatMap((relation) => actorsUnderKey(`${relation} ${uuid}`)));
}
