import { describe, expect, it, onTestFinished } from "vitest";
import {
  act,
  askWaiver,
  createRunner,
  damageOf,
  gear,
  joinAs,
  nuyen,
  play,
  post,
  refusalOf,
  script,
  settled,
  undo,
  useTable,
  wound,
} from "./table.ts";

useTable();

const lockOn = async (card) => (await refusalOf(undo(card))).replace("SR6.Lock.", "");
const raise = (from: number) => ({ type: "set", path: "attributes.body.base", from, value: from + 1 });
const prone = { type: "status", status: "prone" };
const rope = (ada) => [ada, { type: "gain", name: "Rope" }, gear("Rope", { quantity: 3 })];

async function summon(ada) {
  const template = await Actor.implementation.create({ name: "Air", type: "spirit" });
  const card = await post(ada, [ada, { type: "summon", model: template.uuid, data: { force: 3 }, options: [] }]);
  return { card, spirit: game.actors.find(({ system }) => system.summoner === ada.uuid) };
}

describe("a later card locks an earlier one until it is undone", () => {
  const access = (ada, level) => [ada, { type: "link", network: ada.uuid, link: { access: level } }];

  it.each([
    ["spends its money", (ada) => [ada, nuyen(50)], (ada) => [ada, nuyen(-40)]],
    ["heals its damage", (ada) => [ada, wound(3)], (ada) => [ada, { type: "heal", track: "physical", amount: 2 }]],
    ["raises its rating further", (ada) => [ada, raise(3)], (ada) => [ada, raise(4)]],
    ["ends its status", (ada) => [ada, prone], (ada) => [ada, { type: "end", status: "prone" }]],
    ["gives its status again", (ada) => [ada, prone], (ada) => [ada, prone]],
    ["takes its item", rope, (ada) => [ada, { type: "lose", id: ada.items.contents[0].id }]],
    ["uses some of its item", rope, (ada) => [ada.items.contents[0], { type: "stock", amount: -1 }]],
    ["changes its Matrix access", (ada) => access(ada, "user"), (ada) => access(ada, "admin")],
  ])("if it %s", async (_what, first, second) => {
    const ada = await createRunner({ nuyen: 0 });
    const earlier = await post(ada, first(ada));
    const later = await post(ada, second(ada));
    expect(await lockOn(earlier)).toBe("builtOnBy");
    await undo(later);
    expect(await lockOn(earlier)).toBe("not refused");
  });

  it("if it hurts the spirit that it summoned", async () => {
    const ada = await createRunner();
    const { card, spirit } = await summon(ada);
    const later = await post(ada, [spirit, wound(1)]);
    expect(await lockOn(card)).toBe("builtOnBy");
    await undo(later);
    expect(await lockOn(card)).toBe("not refused");
  });

  it("but not if it would have gone the same way without", async () => {
    const ada = await createRunner({ nuyen: 100 });
    const earlier = await post(ada, [ada, nuyen(50)], [ada, wound(1)]);
    await post(ada, [ada, nuyen(-40)], [ada, wound(2)]);
    await undo(earlier);
    expect([ada.system.nuyen, damageOf(ada)]).toEqual([60, 2]);
  });

  it("and for good once it is deleted, unless the ledger can undo it", async () => {
    const ada = await createRunner({ nuyen: 0 });
    const [paid, hurt] = [await post(ada, [ada, nuyen(50)]), await post(ada, [ada, wound(3)])];
    await (await post(ada, [ada, nuyen(-40)], [ada, { type: "heal", track: "physical", amount: 2 }])).delete();
    expect([await lockOn(paid), await lockOn(hurt)]).toEqual(["builtOn", "builtOnForGood"]);
  });
});

