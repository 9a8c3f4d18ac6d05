import { describe, expect, test } from "vitest";
import {
  again,
  bought,
  COAT,
  fit,
  fitted,
  GUN,
  having,
  HEAL,
  itemOf,
  JACKET,
  LINING,
  listed,
  rounds,
  thing,
  wires,
} from "../testing/merges";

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
