// Makes a copied actor a separate person. The copy keeps the ledger and gets its own vehicles, but none of the original's
// relationships: it serves nobody, sustains nothing, is in no vehicle, host, network or chase, and nobody pursues it.

import * as v from "valibot";
import { actorsRelatedTo } from "../../data/actors/actor-index";
import { CONDITION_FLAG, conditionsOn } from "../../data/actors/statuses";
import { reapplyUpdate } from "../../data/tallies";
import { sourceOf, updateSourcePaths } from "../../foundry/casts";
import { recordOf } from "../../rules/util/lists";
import { updateUnlessDeleted } from "../commit/races";
import { WAITING_VEHICLES_FLAG } from "../import/waiting-vehicles";
import { removeHeldStatuses } from "../statuses/apply-statuses";

type Actor = Actor.Implementation;

/** The fields that link an actor to others, by path under `system`, each with its empty value. */
const RELATIONSHIP_DEFAULTS = {
  ...recordOf(["summoner", "owner", "riding", "team"], () => ""),
  ...recordOf(["matrix.master", "matrix.inside", "matrix.jumpedInto", "drive.controller", "drive.quarry"], () => ""),
  ...recordOf(["drive.order", "drive.note", "drive.round"], () => ""),
  ...recordOf(["matrix.overwatch", "drive.speed", "drive.from"], () => 0),
  ...recordOf(["matrix.flagged", "matrix.alerted"], () => false),
  ...recordOf(["matrix.links", "spiders", "drive.gaps"], () => []),
  "drive.mode": "autopilot",
};

/** The statuses that come from a relationship with another actor, such as being dismissed, tasked or grappled by them. */
const RELATIONSHIP_STATUSES = [
  "departed",
  "tasked",
  "grappled",
  "engulfed",
  "linkLocked",
  "scrambled",
  "hogged",
  "tarpitted",
];

/**
 * Whether an effect's source data is such a status, or belongs to a sustained spell. No spell cast by or on the original
 * carries over to a copy.
 */
function isRelationshipEffect(effect: object): boolean {
  const { getProperty } = foundry.utils;
  const status = String(getProperty(effect, `${CONDITION_FLAG}.status`) ?? getProperty(effect, "statuses.0"));
  return RELATIONSHIP_STATUSES.includes(status) || !!getProperty(effect, `${CONDITION_FLAG}.link`);
}

function relationshipResetUpdate(source: object): Record<string, unknown> {
  const isTied = ([path, none]: [string, unknown]): boolean => {
    const value = foundry.utils.getProperty(source, `system.${path}`);
    return value !== undefined && JSON.stringify(value) !== JSON.stringify(none);
  };
  return Object.fromEntries(
    Object.entries(RELATIONSHIP_DEFAULTS)
      .filter(isTied)
      .map(([path, none]) => [`system.${path}`, foundry.utils.deepClone(none)]),
  );
}

const SourceWithEffects = v.looseObject({ effects: v.optional(v.array(v.looseObject({})), []) });

function withoutRelationships(source: unknown): object {
  const data = v.parse(SourceWithEffects, source);
  return foundry.utils.mergeObject(data, {
    ...relationshipResetUpdate(data),
    effects: data.effects.filter((one) => !isRelationshipEffect(one)),
  });
}

/**
 * Copies of the vehicles that an actor owns, to be stored on a copy of the actor until they are created. Each keeps its id,
 * which shows whether that vehicle still exists.
 */
export function ownedVehicleCopies(owner: Actor): object[] {
  const vehicles = owner.pack ? [] : actorsRelatedTo(owner, "owner").filter(({ isToken }) => !isToken);
  return vehicles.map((vehicle) => {
    const { folder, ownership, ...source } = sourceOf(vehicle);
    return withoutRelationships(source);
  });
}

/**
 * Finds the actor that a copy was made from. The copy's data has the original's creation time. Foundry also records the
 * original's UUID, unless a macro made the copy.
 */
function originalOf(copy: Actor, createdTime: unknown): Actor | undefined {
  const itemsOf = ({ items }: Actor): string => [...items.keys()].join();
  const alike = game.actors.filter(({ _stats }) => _stats.createdTime === createdTime);
  return (
    alike.find(({ uuid }) => uuid === copy._stats.duplicateSource) ??
    alike.find(
      (one) =>
        one.type === copy.type &&
        itemsOf(one) === itemsOf(copy) &&
        one.prototypeToken.name === copy.prototypeToken.name,
    )
  );
}

/**
 * Clears a copy's relationships. Call it before an actor is created. An actor that keeps its id is the original, restored or
 * moved with its world.
 */
export function detachActorCopy(actor: Actor, data: object, keepsId: boolean): void {
  // Only data that was stored before has a Foundry version in `_stats`.
  if (!foundry.utils.getProperty(data, "_stats.coreVersion")) return;
  const createdTime = foundry.utils.getProperty(data, "_stats.createdTime") ?? null;
  const original = (!keepsId || actor.pack) && originalOf(actor, createdTime);
  const garage =
    original && !foundry.utils.getProperty(actor, `${WAITING_VEHICLES_FLAG}.length`)
      ? ownedVehicleCopies(original)
      : [];
  if (garage.length > 0) updateSourcePaths(actor, { [WAITING_VEHICLES_FLAG]: garage });
  if (keepsId) return;

  // An update would merge the effects, and remove none.
  for (const { id } of actor.effects.filter(({ _source }) => isRelationshipEffect(_source)))
    actor.effects.delete(id ?? "", { modifySource: true });
  // Changes that a racing write has just overwritten would be reapplied only to the original, so the copy gets them here.
  const isCurrent = original && original._stats.modifiedTime === foundry.utils.getProperty(data, "_stats.modifiedTime");
  if (isCurrent) updateSourcePaths(actor, reapplyUpdate(original));
  updateSourcePaths(actor, relationshipResetUpdate(actor._source));
}

/**
 * Prepares an exported file for loading into an actor. The actor's own export restores it as it was. Any other export is
 * treated as a copy.
 */
export function detachExportedActor(actor: Actor, json: string): string {
  const data = v.parse(SourceWithEffects, JSON.parse(json));
  const isOwn = foundry.utils.getProperty(data, "_stats.exportSource.uuid") === actor.uuid;
  return isOwn ? json : JSON.stringify(withoutRelationships(data));
}

/**
 * Clears the relationships of an unlinked token. Call it once the token has been pasted, or placed from an actor who has
 * spells on them.
 */
export async function detachTokenActor(token: TokenDocument.Implementation): Promise<void> {
  const actor = token.actorLink ? null : token.actor;
  if (!actor) return;
  const cut = relationshipResetUpdate(foundry.utils.getProperty(token._source, "delta") ?? {});
  if (Object.keys(cut).length > 0) await updateUnlessDeleted(actor, cut);
  await removeHeldStatuses(
    actor,
    conditionsOn(actor).filter(({ effect }) => isRelationshipEffect(effect._source)),
    true,
  );
}
