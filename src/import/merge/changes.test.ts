import { describe, expect, test } from "vitest";
import {
  again,
  bought,
  COAT,
  drop,
  fatesOf,
  file,
  fit,
  fitted,
  gearOf,
  GUN,
  having,
  HEAL,
  itemOf,
  JACKET,
  LINING,
  rounds,
  SILENCER,
  thing,
  wires,
} from "../testing/merges";
import { imported } from "../testing/table";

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
