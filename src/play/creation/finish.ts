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
import { WAITING_VEHICLES_FLAG } from "../vehicles/owned-vehicles";
import { draftModelOf, type DraftModel } from "./draft-model";
import { BUILD_FLAG } from "./ready-runners";
import { storeDraft, type StoredDraft } from "./stored-draft";

const FIRST_FAVOURITES = 4;

/** The ready runner's favourites that still exist, or else the first weapons and spells. */
function favouritesOf({ favourites }: StoredDraft, { actor: { items } }: DraftModel): string[] {
  const kept = favourites.filter((id) => !id.startsWith("item.") || items.has(id.split(".")[1] ?? ""));
  const usual = items.filter(({ type }) => ["weapon", "spell", "complexForm"].includes(type));
  return kept.length > 0 ? kept : usual.slice(0, FIRST_FAVOURITES).map(({ id }) => `item.${id ?? ""}`);
}

/** The update for the name, portrait and biography. A portrait or biography that the player has set is kept. */
function appearanceUpdate(actor: SR6Actor, { name, img, biography }: StoredDraft): Record<string, unknown> {
  const isPlain = actor.img === Actor.implementation.getDefaultArtwork({ name, type: "character" }).img;
  return {
    name,
    "prototypeToken.name": name,
    ...(img && isPlain && { img, "prototypeToken.texture.src": img }),
    ...(biography && !foundry.utils.getProperty(actor, "system.biography") && { "system.biography": biography }),
  };
}

/** Empty, closed tallies, so that cards from before the rebuild can be neither undone nor applied again. */
function closedTallies(actor: SR6Actor): Record<string, unknown> {
  return recordOf(talliesOn(actor), (name) => {
    const { receipts, closed } = readTally(actor, name);
    return { holder: actor.uuid, receipts: [], closed: Math.max(closed, ...receipts.map(({ date }) => date)) };
  });
}

/** Turns the draft into the character. The draft is deleted last, so that an interrupted finish can be run again. */
export async function finishDraft(actor: SR6Actor, stored: StoredDraft): Promise<void> {
  const model = draftModelOf(stored);
  const errors = blockingIssuesOf(model);
  if (errors.length > 0) throw new Refusal(...errors.map(({ text }) => text));
  const { items, vehicles } = model.sources;
  const system = {
    ...omit(sourceOf(model.actor).system, ["biography", "stash"]),
    tallies: closedTallies(actor),
    ...startingResources(model),
    favourites: favouritesOf(stored, model),
  };
  if (actor.items.size > 0) await actor.deleteEmbeddedDocuments("Item", [...actor.items.keys()]);
  // Forget any earlier import, or a later import of that file would treat its items as given away.
  const unimported = { [IMPORTED_AS]: null, [LAST_IMPORT]: null };
  // Clear wounds before statuses, or statuses caused by wounds would come back.
  await updatePaths(actor, { system, [BUILD_FLAG]: stored.plan, [WAITING_VEHICLES_FLAG]: [], ...unimported });
  const statuses = new Set(conditionsOn(actor).flatMap(({ effect }) => (effect.parent === actor && effect.id) || []));
  if (statuses.size > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", [...statuses]);
  await updatePaths(actor, appearanceUpdate(actor, stored));
  if (items.length > 0) await actor.createEmbeddedDocuments("Item", items.map(itemSource), { keepId: true });
  await createOwnedVehicles(actor, numberDuplicateNames(vehicles));
  await storeDraft(actor, null);
}
