// Makes a copied actor a separate person. The copy keeps the ledger and gets its own vehicles, but none of the original's
// relationships: it serves nobody, sustains nothing, is in no vehicle, host, network or chase, and nobody pursues it.

import * as v from "valibot";
import { CONDITION_FLAG } from "../../data/actors/statuses";
import { reapplyUpdate } from "../../data/tallies";
import { updateSourcePaths } from "../../foundry/casts";
import { updateUnlessDeleted } from "../commit/races";
import { removeStatusesWhere } from "../statuses/apply-statuses";
import { actorExtensions } from "./actor-extensions";

const { deepClone, getProperty, mergeObject } = foundry.utils;

/** The core's fields that link an actor to others, by path under `system`, each with its empty value. */
const RELATIONSHIP_DEFAULTS = { summoner: "", team: "" };

/** Whether an effect comes from another actor, like a grapple. No spell cast by or on the original carries over to a copy. */
function isRelationshipEffect(effect: object): boolean {
  const status = String(getProperty(effect, `${CONDITION_FLAG}.status`) ?? getProperty(effect, "statuses.0"));
  const isTie = status === "departed" || actorExtensions.some((one) => one.relationships?.statuses?.includes(status));
  return isTie || !!getProperty(effect, `${CONDITION_FLAG}.link`);
}

function relationshipResetUpdate(source: object): Record<string, unknown> {
  const isTied = ([path, none]: [string, unknown]): boolean => {
    const value = getProperty(source, `system.${path}`);
    return value !== undefined && JSON.stringify(value) !== JSON.stringify(none);
  };
  const fields = [RELATIONSHIP_DEFAULTS, ...actorExtensions.map((one) => one.relationships?.fields ?? {})];
  const tied = fields.flatMap((own) => Object.entries(own)).filter(isTied);
  return Object.fromEntries(tied.map(([path, none]) => [`system.${path}`, deepClone(none)]));
}

const SourceWithEffects = v.looseObject({ effects: v.optional(v.array(v.looseObject({})), []) });

export function withoutRelationships(source: unknown): object {
  const data = v.parse(SourceWithEffects, source);
  const effects = data.effects.filter((one) => !isRelationshipEffect(one));
  return mergeObject(data, { ...relationshipResetUpdate(data), effects });
}

/** The values, by path, that subsystems send along with a copy or an export, such as the actor's vehicles. */
export function copiedAlongWith(original: SR6Actor, copy?: object): [string, unknown][] {
  return actorExtensions.flatMap((one) => Object.entries(one.copiedAlong?.(original, copy) ?? {}));
}

/** Finds a copy's original by the creation time in its data. Foundry records the original's UUID too, but not for a macro. */
function originalOf(copy: SR6Actor, createdTime: unknown): SR6Actor | undefined {
  const outlineOf = (one: SR6Actor): string => [one.type, [...one.items.keys()], one.prototypeToken.name].join("|");
  const alike = game.actors.filter(({ _stats }) => _stats.createdTime === createdTime);
  const recorded = alike.find(({ uuid }) => uuid === copy._stats.duplicateSource);
  return recorded ?? alike.find((one) => outlineOf(one) === outlineOf(copy));
}

/** Clears a copy's relationships before it is created. An actor that keeps its id is the original, restored or moved. */
export function detachActorCopy(actor: SR6Actor, data: object, keepsId: boolean): void {
  // Only data that was stored before has a Foundry version in `_stats`.
  if (!getProperty(data, "_stats.coreVersion")) return;
  const createdTime = getProperty(data, "_stats.createdTime") ?? null;
  const original = (!keepsId || actor.pack) && originalOf(actor, createdTime);
  for (const [path, value] of original ? copiedAlongWith(original, actor) : [])
    updateSourcePaths(actor, { [path]: value });
  if (keepsId) return;

  // An update would merge the effects, and remove none.
  for (const { id } of actor.effects.filter(({ _source }) => isRelationshipEffect(_source)))
    actor.effects.delete(id ?? "", { modifySource: true });
  // Changes that a racing write has just overwritten would be reapplied only to the original, so the copy gets them here.
  const isCurrent = original && original._stats.modifiedTime === getProperty(data, "_stats.modifiedTime");
  if (isCurrent) updateSourcePaths(actor, reapplyUpdate(original));
  updateSourcePaths(actor, relationshipResetUpdate(actor._source));
}

/** Prepares an exported file for loading into an actor. Its own export restores it as it was, and any other counts as a copy. */
export function detachExportedActor(actor: SR6Actor, json: string): string {
  const data = v.parse(SourceWithEffects, JSON.parse(json));
  const isOwn = getProperty(data, "_stats.exportSource.uuid") === actor.uuid;
  return isOwn ? json : JSON.stringify(withoutRelationships(data));
}

/** Clears an unlinked token's relationships, once it has been pasted, or placed from an actor who has spells on them. */
export async function detachTokenActor(token: SR6Token): Promise<void> {
  const actor = token.actorLink ? null : token.actor;
  if (!actor) return;
  const cut = relationshipResetUpdate(getProperty(token._source, "delta") ?? {});
  if (Object.keys(cut).length > 0) await updateUnlessDeleted(actor, cut);
  await removeStatusesWhere(actor, ({ effect }) => isRelationshipEffect(effect._source), true);
}
