// Fitting an add-on by hand, and taking it out. Each adds before it removes, so that nothing can be lost between.

import { AugmentationData } from "../../data/gear/augmentation";
import { housingFor, isPhysical, withAddOns, WITHIN, type PhysicalData } from "../../data/gear/physical";
import { ItemData } from "../../data/items/common";
import { vehicleOf } from "../../data/vehicles/vehicle";
import { itemSource } from "../../foundry/casts";
import { copyFor } from "../../foundry/secret-blocks";
import { isWithin } from "../../rules/core/limits";
import { phrase, Refusal, type Text } from "../../rules/core/text";
import { obstaclesToImplant } from "../../rules/gear/implants";
import { faultsOf, fitting, newFaults } from "../../rules/gear/mods";
import { characterOf } from "../actions/participants";
import { heldBy, holds, ownId, put, take } from "../commit/move-items";
import { inTurn } from "../commit/queue";
import { windows } from "../windows";

type Item = Item.Implementation;

/** Throws the refusals, unless the GM waives them. Gives false if the GM thinks better of it. */
export async function allowed(refusals: Text[]): Promise<boolean> {
  if (refusals.length > 0 && !game.user.isGM) throw new Refusal(...refusals);
  return refusals.length === 0 || windows().askWaiver(refusals);
}

function physical({ system, name }: Item): PhysicalData {
  if (!isPhysical(system)) throw new Refusal(phrase("SR6.Invalid.notGoods", { name }));
  return system;
}

function misrated({ parent, rating, ratings }: ItemData): Text[] {
  return ratings && !isWithin(ratings, rating) ? [phrase("SR6.Invalid.rating", { name: parent.name, ...ratings })] : [];
}

function faults({ system }: Item): Text[] {
  if (isPhysical(system)) return withAddOns(system).flatMap((one) => [...misrated(one), ...faultsOf(one.asHost)]);
  return system instanceof ItemData ? misrated(system) : [];
}

function essenceTakenBy(item?: Item): number {
  return item?.system instanceof AugmentationData ? item.system.essenceTaken : 0;
}

/** What is new in a vehicle's mounts, if it had this item. */
function obstaclesToMounting(actor: Actor.Implementation | null, after: Item, before?: Item): Text[] {
  const items = actor?.items.contents ?? [];
  const vehicle = vehicleOf(actor);
  const others = items.filter((item) => item !== before);
  return vehicle ? newFaults(vehicle.mountingWith(items).faults, vehicle.mountingWith([...others, after]).faults) : [];
}

/** What the rules have against an actor's item becoming `after`, or with no `before` against gaining it. */
export function obstaclesToChange(actor: Actor.Implementation | null, after: Item, before?: Item): Text[] {
  const cost = Math.round(1000 * (essenceTakenBy(after) - essenceTakenBy(before))) / 1000;
  return [
    ...(before ? newFaults(faults(before), faults(after)) : []),
    ...obstaclesToMounting(actor, after, before),
    ...obstaclesToImplant(actor?.name ?? "", characterOf(actor), after.name, cost),
  ];
}

/** An add-on goes onto one of a stack, so the others become an item of their own. */
async function split(host: Item): Promise<void> {
  const { quantity, spares } = physical(host);
  if (!host.actor || quantity < 2) return;
  await put(host.actor, foundry.utils.randomID(), spares);
  await host.update({ system: { quantity: 1 } });
}

/** Between actors of the user's own it is moved. One from anywhere else is copied. */
export async function fit(host: Item, addOn: Item): Promise<void> {
  if (host.uuid === addOn.uuid) return;
  const housing = housingFor(host.system, physical(addOn)) ?? { host: physical(host).asHost };
  const { mount, refusals } = fitting(housing.host, physical(addOn).asAddOn);
  // With no owner, the rest of a stack would have nowhere to go.
  if (!host.actor && physical(host).quantity > 1)
    refusals.push(phrase("SR6.Refusal.fitToStack", { name: host.name, addOn: addOn.name }));
  if (!(await allowed(refusals))) return;
  await inTurn(async () => {
    const owner = host.actor && addOn.isOwner && !addOn.pack ? addOn.actor : null;
    const { id, quantity } = physical(addOn).stock;
    if (owner && (!holds(owner, id) || quantity < 1))
      throw new Refusal(phrase("SR6.Refusal.stock", { name: addOn.name, count: 0 }));
    if (housing.id && !holds(host, housing.id))
      throw new Refusal(phrase("SR6.Refusal.stock", { name: housing.host.name, count: 0 }));
    const within = housing.id ? housing.id + WITHIN : "";
    const isLast = owner && quantity === 1;
    // The last one keeps its id, so that once it is taken out again its purchase can still be undone. Two that were
    // dragged from one entry have the same id.
    const keepsId = isLast && !holds(host, within + id);
    const cargo = copyFor(host, addOn, itemSource(physical(addOn).goods.cargo({ quantity: 1, equipped: true })));
    await split(host);
    await put(host, within + (keepsId ? id : foundry.utils.randomID()), cargo, mount);
    if (isLast) await take(owner, id);
    else if (owner) await addOn.update({ system: { quantity: quantity - 1 } });
  });
}

/** It goes to the host's owner, put away. With no owner it is gone. */
export function unfit(host: Item, id: string): Promise<void> {
  return inTurn(async () => {
    const { actor } = host;
    const addOn = heldBy(host, id);
    if (actor && isPhysical(addOn)) {
      const cargo = addOn.goods.cargo({ quantity: 1, equipped: false });
      await put(actor, holds(actor, ownId(id)) ? foundry.utils.randomID() : ownId(id), cargo);
    }
    await take(host, id);
  });
}
