import { sortBy } from "es-toolkit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { inEnglish } from "../../../tools/cli/convert.ts";
import { libraryOf, shelve } from "../../../tools/packs/library.ts";
import { readPacks } from "../../../tools/packs/read.ts";
import { derivedId } from "../../rules/util/ids";
import { convertImport } from "../convert";
import { STAT_BLOCKS } from "../testing/blocks";
import { EDEN_CAMPAIGN } from "../testing/eden";
import * as programs from "../testing/programs";
import { imported, models, seated, stored } from "../testing/table";
import { mergeLooseItem } from "./actor";

const thing = (type, name, system = {}, ...parts) => ({ type, name, system, parts });
const GUN = thing("weapon", "Predator", { key: "predator", price: 750, ammo: { value: 15, max: 15 } });
const JACKET = thing("armor", "Jacket", { key: "jacket", price: 1000 });
const COAT = thing("armor", "Coat", { key: "coat", price: 900 });
const LINING = thing("accessory", "Lining", { key: "lining", price: 250 });
const SILENCER = thing("accessory", "Silencer", { key: "silencer", price: 500 });
const HEAL = thing("spell", "Heal", { key: "heal" });
const rounds = (quantity) => thing("ammo", "Rounds", { key: "rounds", price: 2, quantity });
const wires = (rating) => thing("augmentation", "Wires", { key: "wires", price: 40_000, perRating: ["price"], rating });
const fitted = (host, ...parts) => ({ ...host, parts });
const drone = (name, items = []) => ({
  name,
  type: "vehicle",
  system: { key: "gnat", price: 800 },
  items: listed(items),
});

/** With ids as the importer gives them, or with `salt` as the table does. */
function listed(things, salt = "") {
  const seen = {};
  return things.map(({ parts, ...item }) => {
    const addOns = listed(parts, salt).map((one) => [one._id, { mount: "", builtIn: false, item: one }]);
    const system = { ...structuredClone(item.system), ...(parts.length > 0 && { addOns: Object.fromEntries(addOns) }) };
    return { ...item, system, _id: derivedId(`${salt}${item.name}${(seen[item.name] = (seen[item.name] ?? 0) + 1)}`) };
  });
}

