// Installs and uninstalls add-ons by hand. Both add before they remove, so that an interruption cannot lose the item.

import { ItemData } from "../../data/items/common";
import { systemOf } from "../../data/items/models";
import {
  isPhysical,
  itemAndAddOns,
  modParentFor,
  NESTED_ADD_ON_PATH,
  requirePhysical,
} from "../../data/items/physical";
import { vehicleOf } from "../../data/vehicles/vehicle";
import { itemSource } from "../../foundry/casts";
import { copyFor } from "../../foundry/secret-blocks";
import { isWithin } from "../../rules/core/limits";
import { phrase, Refusal, refusal, type Text } from "../../rules/core/text";
import { refusalsForImplant } from "../../rules/gear/implants";
import { checkInstall, modIssuesOf, newModIssues } from "../../rules/items/mods";
import { characterOf } from "../actions/participants";
import { containsItem, itemSystemIn, lastIdInPath, putItemIn, takeItemFrom } from "../commit/move-items";
import { runInQueue } from "../commit/queue";
import { confirmWaiver } from "../commit/waive-locks";

function ratingIssues({ parent, rating, ratings }: ItemData): Text[] {
  return ratings && !isWithin(ratings, rating) ? [phrase("SR6.Invalid.rating", { name: parent.name, ...ratings })] : [];
}

function itemIssues({ system }: SR6Item): Text[] {
  if (isPhysical(system))
    return itemAndAddOns(system).flatMap((one) => [...ratingIssues(one), ...modIssuesOf(one.asModParent)]);
  return system instanceof ItemData ? ratingIssues(system) : [];
}

/** The new problems that a vehicle's mounts would have with this item. */
function refusalsForMounting(actor: SR6Actor | null, after: SR6Item, before?: SR6Item): Text[] {
  const vehicle = vehicleOf(actor);
  if (!actor || !vehicle) return [];
  const changed = [...actor.items.filter((item) => item !== before), after];
  return newModIssues(vehicle.mountingWith(actor.items.contents).faults, vehicle.mountingWith(changed).faults);
}

/** The refusals for changing an actor's item from `before` to `after`, or with no `before` for gaining it. */
export function refusalsForItemChange(actor: SR6Actor | null, after: SR6Item, before?: SR6Item): Text[] {
  const essenceTakenBy = (item?: SR6Item): number => systemOf(item, "augmentation")?.essenceTaken ?? 0;
  const cost = Math.round(1000 * (essenceTakenBy(after) - essenceTakenBy(before))) / 1000;
  return [
    ...(before ? newModIssues(itemIssues(before), itemIssues(after)) : []),
    ...refusalsForMounting(actor, after, before),
    ...refusalsForImplant(actor?.name ?? "", characterOf(actor), after.name, cost),
  ];
}

/** An add-on goes onto one of a stack, so the others become an item of their own. */
async function splitOffOne(parent: SR6Item): Promise<void> {
  const { quantity, spares } = requirePhysical(parent);
  if (!parent.actor || quantity < 2) return;
  await putItemIn(parent.actor, foundry.utils.randomID(), spares);
  await parent.update({ system: { quantity: 1 } });
}

/** Installs an add-on in an item. An add-on from one of the user's own actors is moved; one from anywhere else is copied. */
export async function installAddOn(parent: SR6Item, addOn: SR6Item): Promise<void> {
  if (parent.uuid === addOn.uuid) return;
  const housing = modParentFor(parent.system, requirePhysical(addOn)) ?? { host: requirePhysical(parent).asModParent };
  const { mount, refusals } = checkInstall(housing.host, requirePhysical(addOn).asAddOn);
  // With no owner, the rest of a stack would have nowhere to go.
  if (!parent.actor && requirePhysical(parent).quantity > 1)
    refusals.push(phrase("SR6.Refusal.fitToStack", { name: parent.name, addOn: addOn.name }));
  if (!(await confirmWaiver(refusals))) return;
  await runInQueue(async () => {
    const owner = parent.actor && addOn.isOwner && !addOn.pack ? addOn.actor : null;
    const { id, quantity } = requirePhysical(addOn).stock;
    const outOfStock = (name: string): Refusal => refusal("SR6.Refusal.stock", { name, count: 0 });
    if (owner && (!containsItem(owner, id) || quantity < 1)) throw outOfStock(addOn.name);
    if (housing.id && !containsItem(parent, housing.id)) throw outOfStock(housing.host.name);
    const within = housing.id ? housing.id + NESTED_ADD_ON_PATH : "";
    const isLast = owner && quantity === 1;
    // The last of a stack keeps its id, so that its purchase can still be undone once it is uninstalled. But the id may be
    // taken: two add-ons dragged from one entry share it.
    const keepsId = isLast && !containsItem(parent, within + id);
    const source = itemSource(requirePhysical(addOn).goods.cargo({ quantity: 1, equipped: true }));
    const cargo = copyFor(parent, addOn, source);
    await splitOffOne(parent);
    await putItemIn(parent, within + (keepsId ? id : foundry.utils.randomID()), cargo, mount);
    if (isLast) await takeItemFrom(owner, id);
    else if (owner) await addOn.update({ system: { quantity: quantity - 1 } });
  });
}

/** Uninstalls an add-on, and gives it unequipped to the parent item's actor. With no actor, the add-on is deleted. */
export function uninstallAddOn(parent: SR6Item, id: string): Promise<void> {
  return runInQueue(async () => {
    const { actor } = parent;
    const addOn = itemSystemIn(parent, id);
    if (actor && isPhysical(addOn)) {
      const ownId = containsItem(actor, lastIdInPath(id)) ? foundry.utils.randomID() : lastIdInPath(id);
      await putItemIn(actor, ownId, addOn.goods.cargo({ quantity: 1, equipped: false }));
    }
    await takeItemFrom(parent, id);
  });
}
