import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { declareCard, fakeItem, fakeShopItem, keys, runner, stock } from "../testing";
import { buyAction, findSellerAction } from "./buying";
import { fenceAction, giveItemAction } from "./selling";
import { sinCheckAction } from "./sin-check";
import { describeAvailability } from "./trade-item";

const fixer = (connection = 4) => fakeItem({ loyalty: 2 }, { connection, police: false });
const buy = (buyer, given, options = {}) => declareCard(buyer, buyAction(fakeShopItem(given), buyer.assets), options);
const gained = ({ marks }) => marks.filter(({ type }) => type === "gain").length;

function sin(rating, given = {}) {
  return fakeItem({}, { rating, real: false, burned: false, licenses: [], ...given });
}

describe("buying", () => {
  test("takes the list price, brings the item, and is undone whole", () => {
    const buyer = runner({ nuyen: 1000 });
    const card = buy(buyer, { price: 750 });
    expect([buyer.counts.nuyen, gained(buyer)]).toEqual([250, 1]);
    card.undo();
    expect([buyer.counts.nuyen, gained(buyer)]).toEqual([1000, 0]);
  });

  test("without the money nothing happens until the GM waives it, and undo gives back only what was taken", () => {
    const buyer = runner({ nuyen: 700 });
    const card = buy(buyer, { price: 750 });
    expect([card.refusals, buyer.counts.nuyen, gained(buyer)]).toEqual([["Refusal.nuyen"], 700, 0]);
    card.waive();
    expect([buyer.counts.nuyen, gained(buyer)]).toEqual([0, 1]);
    card.undo();
    expect(buyer.counts.nuyen).toBe(700);
  });

  test("nothing is half bought, whatever the price and the purse", () => {
    const money = fc.integer({ min: 1, max: 2000 });
    const property = fc.property(money, money, fc.integer({ min: 1, max: 5 }), (nuyen, price, quantity) => {
      const buyer = runner({ nuyen });
      buy(buyer, { price }, { quantity });
      const cost = price * quantity;
      expect([buyer.counts.nuyen, gained(buyer)]).toEqual(cost <= nuyen ? [nuyen - cost, 1] : [nuyen, 0]);
    });
    fc.assert(property, { seed: 6 });
  });

  test.each([
    [1000, 1, 10, 1100],
    [1000, 1, -100, 0],
    [0.5, 15, 0, 8],
    [0.1, 30, 0, 3],
  ])("%d¥ × %d with a markup of %d%% costs %d¥", (price, quantity, markup, cost) => {
    const buyer = runner({ nuyen: 5000 });
    buy(buyer, { price }, { quantity, markup });
    expect(buyer.counts.nuyen).toBe(5000 - cost);
  });

  test("more of the same goes onto its stack", () => {
    const rounds = stock(4);
    const buyer = runner({ nuyen: 100, stacks: [["rounds", rounds]] });
    buy(buyer, { price: 1, stack: "rounds", quantity: 10 });
    expect([rounds.counts.quantity, gained(buyer), buyer.counts.nuyen]).toEqual([14, 0, 90]);
  });

  test.each([
    [4, "licensed", []],
    [5, "illegal", ["Refusal.connection"]],
  ])("a contact of Connection 4 and Availability %d, %s", (availability, legality, refusals) => {
    const contact = fixer();
    const buyer = runner({ nuyen: 100, contacts: [contact] });
    expect(buy(buyer, { availability, legality }, { seller: contact.id }).refusals).toEqual(refusals);
  });

  test.each([
    ["legal", []],
    ["licensed", ["Refusal.unlicensed"]],
    ["illegal", ["Refusal.illegal"]],
  ])("a shop and %s gear, with no licence", (legality, refusals) => {
    expect(buy(runner({ nuyen: 100 }), { legality }, { seller: "shop" }).refusals).toEqual(refusals);
  });

  test("a shop scans the licence that it is shown", () => {
    const papers = sin(4, { licenses: [sin(3)] });
    const seller = papers.licenses[0].id;
    const { refusals, declaration } = buy(runner({ nuyen: 100, sins: [papers] }), { legality: "licensed" }, { seller });
    expect([refusals, declaration.next]).toEqual([[], { action: `item.${papers.id}`, options: { papers: seller } }]);
  });

  test("an implant that would end Essence is refused, and one that leaves some is put in by surgery", () => {
    const patient = () => runner({ nuyen: 100, modifiers: [{ target: "implants", value: 4 }] });
    const implant = (essence) => ({ implant: { essence, installed: true, needsHost: false } });
    expect(buy(patient(), implant(2)).refusals).toEqual(["Refusal.essence"]);
    expect(buy(patient(), implant(2), { into: "loose" }).refusals).toEqual([]);
    const buyer = patient();
    buy(buyer, implant(1.9));
    expect(buyer.counts).toMatchObject({ physical: 6, stun: 6, nuyen: 0 });
  });

  test.each([
    [0, "everyday"],
    [1, "everyday"],
    [2, "specialist"],
    [3, "rare"],
    [5, "trade"],
    [6, "custom"],
    [8, "military"],
    [10, "barely"],
  ])("Availability %d is found at: %s", (availability, where) => {
    expect(describeAvailability({ availability, legality: "legal" }).data.where.key).toBe(`SR6.FoundAt.${where}`);
  });

  test("a Matrix search is extended against the Availability, and ends in an offer to buy", async () => {
    const card = declareCard(
      runner({ electronics: 4, intuition: 5 }),
      findSellerAction(fakeShopItem({ availability: 4 })),
      {
        ware: "Item.x",
      },
    );
    await card.roll(3);
    expect([card.outcome.pool, card.report.sequels]).toEqual([9, []]);
    await card.roll(1);
    expect(card.report.verdicts[0].label.data.time).toEqual({ key: "SR6.Time.minute", data: { count: 20 } });
    expect(card.report.sequels).toMatchObject([{ action: "gear.buy", options: { ware: "Item.x" } }]);
  });
});