function file({ name = "Kestrel", items = [], vehicles = [], agility = 4, firearms = {}, ...more } = {}) {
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
const bought = (one) => stored({ type: "character", system: {}, items: listed([one], `table${purchases++}`) }).items[0];
const itemOf = (actor, name) => actor.items.find((item) => item.name === name);
const drop = (actor, name) => actor.items.splice(actor.items.indexOf(itemOf(actor, name)), 1)[0];
const fit = (host, item) => (host.system.addOns[item._id] = { mount: "", builtIn: false, item });

/** Such as "Jacket(Lining)" and "Rounds×30". */
function described({ name, system: { quantity = 1, addOns = {} } }) {
  const parts = Object.values(addOns).map(({ item }) => described(item));
  return name + (quantity === 1 ? "" : `×${quantity}`) + (parts.length > 0 ? `(${parts.sort()})` : "");
}
const gearOf = ({ items }) => items.map(described).sort();
const fatesOf = ({ items }) => items.map(({ name, fate }) => `${fate} ${name}`).sort();

/** Imports one file, plays, and imports another. */
function again(first, play, second = first, picks = {}) {
  const table = seated(file(first));
  play(table.actor, table);
  const after = imported(table, file(second), picks);
  return { ...after, system: after.actor.system, gear: gearOf(after.actor), before: table };
}
const having = (changes) => (actor) => Object.assign(actor.system, changes);
const idle = () => undefined;

describe("what happened at the table stays", () => {
  test("the same file changes nothing", () => {
    const { actor, before, merger } = again({ items: [GUN, JACKET, rounds(100), wires(1)] }, (played) => {
      Object.assign(played.system, {
        nuyen: 120,
        karma: 0,
        karmaSpent: 25,
        heat: 3,
        reputation: -2,
        edge: { value: 1 },
      });
      played.name = "Kes";
      played.system.attributes.agility.base = 5;
      played.system.monitors.physical.damage = 4;
      drop(played, "Predator");
      fit(itemOf(played, "Jacket"), bought(LINING));
      itemOf(played, "Rounds").system.quantity = 30;
      itemOf(played, "Wires").system.equipped = false;
      played.items.push(bought(HEAL));
    });
    expect(actor).toEqual(before.actor);
    expect([merger.changesAnything, merger.isStranger, fatesOf(merger)]).toEqual([false, false, ["absent Predator"]]);
  });

  test("beside what the file has changed in the same item", () => {
    const dearer = { ...GUN, system: { ...GUN.system, price: 800, ammo: { value: 10, max: 10 } } };
    const { actor, gear } = again(
      { items: [GUN] },
      ({ items: [gun] }) => {
        Object.assign(gun.system, { description: "<p>Mine.</p>", ammo: { value: 12, max: 15 }, tallies: { ammo: 1 } });
        fit(gun, bought(SILENCER));
      },
      { items: [dearer] },
    );
    expect(gear).toEqual(["Predator(Silencer)"]);
    const ammo = { value: 10, max: 10 };
    expect(actor.items[0].system).toMatchObject({
      price: 800,
      description: "<p>Mine.</p>",
      ammo,
      tallies: { ammo: 1 },
    });
  });

  test("an item that is gone stays gone over later imports, until it is ticked", () => {
    const once = again({ items: [fitted(GUN, SILENCER)] }, (actor) => drop(actor, "Predator"));
    const next = file({ agility: 5, items: [fitted(GUN, SILENCER)] });
    const twice = imported(once, next);
    expect(gearOf(twice.actor)).toEqual([]);
    const back = imported(twice, next, { [twice.merger.items[0].id]: true }).actor;
    expect([gearOf(back), back.system.nuyen]).toEqual([["Predator(Silencer)"], 5000]);
  });

  test("an add-on that was taken out, or moved, is not fitted again", () => {
    const { gear } = again({ items: [fitted(JACKET, LINING), COAT] }, ({ items: [jacket, coat] }) => {
      fit(coat, Object.values(jacket.system.addOns)[0].item);
      jacket.system.addOns = {};
    });
    expect(gear).toEqual(["Coat(Lining)", "Jacket"]);
  });

  test("a modification that was bought comes loose when the file drops its host", () => {
    const { actor, gear } = again(
      { items: [fitted(JACKET, SILENCER)] },
      ({ items }) => fit(items[0], bought(LINING)),
      {},
    );
    expect([gear, actor.items[0].system.equipped]).toEqual([["Lining"], false]);
  });

  test("a contact with notes, or with more Loyalty, stays when the file drops them", () => {
    const items = ["Hen", "Owl", "Rat"].map((name) => thing("contact", name, { loyalty: 2 }));
    const { gear } = again(
      { items },
      ({ items: [hen, owl] }) => {
        hen.system.loyalty = 3;
        owl.system.description = "<p>Owes me.</p>";
      },
      {},
    );
    expect(gear).toEqual(["Hen", "Owl"]);
  });

  test("a figure that the file does not state stays", () => {
    expect(again({}, having({ nuyen: 70 }), { nuyen: undefined }).system.nuyen).toBe(70);
  });
});

describe("what the file has changed is applied", () => {
  test("to figures and items, and each change is told of", () => {
    const second = { agility: 5, nuyen: 100, items: [JACKET, wires(2)] };
    const { system, gear, merger } = again({ items: [GUN, wires(1)] }, having({ heat: 2 }), second);
    expect([system.attributes.agility.base, system.nuyen, system.heat, gear]).toEqual([5, 100, 2, ["Jacket", "Wires"]]);
    expect(merger.figures).toMatchObject([
      { path: "attributes.agility.base", from: 4, to: 5 },
      { path: "nuyen", from: 5000, to: 100 },
    ]);
    expect(fatesOf(merger)).toEqual(["added Jacket", "changed Wires", "removed Predator"]);
  });

  test("an add-on that it has moved goes along, as the table left it", () => {
    const { actor, gear } = again(
      { items: [fitted(JACKET, LINING)] },
      ({ items }) => (Object.values(items[0].system.addOns)[0].item.system.active = true),
      { items: [fitted(COAT, LINING)] },
    );
    expect(gear).toEqual(["Coat(Lining)"]);
    expect(Object.values(actor.items[0].system.addOns)[0].item.system.active).toBe(true);
  });

  test("a new gun has its silencer, though the old one left with its own", () => {
    const rifle = thing("weapon", "Rifle", { key: "rifle" }, SILENCER);
    const { gear } = again({ items: [fitted(GUN, SILENCER)] }, (actor) => drop(actor, "Predator"), { items: [rifle] });
    expect(gear).toEqual(["Rifle(Silencer)"]);
  });

  test("markup in a description does not get into an add-on, where Foundry would not clean it", () => {
    const marked = { ...SILENCER, system: { ...SILENCER.system, description: "<img src=x onerror=alert(1)>" } };
    const play = (actor) => fit(itemOf(actor, "Predator"), drop(actor, "Silencer"));
    const { actor, gear } = again({ items: [GUN, SILENCER] }, play, { items: [GUN, marked] });
    expect(gear).toEqual(["Predator(Silencer)"]);
    expect(JSON.stringify(actor.items)).not.toContain("onerror");
  });
});

describe("what both have done counts once", () => {
  const raised = (actor) => {
    actor.system.attributes.agility.base = 5;
    Object.assign(actor.system, { karma: 15, karmaSpent: 25 });
  };

  // From 10 Karma, 30 are earned and 25 spent on Agility 5. Firearms 4 costs 20, and a spell 5.
  test.each([
    ["all of it entered", { agility: 5, karma: 15 }, [5, 15, 25]],
    ["only the award entered", { karma: 40 }, [5, 15, 25]],
    ["all of it entered, and a spell bought", { agility: 5, karma: 10, items: [HEAL] }, [5, 10, 30]],
    ["none of it entered, and a spell bought", { karma: 5, items: [HEAL] }, [5, 10, 30]],
    ["only 20 of the award entered", { agility: 5, karma: 5 }, [5, 15, 25]],
    ["10 more awarded, and Firearms raised", { agility: 5, karma: 5, firearms: { rank: 4 } }, [5, 5, 45]],
  ])("Karma, with %s", (_, second, wanted) => {
    const { system } = again({}, raised, second);
    expect([system.attributes.agility.base, system.karma, system.karmaSpent]).toEqual(wanted);
  });

  test("an award that is spent in the generator alone is spent, though the file's Karma has not moved", () => {
    expect(again({}, having({ karma: 35 }), { agility: 5 }).system).toMatchObject({ karma: 10, karmaSpent: 25 });
  });

  test("Karma that went on what no sheet shows is not given back", () => {
    expect(again({}, having({ karma: 12, karmaSpent: 4 }), { karma: 16 }).system.karma).toBe(12);
  });

  // From 5,000¥, 3,000 are earned, 400 go on a bribe and 1,000 on a jacket. A coat costs 900.
  test.each([
    ["all of it entered", { nuyen: 6600, items: [JACKET] }, 6600],
    ["all but the bribe entered", { nuyen: 7000, items: [JACKET] }, 6600],
    ["only the jacket entered", { nuyen: 4000, items: [JACKET] }, 6600],
    ["all of it entered, and a coat bought", { nuyen: 5700, items: [JACKET, COAT] }, 5700],
    ["all but the bribe entered, and a coat bought", { nuyen: 6100, items: [JACKET, COAT] }, 5700],
    ["none of it entered, and a coat bought", { nuyen: 4100, items: [COAT] }, 5700],
    ["all of it entered, with a coat that was a gift", { nuyen: 6600, items: [JACKET, COAT] }, 6600],
  ])("nuyen, with %s", (_, second, wanted) => {
    const { system, gear } = again(
      {},
      (actor) => {
        actor.items.push(bought(JACKET));
        actor.system.nuyen = 6600;
      },
      second,
    );
    expect([system.nuyen, gear.filter((name) => name === "Jacket").length]).toEqual([wanted, 1]);
  });

  test("a balance that is in doubt can be decided otherwise", () => {
    const { figures } = again({}, having({ nuyen: 5500 }), { nuyen: 7000 }).merger;
    expect(figures).toMatchObject([{ to: 5500, options: [{ value: 5500 }, { value: 7000 }, { value: 7500 }] }]);
    expect(again({}, having({ nuyen: 5500 }), { nuyen: 7000 }, { [figures[0].id]: "both" }).system.nuyen).toBe(7500);
  });

  test.each([
    ["30 fired, and that entered", 70, 70, 70],
    ["30 fired, and 20 of them entered", 70, 80, 70],
    ["30 fired, and 50 bought in the generator", 70, 150, 120],
    ["50 bought and entered, and 30 fired", 120, 150, 120],
  ])("100 rounds, with %s", (_, held, counted, wanted) => {
    const play = ({ items }) => (items[0].system.quantity = held);
    expect(again({ items: [rounds(100)] }, play, { items: [rounds(counted)] }).gear).toEqual([`Rounds×${wanted}`]);
  });

  test("rounds that the file has paid for as the table did were bought there, and have been fired", () => {
    const play = (actor) => {
      actor.items[0].system.quantity = 70;
      actor.system.nuyen = 4900;
    };
    expect(again({ items: [rounds(100)] }, play, { nuyen: 4900, items: [rounds(150)] }).gear).toEqual(["Rounds×70"]);
  });

  test("rounds that one side stacks, and the other lists apart", () => {
    const apart = again({ items: [rounds(100)] }, ({ items }) => items.push(bought(rounds(50))), {
      items: [rounds(150)],
    });
    expect(apart.gear).toEqual(["Rounds×100", "Rounds×50"]);
    const play = ({ items }) => (items[0].system.quantity = 150);
    expect(again({ items: [rounds(100)] }, play, { items: [rounds(100), rounds(50)] }).gear).toEqual(["Rounds×150"]);
  });

  test.each([0, 1])("of two like guns one is sold (%i), and the file drops one", (index) => {
    expect(again({ items: [GUN, GUN] }, ({ items }) => items.splice(index, 1), { items: [GUN] }).gear).toEqual([
      "Predator",
    ]);
  });

  test("a modification, whether the file has it fitted or carried", () => {
    const play = ({ items }) => fit(items[0], bought(LINING));
    for (const items of [[fitted(JACKET, LINING)], [JACKET, LINING]])
      expect(again({ items: [JACKET] }, play, { items }).gear).toEqual(["Jacket(Lining)"]);
  });

  test("an implant that replaced one that was cut out", () => {
    const play = ({ items }) => {
      items.push(bought(wires(2)));
      items[0].system.equipped = false;
    };
    const { items } = again({ items: [wires(1)] }, play, { items: [wires(2)] }).actor;
    expect(items.map(({ system }) => [system.rating, system.equipped])).toEqual([[2, true]]);
  });

  test("a SIN that the file has named, which the file's lifestyle then goes by", () => {
    const sin = (name) => thing("sin", name, { key: "fakeSin", rating: 4 });
    const home = thing("lifestyle", "Low", { key: "low", sin: listed([sin("Jo Doe")])[0]._id });
    const { actor, gear } = again({}, ({ items }) => items.push(bought(sin("Fake SIN"))), {
      items: [sin("Jo Doe"), home],
    });
    expect([gear, itemOf(actor, "Low").system.sin]).toEqual([["Fake SIN", "Low"], itemOf(actor, "Fake SIN")._id]);
  });

  test("an expertise, Heat and Reputation", () => {
    const first = { firearms: { specializations: ["rifles"] } };
    const play = ({ system }) => {
      Object.assign(system.skills.firearms, { specializations: [], expertise: "rifles" });
      Object.assign(system, { heat: 2, reputation: 3 });
    };
    const { system } = again(first, play, {
      firearms: { specializations: ["rifles", "tasers"] },
      heat: 2,
      reputation: 1,
    });
    expect(system.skills.firearms).toEqual({ rank: 3, specializations: ["tasers"], expertise: "rifles" });
    expect([system.heat, system.reputation]).toEqual([2, 3]);
  });
});

describe("vehicles", () => {
  const fleetOf = ({ vehicles }) => vehicles.map(({ source }) => `${source.name}: ${gearOf(source)}`).sort();

  test("keep their damage and what was mounted, and get what the file has added", () => {
    const play = (_, { vehicles: [{ source }] }) => {
      source.items.push(bought(GUN));
      source.system.monitors.physical.damage = 3;
    };
    const after = again({ vehicles: [drone("Gnat")] }, play, { vehicles: [drone("Gnat", [rounds(20)])] });
    expect([fleetOf(after), after.vehicles[0].source.system.monitors.physical.damage]).toEqual([
      ["Gnat: Predator,Rounds×20"],
      3,
    ]);
  });

  test("stay gone once wrecked, and unchanged once given away", () => {
    const play = (_, table) => (table.vehicles = [{ ...table.vehicles[1], isOut: true }]);
    const after = again({ vehicles: [drone("Gnat"), drone("Gnat 2")] }, play, {
      vehicles: [drone("Gnat"), drone("Gnat 2", [GUN])],
    });
    expect([fleetOf(after), fatesOf(after.merger)]).toEqual([["Gnat 2: "], ["absent Gnat"]]);
  });

  test("are one with those bought at the table, and only the other is paid for", () => {
    const play = (actor, { vehicles }) => {
      vehicles.push({ source: stored({ ...drone("Buzz"), _id: "bought" }) });
      actor.system.nuyen = 4500;
    };
    const after = again({}, play, { nuyen: 3400, vehicles: [drone("Gnat"), drone("Gnat 2")] });
    expect([fleetOf(after), after.system.nuyen]).toEqual([["Buzz: ", "Gnat 2: "], 3700]);
  });

  test("stay when the file drops them", () => {
    const after = again({ vehicles: [drone("Gnat")] }, idle, {});
    expect([fleetOf(after), fatesOf(after.merger)]).toEqual([["Gnat: "], ["parked Gnat"]]);
  });

  test("a new one may have the name that another was renamed from", () => {
    const renamed = again({ vehicles: [drone("Bee")] }, idle, { vehicles: [drone("Wasp")] });
    const next = file({ vehicles: [drone("Wasp"), drone("Bee", [GUN])] });
    const after = imported(renamed, next);
    expect([fleetOf(after), fatesOf(imported(after, next).merger)]).toEqual([["Bee 2: Predator", "Wasp: "], []]);
  });
});

describe("with no record of the last file", () => {
  const unrecorded = (actor) => {
    delete actor.flags.shadowrun6e.lastImport;
    Object.assign(actor.system, { nuyen: 300, karma: 0, heat: 2 });
    actor.system.attributes.agility.base = 5;
    fit(itemOf(actor, "Jacket"), bought(LINING));
    itemOf(actor, "Rounds").system.quantity = 30;
  };
  const first = { items: [JACKET, GUN, rounds(100)] };

  test("nothing of the table's is lost, and each doubt is shown", () => {
    const { system, gear, merger } = again(first, unrecorded, {
      firearms: { rank: 4 },
      items: [JACKET, COAT, rounds(100)],
    });
    expect(system).toMatchObject({ nuyen: 300, karma: 0, heat: 2, attributes: { agility: { base: 5 } } });
    expect([system.skills.firearms.rank, gear]).toEqual([4, ["Coat", "Jacket(Lining)", "Predator", "Rounds×30"]]);
    expect(fatesOf(merger)).toEqual(["added Coat", "changed Rounds", "kept Predator"]);
    expect(merger.figures.flatMap(({ path, options }) => (options.length > 0 ? path : []))).toEqual(
      expect.arrayContaining(["nuyen", "karma", "heat", "attributes.agility.base"]),
    );
  });

  test("another character's file replaces figures and imported items, but not what was gained", () => {
    const { actor, system, gear, merger } = again(first, unrecorded, { name: "Sorrel", agility: 2, items: [HEAL] });
    expect([merger.isStranger, actor.name, system.attributes.agility.base, system.heat]).toEqual([
      true,
      "Sorrel",
      2,
      2,
    ]);
    expect(gear).toEqual(["Heal", "Lining"]);
  });
});

test("an item with no actor keeps what was fitted to it, and takes what the file has changed", () => {
  const [jacket] = listed([JACKET]);
  const held = models.complete(mergeLooseItem(undefined, jacket, models));
  fit(held, bought(LINING));
  const merged = mergeLooseItem(held, { ...jacket, name: "Old Jacket" }, models);
  expect(described(merged)).toBe("Old Jacket(Lining)");
});

test("every fixture, imported twice, changes nothing", async () => {
  const library = libraryOf(shelve(await readPacks()));
  for (const text of [...Object.values(programs), ...STAT_BLOCKS, EDEN_CAMPAIGN])
    for (const household of (await convertImport(text, { library, say: inEnglish })).households) {
      const table = seated(household);
      const { actor, vehicles, merger } = imported(table, household);
      expect({ actor, vehicles }).toEqual(table);
      expect([merger.figures, merger.items]).toEqual([[], []]);
    }
});

describe("whatever is played and exported", () => {
  const holds = (...given) => fc.assert(fc.property(...given), { seed: 15, numRuns: 500 });
  const addOn = fc.constantFrom(LINING, SILENCER);
  const item = fc.oneof(
    fc.tuple(fc.constantFrom(GUN, JACKET, COAT), fc.uniqueArray(addOn)).map(([host, parts]) => fitted(host, ...parts)),
    ...[addOn, fc.constant(HEAL), fc.integer({ min: 0, max: 60 }).map(rounds), fc.constantFrom(1, 2).map(wires)],
  );
  const exported = fc.record({
    ...{ items: fc.array(item, { maxLength: 6 }), agility: fc.integer({ min: 1, max: 6 }) },
    ...{ nuyen: fc.nat(9000), karma: fc.nat(60), heat: fc.nat(3) },
  });

  const hostsOf = ({ items }) => items.filter(({ type }) => ["weapon", "armor"].includes(type));
  const pick = (list, index) => list[index % list.length];
  const DEEDS = {
    earn: ({ system }, index) =>
      Object.assign(system, { nuyen: system.nuyen + 10 * index, karma: system.karma + index }),
    raise: ({ system }) => system.attributes.agility.base++,
    buy: ({ items }, _, ware) => items.push(bought(ware)),
    lose: ({ items }, index) => items.splice(index % items.length, 1),
    use: ({ items }, index) =>
      items.filter(({ type }) => type === "ammo").forEach(({ system }) => (system.quantity %= index + 1)),
    fit(actor, index) {
      const [host, part] = [pick(hostsOf(actor), index), actor.items.find(({ type }) => type === "accessory")];
      if (host && part && !host.system.addOns[part._id]) fit(host, actor.items.splice(actor.items.indexOf(part), 1)[0]);
    },
    unfit(actor, index) {
      const { addOns = {} } = pick(hostsOf(actor), index)?.system ?? {};
      const [id] = Object.keys(addOns);
      if (!id || actor.items.some(({ _id }) => _id === id)) return;
      actor.items.push(models.complete(addOns[id].item));
      Reflect.deleteProperty(addOns, id);
    },
  };
  const evening = fc
    .array(fc.tuple(fc.constantFrom(...Object.keys(DEEDS)), fc.nat(30), item), { maxLength: 8 })
    .map((deeds) => {
      const play = (actor) => deeds.forEach(([deed, ...given]) => DEEDS[deed](actor, ...given));
      return Object.assign(play, { [fc.toStringMethod]: () => JSON.stringify(deeds) });
    });
  const sheetOf = ({ name, system, items }) => ({ name, system, items: sortBy(items, ["_id"]) });
  const withAddOns = (items) =>
    items.flatMap((one) => [one, ...withAddOns(Object.values(one.system.addOns ?? {}).map(({ item }) => item))]);
  const thingOf = ({ type, name, system: { addOns = {}, ...system } }) =>
    thing(type, name, system, ...Object.values(addOns).map(({ item }) => thingOf(item)));

  test("the same file changes nothing", () =>
    holds(exported, evening, (first, play) => {
      const { actor, before, merger } = again(first, play);
      expect([sheetOf(actor), merger.changesAnything]).toEqual([sheetOf(before.actor), false]);
    }));

  test("nor does a later file, the second time", () =>
    holds(exported, evening, exported, evening, (first, play, second, later) => {
      const table = again(first, play, second);
      later(table.actor);
      expect(sheetOf(imported(table, file(second)).actor)).toEqual(sheetOf(table.actor));
    }));

  test("with no play, the actor is what the new file says", () =>
    holds(exported, exported, (first, second) => {
      const { system, gear } = again(first, idle, second);
      const { actor } = seated(file(second));
      expect([{ ...system, karmaSpent: 0 }, gear]).toEqual([actor.system, gearOf(actor)]);
    }));

  test("a file into which all of the play was entered changes nothing", () =>
    holds(exported, evening, (first, play) => {
      const table = seated(file(first));
      play(table.actor);
      const { items, system } = table.actor;
      const { nuyen, karma, heat, attributes } = system;
      const { actor } = imported(
        table,
        file({ nuyen, karma, heat, agility: attributes.agility.base, items: items.map(thingOf) }),
      );
      expect([actor.system, gearOf(actor)]).toEqual([system, gearOf(table.actor)]);
    }));

  test("nothing that was bought at the table is lost, and every change is told of", () =>
    holds(exported, evening, exported, (first, play, second) => {
      const { actor, before, merger } = again(first, play, second);
      const fromFile = new Set(withAddOns(file(first).actor.items).map(({ _id }) => _id));
      const gained = withAddOns(before.actor.items).flatMap(({ _id }) => (fromFile.has(_id) ? [] : _id));
      expect(withAddOns(actor.items).map(({ _id }) => _id)).toEqual(expect.arrayContaining(gained));
      expect(merger.changesAnything).toBe(JSON.stringify(sheetOf(actor)) !== JSON.stringify(sheetOf(before.actor)));
    }));
});
