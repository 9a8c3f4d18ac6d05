import { describe, expect, it, vi } from "vitest";
import { createRunner, gear, play, post, refusalOf, undo, useTable } from "./table.ts";

useTable();

const names = (collection) => collection.map(({ name }) => name);
const levelOf = (actor) => actor.effects.map(({ flags }) => flags.shadowrun6e.condition.level);

describe("applying and reverting", () => {
  it("sets a value, and puts back the one before", async () => {
    const ada = await createRunner({}, { items: [gear("Rope", { equipped: false })] });
    const [rope] = ada.items;
    const card = await post(ada, [rope, { type: "set", path: "equipped", value: true }]);
    expect(rope.system.equipped).toBe(true);
    await undo(card);
    expect(rope.system.equipped).toBe(false);
  });

  it("refuses an improvement that was priced from another value", async () => {
    const ada = await createRunner();
    const raise = { type: "set", path: "attributes.body.base", from: 2, value: 3 };
    expect(await refusalOf(post(ada, [ada, raise]))).toBe("SR6.Spent.price");
  });

  it("adds to a value down to 0, and gives back only what it took", async () => {
    const ada = await createRunner({}, { items: [gear("Rope", { quantity: 2 })] });
    const [rope] = ada.items;
    const card = await post(ada, [rope, { type: "add", path: "quantity", amount: -5 }]);
    expect(rope.system.quantity).toBe(0);
    await undo(card);
    expect(rope.system.quantity).toBe(2);
  });

  it("gives a status in place of a weaker one, which comes back", async () => {
    const ada = await createRunner();
    await post(ada, [ada, { type: "status", status: "blinded", level: 1 }]);
    const card = await post(ada, [ada, { type: "status", status: "blinded", level: 2 }]);
    expect(levelOf(ada)).toEqual([2]);
    await undo(card);
    expect(levelOf(ada)).toEqual([1]);
  });

  it("ends a status, and restores it unless its time is up", async () => {
    const ada = await createRunner();
    await post(ada, [ada, { type: "status", status: "prone" }], [ada, { type: "status", status: "dazed", seconds: 6 }]);
    const card = await post(ada, [ada, { type: "end", status: "prone" }], [ada, { type: "end", status: "dazed" }]);
    expect([...ada.statuses]).toEqual([]);
    await game.time.advance(6);
    await undo(card);
    expect([...ada.statuses]).toEqual(["prone"]);
  });

  it("brings an item, and takes it away", async () => {
    const ada = await createRunner();
    const card = await post(ada, [ada, { type: "gain", name: "Rope" }, gear("Rope")]);
    expect(names(ada.items)).toEqual(["Rope"]);
    await undo(card);
    expect(names(ada.items)).toEqual([]);
  });

  it("takes an item, and gives it back as it was", async () => {
    const ada = await createRunner({}, { items: [gear("Rope", { quantity: 3 })] });
    const [{ id }] = ada.items;
    expect(await refusalOf(post(ada, [ada, { type: "lose", id, quantity: 2 }]))).toBe("SR6.Spent.item");
    const card = await post(ada, [ada, { type: "lose", id, quantity: 3 }]);
    expect(names(ada.items)).toEqual([]);
    await undo(card);
    expect(ada.items.get(id).system.quantity).toBe(3);
  });

  it("changes Matrix access, and puts back what there was", async () => {
    const [ada, bo] = [await createRunner(), await createRunner({}, { name: "Bo" })];
    const access = (level) => [ada, { type: "link", network: bo.uuid, link: { access: level } }];
    const first = await post(ada, access("user"));
    const second = await post(ada, access("admin"));
    expect(ada.system.matrix.links).toMatchObject([{ network: bo.uuid, access: "admin" }]);
    await undo(second);
    expect(ada.system.matrix.links).toMatchObject([{ network: bo.uuid, access: "user" }]);
    await undo(first);
    expect(ada.system.matrix.links).toEqual([]);
  });

  it("draws an area and removes it, and ends one and draws it again", async () => {
    const ada = await createRunner();
    const scene = await Scene.implementation.create({ name: "Yard" });
    const cast = await post(ada, [scene, { type: "area", x: 5, y: 5, radius: 2, name: "Mist", seconds: 60 }]);
    expect(names(scene.regions)).toEqual(["Mist"]);
    await scene.regions.contents[0].update({ [`${play.AREA_FLAG}.link`]: cast.id });
    const ended = await post(ada, [scene, { type: "end", status: "sustaining", link: cast.id }]);
    expect(names(scene.regions)).toEqual([]);
    await undo(ended);
    expect(names(scene.regions)).toEqual(["Mist"]);
    await undo(cast);
    expect(names(scene.regions)).toEqual([]);
  });

  it.each([
    ["spirit", "summoner"],
    ["sprite", "summoner"],
    ["ic", "summoner"],
    ["vehicle", "owner"],
  ])("creates an actor of the type %s for its master, and deletes it", async (type, tie) => {
    const ada = await createRunner();
    const template = await Actor.implementation.create({ name: "Template", type });
    const created = () => game.actors.filter(({ system }) => system[tie] === ada.uuid).map((one) => one.type);
    const card = await post(ada, [ada, { type: "summon", model: template.uuid, data: {}, options: [] }]);
    // Only IC starts a fight.
    expect([created(), game.combats.size]).toEqual([[type], Number(type === "ic")]);
    await undo(card);
    expect(created()).toEqual([]);
    await expect.poll(() => game.combats.size).toBe(0);
  });
});

