// Turns an entry's `comesWith` into add-ons that hold whole items.
import { idOf } from "../demo/documents.ts";
import { Failure } from "../failure.ts";
import { assertUnique } from "../sources.ts";
import { copyItem } from "./entries.ts";
import type { ItemSystem } from "./item-schemas.ts";
import type { Modifier } from "./modifiers.ts";
import type { AddOn, Pack, PackItem } from "./pack.ts";

/** An entry that waits for every pack to be read, because what it comes with may be in any of them. */
export interface Host {
  item: PackItem;
  comesWith: string[];
  where: string;
}

/** The host's own figures cover these. */
const COSTS = ["price", "essence", "capacityCost"];

const NOT_IN_LISTED_FIGURES = /^(recoil\..+|scope|quiet|concealability)$/;

/** A weapon's listed figures count its laser sight, wireless or not, and the plain bonuses of the rest, but no smartgun. */
function addsToListedFigures({ target, group, needs, wireless }: Modifier): boolean {
  if (needs === "smartlink") return true;
  return group !== "sight" && (wireless || NOT_IN_LISTED_FIGURES.test(target));
}

export function keepModifiers(system: ItemSystem, keep: (modifier: Modifier) => boolean): void {
  system.modifiers = Object.fromEntries(Object.entries(system.modifiers).filter(([, modifier]) => keep(modifier)));
}

function waiveCosts(system: ItemSystem): void {
  for (const cost of COSTS) if (cost in system) Object.assign(system, { [cost]: 0 });
  system.ratingTable = system.ratingTable.filter(({ path }) => !COSTS.includes(path));
}

function builtIn(host: Host, reference: string, hosts: readonly Host[], packs: readonly Pack[]): AddOn {
  const where = `${host.where}: comesWith`;
  const { _id, name, type, img, system } = copyItem(reference, packs, where);
  if (hosts.some(({ item }) => item._id === _id)) {
    throw new Failure(`${where}: ${reference} has built-ins of its own, and an add-on holds none.`);
  }
  if (!system.addOns) throw new Failure(`${where}: ${reference} is a ${type}, and cannot be built in.`);
  waiveCosts(system);
  if (host.item.type === "weapon") keepModifiers(system, addsToListedFigures);
  return { mount: "", builtIn: true, item: { _id: idOf("AddOn", host.item._id, _id), name, type, img, system } };
}

export function fitBuiltIns(hosts: readonly Host[], packs: readonly Pack[]): void {
  for (const host of hosts) {
    if (!host.item.system.addOns) throw new Failure(`${host.where}: comesWith: A ${host.item.type} holds no add-ons.`);
    assertUnique(`${host.item.name} built-in`, host.comesWith);
    const addOns = host.comesWith.map((reference) => builtIn(host, reference, hosts, packs));
    host.item.system.addOns = Object.fromEntries(addOns.map((addOn) => [addOn.item._id, addOn]));
  }
}