describe("a change by hand locks a card", () => {
  const item = (ada) => ada.items.contents[0];

  it.each([
    ["usedUp", (ada) => [ada, nuyen(50)], (ada) => ada.update({ system: { nuyen: 10 } })],
    ["typed", (ada) => [ada, wound(3)], (ada) => ada.update({ system: { monitors: { physical: { damage: 1 } } } })],
    ["changed", (ada) => [ada, raise(3)], (ada) => ada.update({ system: { attributes: { body: { base: 6 } } } })],
    ["altered", rope, (ada) => item(ada).update({ name: "Lucky rope" })],
    ["altered", rope, (ada) => item(ada).update({ system: { quantity: 5 } })],
    ["departed", rope, (ada) => item(ada).delete()],
  ])("as %s", async (lock, change, edit) => {
    const ada = await createRunner({ nuyen: 0 });
    const card = await post(ada, change(ada));
    await edit(ada);
    expect(await lockOn(card)).toBe(lock);
  });

  it("if its spirit is renamed or deleted", async () => {
    const { card, spirit } = await summon(await createRunner());
    await spirit.update({ name: "Breeze" });
    expect(await lockOn(card)).toBe("changed");
    await spirit.delete();
    expect(await lockOn(card)).toBe("madeIsGone");
  });

  it("if an actor or an item that it changed is deleted", async () => {
    const ada = await createRunner({}, { items: [gear("Rope", { equipped: false })] });
    const bo = await createRunner({}, { name: "Bo" });
    const hit = await post(ada, [bo, wound(1)]);
    const readied = await post(ada, [item(ada), { type: "set", path: "equipped", value: true }]);
    await Promise.all([bo.delete(), item(ada).delete()]);
    expect([await lockOn(hit), await lockOn(readied)]).toEqual(["gone", "itemIsGone"]);
  });

  it("if it would give a spell back to a caster who has passed out", async () => {
    const ada = await createRunner();
    const dropped = await post(ada, [ada, { type: "end", status: "sustaining", link: "spell" }]);
    await post(ada, [ada, wound(10)]);
    expect(await lockOn(dropped)).toBe("out");
  });
});

describe("a card is also locked", () => {
  it("once 50 later receipts have pushed out its own", async () => {
    const ada = await createRunner({ nuyen: 100 });
    const card = await post(ada, [ada, nuyen(-1)]);
    for (let count = 1; count <= 50; count++) await ada.update({ system: { nuyen: 100 + count } });
    expect(await lockOn(card)).toBe("forgotten");
  });

  it("against Edge, once a status that it gave has ended or time has moved on", async () => {
    const ada = await createRunner({ edge: { value: 3 }, skills: { closeCombat: { rank: 1 } } });
    const bo = await createRunner({}, { name: "Bo" });
    // Four boxes from one blow are more than Bo's Body, and knock him down.
    script(5, 5, 1, 2, ...Array(6 + 3).fill(2));
    const card = await act(ada, "attack.unarmed", { targets: [bo] });
    await card.resolve();
    await bo.effects.contents[0].delete();
    expect(await refusalOf(card.spendEdge("rerollDie"))).toBe("SR6.Lock.ended");
    await game.time.advance(3);
    expect(await refusalOf(card.spendEdge("rerollDie"))).toBe("SR6.Lock.timeHasPassed");
  });
});

describe("waiving a lock", () => {
  async function lockedCard() {
    const ada = await createRunner();
    const card = await post(ada, [ada, wound(3)], [ada, prone]);
    await post(ada, [ada, { type: "heal", track: "physical", amount: 2 }]);
    return { ada, card };
  }

  it("lets the GM undo, and notes it on the card", async () => {
    const { ada, card } = await lockedCard();
    await undo(card, true);
    expect([damageOf(ada), ada.statuses.size]).toEqual([0, 0]);
    const steps = [...play.readCardState(card).accepted.values()].flat();
    expect(steps.at(-1)).toMatchObject({ type: "undo", waived: [expect.anything()] });
  });

  it.each([false, true])("follows the GM's answer of %s when asked", async (answer) => {
    const { ada, card } = await lockedCard();
    askWaiver.mockResolvedValueOnce(answer);
    await undo(card, "ask");
    expect(askWaiver).toHaveBeenLastCalledWith([expect.objectContaining({ key: "SR6.Lock.builtOnBy" })]);
    expect(ada.statuses.has("prone")).toBe(!answer);
  });

  it("is not for a player", async () => {
    onTestFinished(() => joinAs("Gamemaster"));
    const { ada, card } = await lockedCard();
    await joinAs("Player1");
    expect(await refusalOf(undo(game.messages.get(card.id), true))).toBe("SR6.Lock.builtOnBy");
    await settled();
    expect(damageOf(game.actors.get(ada.id))).toBe(1);
  });
});
