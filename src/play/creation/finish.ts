import { omit } from "es-toolkit";
import { conditionsOn } from "../../data/actors/statuses";
import { readTally, talliesOn } from "../../data/tallies";
import { itemSource, sourceOf, updatePaths } from "../../foundry/casts";
import { numbered } from "../../import/build/actor";
import { IMPORTED_AS, LAST_IMPORT } from "../../import/merge/last-import";
import { Refusal } from "../../rules/core/text";
import { purseOf } from "../../rules/creation/budgets";
import { errorsOf } from "../../rules/creation/validation";
import { recordOf } from "../../rules/util/lists";
import { deliverFleet } from "../import/create-vehicles";
import { GARAGE } from "../import/waiting-vehicles";
import { modelOf, type Model } from "./draft-model";
import { BUILD } from "./ready-runners";
import { storeFolder, type Folder } from "./stored-draft";

type Actor = Actor.Implementation;

const FIRST_FAVOURITES = 4;

/** A ready runner's that are still there, or else the first weapons and spells. */
function favouritesOf({ favourites }: Folder, { actor: { items } }: Model): string[] {
  const kept = favourites.filter((id) => !id.startsWith("item.") || items.has(id.split(".")[1] ?? ""));
  const usual = items.filter(({ type }) => ["weapon", "spell", "complexForm"].includes(type));
  return kept.length > 0 ? kept : usual.slice(0, FIRST_FAVOURITES).map(({ id }) => `item.${id ?? ""}`);
}

/** A portrait or notes of the player's own stay. */
function looksOf(actor: Actor, { name, img, biography }: Folder): Record<string, unknown> {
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
export async function finish(actor: Actor, folder: Folder): Promise<void> {
  const model = modelOf(folder);
  const errors = errorsOf(model);
  if (errors.length > 0) throw new Refusal(...errors.map(({ text }) => text));
  const { items, vehicles } = model.sources;
  const system = {
    ...omit(sourceOf(model.actor).system, ["biography", "stash"]),
    tallies: closedTallies(actor),
    ...purseOf(model),
    favourites: favouritesOf(folder, model),
  };
  if (actor.items.size > 0) await actor.deleteEmbeddedDocuments("Item", [...actor.items.keys()]);
  // They are no longer who was imported, so a later import must not take that file's items for given away.
  const unimported = { [IMPORTED_AS]: null, [LAST_IMPORT]: null };
  // Wounds go before statuses, or those that follow from them would come back.
  await updatePaths(actor, { system, [BUILD]: folder.plan, [GARAGE]: [], ...unimported });
  await endStatuses(actor);
  await updatePaths(actor, looksOf(actor, folder));
  if (items.length > 0) await actor.createEmbeddedDocuments("Item", items.map(itemSource), { keepId: true });
  await deliverFleet(actor, numbered(vehicles));
  await storeFolder(actor, null);
}
