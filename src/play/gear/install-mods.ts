// Fitting an add-on by hand, and taking it out. Each adds before it removes, so that nothing can be lost between.

import { AugmentationData } from "../../data/gear/augmentation";
import {
  isPhysical,
  itemAndAddOns,
  modParentFor,
  NESTED_ADD_ON_PATH,
  type PhysicalData,
} from "../../data/gear/physical";
import { ItemData } from "../../data/items/common";
import { vehicleOf } from "../../data/vehicles/vehicle";
import { itemSource } from "../../foundry/casts";
import { copyFor } from "../../foundry/secret-blocks";
import { isWithin } from "../../rules/core/limits";
import { phrase, Refusal, type Text } from "../../rules/core/text";
import { refusalsForImplant } from "../../rules/gear/implants";
import { checkInstall, modIssuesOf, newModIssues } from "../../rules/gear/mods";
import { characterOf } from "../actions/participants";
import { containsItem, itemSystemIn, lastIdInPath, putItemIn, takeItemFrom } from "../commit/move-items";
import { runInQueue } from "../commit/queue";
import { windows } from "../windows";

type Item = Item.Implementation;

/** Throws the refusals, unless the GM waives them. Gives false if the GM thinks better of it. */
export async function confirmWaiver(refusals: Text[]): Promise<boolean> {
  if (refusals.length > 0 && !game.user.isGM) throw new Refusal(...refusals);
  return refusals.length === 0 || windows().askWaiver(refusals);
}

function requirePhysical({ system, name }: Item): PhysicalData {
  if (!isPhysical(system)) throw new Refusal(phrase("SR6.Invalid.notGoods", { name }));
  return system;
}

function ratingIssues({ parent, rating, ratings }: ItemData): Text[] {
  return ratings && !isWithin(ratings, rating) ? [phrase("SR6.Invalid.rating", { name: parent.name, ...ratings })] : [];
}

function itemIssues({ system }: Item): Text[] {
  if (isPhysical(system))
    return itemAndAddOns(system).flatMap((one) => [...ratingIssues(one), ...modIssuesOf(one.asHost)]);
  return system instanceof ItemData ? ratingIssues(system) : [];
}

function essenceTakenBy(item?: Item): number {
  return item?.system instanceof AugmentationData ? item.system.essenceTaken : 0;
}

/** What is new in a vehicle's mounts, if it had this item. */
function refusalsForMounting(actor: Actor.Implementation | null, after: Item, before?: Item): Text[] {
  const items = actor?.items.contents ?? [];
  const vehicle = vehicleOf(actor);
  const others = items.filter((item) => item !== before);
  return vehicle
    ? newModIssues(vehicle.mountingWith(items).faults, vehicle.mountingWith([...others, after]).faults)
    : [];
}

/** What the rules have against an actor's item becoming `after`, or with no `before` against gaining it. */
export function refusalsForItemChange(actor: Actor.Implementation | null, after: Item, before?: Item): Text[] {
  const cost = Math.round(1000 * (essenceTakenBy(after) - essenceTakenBy(before))) / 1000;
  return [
    ...(before ? newModIssues(itemIssues(before), itemIssues(after)) : []),
    ...refusalsForMounting(actor, after, before),
    ...refusalsForImplant(actor?.name ?? "", characterOf(actor), after.name, cost),
  ];
}

/** An add-on goes onto one of a stack, so the others become an item of their own. */
async function splitOffOne(host: Item): Promise<void> {
  const { quantity, spares } = requirePhysical(host);
  if (!host.actor || quantity < 2) return;
  await putItemIn(host.actor, foundry.utils.randomID(), spares);
  await host.update({ system: { quantity: 1 } });
}

/** Between actors of the user's own it is moved. One from anywhere else is copied. */
export async function installAddOn(host: Item, addOn: Item): Promise<void> {
  if (host.uuid === addOn.uuid) return;
  const housing = modParentFor(host.system, requirePhysical(addOn)) ?? { host: requirePhysical(host).asHost };
  const { mount, refusals } = checkInstall(housing.host, requirePhysical(addOn).asAddOn);
  // With no owner, the rest of a stack would have nowhere to go.
  if (!host.actor && requirePhysical(host).quantity > 1)
    refusals.push(phrase("SR6.Refusal.fitToStack", { name: host.name, addOn: addOn.name }));
  if (!(await confirmWaiver(refusals))) return;
  await runInQueue(async () => {
    const owner = host.actor && addOn.isOwner && !addOn.pack ? addOn.actor : null;
    const { id, quantity } = requirePhysical(addOn).stock;
    if (owner && (!containsItem(owner, id) || quantity < 1))
      throw new Refusal(phrase("SR6.Refusal.stock", { name: addOn.name, count: 0 }));
    if (housing.id && !containsItem(host, housing.id))
      throw new Refusal(phrase("SR6.Refusal.stock", { name: housing.host.name, count: 0 }));
    const within = housing.id ? housing.id + NESTED_ADD_ON_PATH : "";
    const isLast = owner && quantity === 1;
    // The last one keeps its id, so that once it is taken out again its purchase can still be undone. Two that were
    // dragged from one entry have the same id.
    const keepsId = isLast && !containsItem(host, within + id);
    const cargo = copyFor(host, addOn, itemSource(requirePhysical(addOn).goods.cargo({ quantity: 1, equipped: true })));
    await splitOffOne(host);
    await putItemIn(host, within + (keepsId ? id : foundry.utils.randomID()), cargo, mount);
    if (isLast) await takeItemFrom(owner, id);
    else if (owner) await addOn.update({ system: { quantity: quantity - 1 } });
  });
}

/** It goes to the host's owner, put away. With no owner it is gone. */
export function uninstallAddOn(host: Item, id: string): Promise<void> {
  return runInQueue(async () => {
    const { actor } = host;
    const addOn = itemSystemIn(host, id);
    if (actor && isPhysical(addOn)) {
      const cargo = addOn.goods.cargo({ quantity: 1, equipped: false });
      await putItemIn(
        actor,
        containsItem(actor, lastIdInPath(id)) ? foundry.utils.randomID() : lastIdInPath(id),
        cargo,
      );
    }
    await takeItemFrom(host, id);
  });
}
