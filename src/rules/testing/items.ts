// Fake items and maps for the rules' tests.

import { attackAction } from "../combat/attack";
import { BLAST_BANDS } from "../combat/blast";
import { throwAction } from "../combat/explosive";
import { RANGES } from "../core/range";
import { recordOf } from "../util/lists";
import { FakeDocument } from "./fake-document";

/** A stock of items that are used up. `counts.quantity` tracks how many are left. */
export function stock(quantity, given = {}) {
  const { uuid, counts } = new FakeDocument({ quantity }, {});
  return { id: uuid, uuid, name: `Stock ${uuid}`, quantity, counts, ...given };
}

/** A fake item that stores these counts, such as a contact's Loyalty. */
export function fakeItem(counts = {}, given = {}) {
  const made = new FakeDocument(counts, {});
  return Object.assign(made, { id: made.uuid, name: `Item ${made.uuid}`, path: "", ...counts, ...given });
}

/** An item for sale, by default one legal thing of 100¥ and Availability 1. */
export function fakeShopItem({ quantity = 1, addOn = {}, ...given } = {}) {
  const held = stock(quantity);
  const usual = { price: 100, availability: 1, legality: "legal", concealability: 3 };
  const fit = { name: held.name, key: "", fitsIn: [], mountsOn: [], capacityCost: 0, rating: null, ...addOn };
  const goods = { ...held, ...usual, addOn: fit, cargo: (changes) => ({ name: held.name, system: changes }), ...given };
  return { goods, owner: null, variant: () => goods };
}

/** A toxin of Power 9 that acts at once, and has no effects other than those given. */
export function substance({ duration = {}, crash = {}, ...given } = {}) {
  return {
    name: "Substance",
    drug: false,
    speed: 0,
    power: 9,
    damage: null,
    statuses: [],
    modifiers: [],
    ...given,
    duration: { seconds: 600, count: 6, lessBody: true, dice: 0, ...duration },
    crash: { stun: 0, length: 1, statuses: [], modifiers: [], ...crash },
  };
}

/** The action that throws a grenade, by default a fragmentation one. `counts.quantity` tracks how many are left. */
export function grenade({
  bands = [16, 12, 8],
  track = "physical",
  statuses = {},
  toxin = undefined,
  quantity = 3,
  ...given
} = {}) {
  const explosive = {
    name: "Grenade",
    kind: "grenade",
    radius: 20,
    cloud: toxin ? "gas" : "",
    damage: { ...recordOf(BLAST_BANDS, (band) => bands[BLAST_BANDS.indexOf(band)] ?? 0), type: track },
    statuses: recordOf(BLAST_BANDS, (band) => statuses[band] ?? []),
    ...given,
  };
  const held = stock(quantity, { explosive });
  return { ...throwAction(held, toxin ? [stock(1, { substance: toxin })] : []), counts: held.counts, stock: held };
}

export const pointAt = (x, y = 0, z = 0) => ({ x, y, z });

/** A fake map, with the aim point and everyone who stands on the map. */
export function scene(aim, bystanders = []) {
  return Object.assign(new FakeDocument({}, {}), { aim, bystanders });
}

/** The attack action of a weapon, by default a revolver of 4P and 8/11/8. `counts.ammo` tracks the rounds that are left. */
export function weapon({
  ratings = [8, 11, 8],
  damage = 4,
  track = "physical",
  ammo = 6,
  capacity = Math.max(6, ammo),
  loaded = "regular",
  element = undefined,
  toxins = [],
  ...given
} = {}) {
  const item = new FakeDocument({ ammo }, { ammo: capacity });
  const { uuid, counts } = item;
  const stats = {
    id: `attack.${uuid}`,
    uuid,
    name: "Weapon",
    kind: "firearm",
    category: "heavyPistol",
    skill: "firearms",
    specialization: "heavyPistols",
    damage: { value: damage, type: track, element },
    attackRatings: recordOf(RANGES, (range) => ratings[RANGES.indexOf(range)] ?? null),
    ratingAttributes: [],
    maxRange: null,
    ammo: { value: ammo, max: capacity, type: loaded },
    modes: ["SS"],
    ...given,
  };
  return { ...attackAction(stats, toxins), counts, stats, item };
}
