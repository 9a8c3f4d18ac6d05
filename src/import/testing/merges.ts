// Files and actors for the tests of importing again.

import { derivedId } from "../../rules/util/ids";
import { imported, seated, stored } from "./table";

export const thing = (type, name, system = {}, ...parts) => ({ type, name, system, parts });
export const GUN = thing("weapon", "Predator", { key: "predator", price: 750, ammo: { value: 15, max: 15 } });
export const JACKET = thing("armor", "Jacket", { key: "jacket", price: 1000 });
export const COAT = thing("armor", "Coat", { key: "coat", price: 900 });
export const LINING = thing("accessory", "Lining", { key: "lining", price: 250 });
export const SILENCER = thing("accessory", "Silencer", { key: "silencer", price: 500 });
export const HEAL = thing("spell", "Heal", { key: "heal" });
export const rounds = (quantity) => thing("ammo", "Rounds", { key: "rounds", price: 2, quantity });
export const wires = (rating) =>
  thing("augmentation", "Wires", { key: "wires", price: 40_000, perRating: ["price"], rating });
export const fitted = (host, ...parts) => ({ ...host, parts });
export const drone = (name, items = []) => ({
  name,
  type: "vehicle",
  system: { key: "gnat", price: 800 },
  items: listed(items),
});

/** With ids as the importer gives them, or with `salt` as the table does. */
export function listed(things, salt = "") {
  const seen = {};
  return things.map(({ parts, ...item }) => {
    const addOns = listed(parts, salt).map((one) => [one._id, { mount: "", builtIn: false, item: one }]);
    const system = { ...structuredClone(item.system), ...(parts.length > 0 && { addOns: Object.fromEntries(addOns) }) };
    return { ...item, system, _id: derivedId(`${salt}${item.name}${(seen[item.name] = (seen[item.name] ?? 0) + 1)}`) };
  });
}

export function file({ name = "Kestrel", items = [], vehicles = [], agility = 4, firearms = {}, ...more } = {}) {
  const system = {
    ...{
      nuyen: 5000,
      karma: 10,
      heat: 0,
      reputation: 0,
      edge: { value: 4 },
      attributes: { agility: { base: agility } },
    },
    ...{ skills: { firearms: { rank: 3, specializations: [], expertise: "", ...firearms } }, ...more },
  };
  const flagged = listed(items).map((item) => ({ ...item, flags: { shadowrun6e: { imported: true } } }));
  const flags = { shadowrun6e: { importedAs: name.toLowerCase() } };
  return { actor: { name, type: "character", system, items: flagged, flags }, vehicles };
}

let purchases = 0;
export const bought = (one) =>
  stored({ type: "character", system: {}, items: listed([one], `table${purchases++}`) }).items[0];
export const itemOf = (actor, name) => actor.items.find((item) => item.name === name);
export const drop = (actor, name) => actor.items.splice(actor.items.indexOf(itemOf(actor, name)), 1)[0];
export const fit = (host, item) => (host.system.addOns[item._id] = { mount: "", builtIn: false, item });

/** Such as "Jacket(Lining)" and "Rounds×30". */
export function described({ name, system: { quantity = 1, addOns = {} } }) {
  const parts = Object.values(addOns).map(({ item }) => described(item));
  return name + (quantity === 1 ? "" : `×${quantity}`) + (parts.length > 0 ? `(${parts.sort()})` : "");
}
export const gearOf = ({ items }) => items.map(described).sort();
export const fatesOf = ({ items }) => items.map(({ name, fate }) => `${fate} ${name}`).sort();

/** Imports one file, plays, and imports another. */
export function again(first, play, second = first, picks = {}) {
  const table = seated(file(first));
  play(table.actor, table);
  const after = imported(table, file(second), picks);
  return { ...after, system: after.actor.system, gear: gearOf(after.actor), before: table };
}
export const having = (changes) => (actor) => Object.assign(actor.system, changes);
export const idle = () => undefined;