describe("fencing", () => {
  const sell = (price, options = {}, contacts = [fixer()]) => {
    const seller = runner({ influence: 3, contacts });
    return { seller, card: declareCard(seller, fenceAction(fakeShopItem({ price }).goods, seller.assets), options) };
  };

  test.each([
    [5000, 3, 650],
    [5000, 0, 500],
    [345, 1, 37],
  ])("%d¥ with %d extra hits pays %d¥", async (price, hits, paid) => {
    const { seller, card } = sell(price);
    await card.roll(hits);
    expect([seller.counts.nuyen, seller.marks.map(({ type }) => type)]).toEqual([paid, ["lose"]]);
  });

  test("extra hits are those over the threshold or the fence's roll, and a failure is no sale", async () => {
    const [above, opposed, failed] = [
      sell(5000, { threshold: 2 }),
      sell(5000, { against: 4 }),
      sell(5000, { threshold: 2 }),
    ];
    await above.card.roll(3);
    await opposed.card.rolls(4, 2);
    await failed.card.roll(1);
    expect([above, opposed, failed].map(({ seller }) => seller.counts.nuyen)).toEqual([550, 600, 0]);
    expect(failed.seller.marks).toEqual([]);
  });

  test("it needs a contact", () => {
    expect(sell(100, {}, []).card.refusals).toEqual(["Refusal.noFence"]);
  });
});

describe("handing over", () => {
  test("part of a stack leaves the rest", () => {
    const { goods } = fakeShopItem({ quantity: 10 });
    const friend = runner();
    const card = declareCard(runner(), giveItemAction(goods), { targets: [friend], quantity: 4 });
    expect([goods.counts.quantity, card.report.consequences[1].cargo.system]).toEqual([
      6,
      { quantity: 4, equipped: false },
    ]);
    expect(() => declareCard(runner(), giveItemAction(goods), { targets: [friend], quantity: 11 })).toThrow(
      "Refusal.stock",
    );
  });

  test("money moves from one to the other, and back on undo", () => {
    const [giver, friend] = [runner({ nuyen: 500 }), runner()];
    const card = declareCard(giver, "money.give", { targets: [friend], amount: 200 });
    expect([giver.counts.nuyen, friend.counts.nuyen]).toEqual([300, 200]);
    card.undo();
    expect([giver.counts.nuyen, friend.counts.nuyen]).toEqual([500, 0]);
    expect(() => declareCard(giver, "money.give", { targets: [giver], amount: 1 })).toThrow("Invalid.receiver");
    expect(() => declareCard(giver, "money.pay")).toThrow("Invalid.amount");
  });
});

describe("a scanner", () => {
  test.each([
    [2, "Papers.passes", []],
    [3, "Papers.odd", []],
    [4, "Papers.exposed", ["burned"]],
  ])("of rating 3 with %d hits against a fake of rating 3: %s", async (hits, verdict, set) => {
    const fake = sin(3);
    const card = await declareCard(runner({ physical: 6 }), sinCheckAction(fake), { scanner: 3 }).roll(hits);
    expect([card.outcome.pool, keys(card.report.verdicts.map(({ label }) => label))]).toEqual([6, [verdict]]);
    expect(fake.marks.map(({ path }) => path)).toEqual(set);
  });

  test.each([
    [{ real: true }, 6, "Papers.passes"],
    [{ burned: true }, 0, "Papers.alarm"],
  ])("against %o", async (state, hits, verdict) => {
    const card = await declareCard(runner(), sinCheckAction(sin(3, state))).roll(hits);
    expect(keys(card.report.verdicts.map(({ label }) => label))).toEqual([verdict]);
  });
});

describe("a month's rent", () => {
  function charge(nuyen, homes, more = {}) {
    const lifestyles = homes.map(({ months = 1, ...home }) =>
      fakeItem({ quantity: months }, { months, kept: true, taxed: false, ...home }),
    );
    const tenant = runner({ nuyen, lifestyles, ...more });
    const { report } = declareCard(runner(), "table.rent", { targets: [tenant] });
    return [
      tenant.counts.nuyen,
      lifestyles.map(({ counts }) => counts.quantity),
      report.verdicts.at(-1).label.data.home,
    ];
  }
  const low = { name: "Low", price: 2000 };
  const STREET = { key: "SR6.Lifestyle.street" };

  test.each([
    ["is paid when the months run out", 5000, [low], [3000, [1], "Low"]],
    ["comes off prepaid months first", 5000, [{ ...low, months: 3 }], [5000, [2], "Low"]],
    ["that cannot be paid leaves the street", 1999, [low], [1999, [0], STREET]],
    ["is not paid for a lifestyle that is given up", 5000, [{ ...low, kept: false }], [5000, [0], STREET]],
    ["is taxed 10% on a real SIN", 5000, [{ ...low, taxed: true }], [2800, [1], "Low"]],
    ["covers several lifestyles", 7000, [low, { name: "Middle", price: 5000 }], [0, [1, 1], "Middle"]],
  ])("%s", (_name, nuyen, homes, after) => {
    expect(charge(nuyen, homes)).toEqual(after);
  });

  test("a SINner is taxed once, and gear's upkeep is paid too", () => {
    const modifiers = [{ target: "lifestyleCost", value: 10, group: "tax" }];
    expect(
      charge(5000, [{ ...low, taxed: true }], { modifiers, upkeep: [{ label: "Symbiotes", value: 400 }] })[0],
    ).toBe(2400);
  });
});
