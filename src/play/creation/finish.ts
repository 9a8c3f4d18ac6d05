import { omit } from "es-toolkit";
import { conditionsOn } from "../../data/actors/statuses";
import { readTally, talliesOn } from "../../data/tallies";
import { itemSource, sourceOf, updatePaths } from "../../foundry/casts";
import { numberDuplicateNames } from "../../import/build/actor";
import { IMPORTED_AS, LAST_IMPORT } from "../../import/merge/last-import";
import { Refusal } from "../../rules/core/text";
import { startingResources } from "../../rules/creation/budgets";
import { blockingIssuesOf } from "../../rules/creation/validation";
import { recordOf } from "../../rules/util/lists";
import { createOwnedVehicles } from "../import/create-vehicles";
import { WAITING_VEHICLES_FLAG } from "../import/waiting-vehicles";
import { draftModelOf, type DraftModel } from "./draft-model";
import { BUILD_FLAG } from "./ready-runners";
import { storeDraft, type StoredDraft } from "./stored-draft";

type Actor = Actor.Implementation;

const FIRST_FAVOURITES = 4;

/** A ready runner's that are still there, or else the first weapons and spells. */
function favouritesOf({ favourites }: StoredDraft, { actor: { items } }: DraftModel): string[] {
  const kept = favourites.filter((id) => !id.startsWith("item.") || items.has(id.split(".")[1] ?? ""));
  const usual = items.filter(({ type }) => ["weapon", "spell", "complexForm"].includes(type));
  return kept.length > 0 ? kept : usual.slice(0, FIRST_FAVOURITES).map(({ id }) => `item.${id ?? ""}`);
}

/** A portrait or notes of the player's own stay. */
function appearanceUpdate(actor: Actor, { name, img, biography }: StoredDraft): Record<string, unknown> {
  const isPlain = actor.img === Actor.implementation.getDefaultArtwork({ name, type: "character" }).img;
  return {
    ...{ name, "prototypeToken.name": name },
    ...(img && isPlain && { img, "prototypeToken.texture.src": img }),
    ...(biography && !foundry.utils.getProperty(actor, "system.biography") && { "system.biography": biography }),
  };
}

/** The cards of their former life can then be neither undone nor applied again. */
function closedTallies(actor: Actor): object {
  return recordOf(talliesOn(actor), (name) => {
    const { receipts, closed } = readTally(actor, name);
    return { holder: actor.uuid, receipts: [], closed: Math.max(closed, ...receipts.map(({ date }) => date)) };
  });
}

async function endStatuses(actor: Actor): Promise<void> {
  const statuses = new Set(conditionsOn(actor).flatMap(({ effect }) => (effect.parent === actor && effect.id) || []));
  if (statuses.size > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", [...statuses]);
}

/** The draft goes last, so that a finish that is cut off can be done again. */
export async function finishDraft(actor: Actor, folder: StoredDraft): Promise<void> {
  const model = draftModelOf(folder);
  const errors = blockingIssuesOf(model);
  if (errors.length > 0) throw new Refusal(...errors.map(({ text }) => text));
  const { items, vehicles } = model.sources;
  const system = {
    ...omit(sourceOf(model.actor).system, ["biography", "stash"]),
    tallies: closedTallies(actor),
    ...startingResources(model),
    favourites: favouritesOf(folder, model),
  };
  if (actor.items.size > 0) await actor.deleteEmbeddedDocuments("Item", [...actor.items.keys()]);
  // They are no longer who was imported, so a later import must not take that file's items for given away.
  const unimported = { [IMPORTED_AS]: null, [LAST_IMPORT]: null };
  // Wounds go before statuses, or those that follow from them would come back.
  await updatePaths(actor, { system, [BUILD_FLAG]: folder.plan, [WAITING_VEHICLES_FLAG]: [], ...unimported });
  await endStatuses(actor);
  await updatePaths(actor, appearanceUpdate(actor, folder));
  if (items.length > 0) await actor.createEmbeddedDocuments("Item", items.map(itemSource), { keepId: true });
  await createOwnedVehicles(actor, numberDuplicateNames(vehicles));
  await storeDraft(actor, null);
}