describe("a change whose receipt is never written", () => {
  /** Posts a card whose second update of the actor, the one with the receipt, is stopped. */
  async function postCutOff(actor, ...change) {
    let updates = 0;
    const hook = Hooks.on("preUpdateActor", () => ++updates < 2);
    expect(await refusalOf(post(actor, [actor, ...change]))).toBe("SR6.Refusal.notChanged");
    Hooks.off("preUpdateActor", hook);
    return game.messages.contents.at(-1);
  }

  it.each([
    ["items", { type: "gain", name: "Rope" }, gear("Rope")],
    ["effects", { type: "status", status: "prone" }],
  ])("is still taken out of the %s on undo", async (collection, ...change) => {
    const ada = await createRunner();
    const card = await postCutOff(ada, ...change);
    expect(ada[collection].size).toBe(1);
    await undo(card);
    expect(ada[collection].size).toBe(0);
  });

  it.each([
    ["items", (ada) => ({ type: "lose", id: ada.items.contents[0].id })],
    ["effects", () => ({ type: "end", status: "prone" })],
  ])("is still put back among the %s on undo", async (collection, change) => {
    const ada = await createRunner({}, { items: [gear("Rope")] });
    await post(ada, [ada, { type: "status", status: "prone" }]);
    const card = await postCutOff(ada, change(ada));
    expect(ada[collection].size).toBe(0);
    await undo(card);
    expect(ada[collection].size).toBe(1);
  });
});

describe("a type of change with no handler", () => {
  it("is an error, unless it is a number", async () => {
    vi.resetModules();
    const { handlerFor } = await import("../../src/play/commit/change-handlers");
    expect(() => handlerFor({ type: "link", network: "", link: {} })).toThrow('"link"');
    expect(handlerFor({ type: "edge", amount: 1 })).toBeUndefined();
  });

  it("does not exist once the subsystems have registered", async () => {
    const { Change } = await import("../../src/rules/changes/consequence");
    const types = Change.options.map(({ entries }) => entries.type.literal);
    const handled = types.filter((type) => play.handlerFor({ type, count: "nuyen" }));
    expect(handled.toSorted()).toEqual(["add", "area", "end", "gain", "link", "lose", "set", "status", "summon"]);
  });
});
