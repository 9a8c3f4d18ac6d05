import { expect, it } from "vitest";
import { idOf, openTable } from "./testing.ts";

const REFUSED = "lacks permission";

it("lets a player write an actor, its items and its effects only as its owner", async () => {
  const as = await openTable(14);
  const [owner, other] = [await as("Player1"), await as("Player2")];
  const rope = [{ name: "Rope", type: "tool" }];
  expect([owner.ada.isOwner, other.ada.isOwner, other.ada.limited, other.orc.visible]).toEqual([
    true,
    false,
    true,
    false,
  ]);
  expect(await owner.ada.createEmbeddedDocuments("Item", rope)).toHaveLength(1);

  await expect(other.ada.update({ name: "Eve" })).rejects.toThrow(REFUSED);
  await expect(other.ada.createEmbeddedDocuments("Item", rope)).rejects.toThrow(REFUSED);
  await expect(other.ada.toggleStatusEffect("prone")).rejects.toThrow(REFUSED);
  await expect(other.orc.items.getName("Axe").delete()).rejects.toThrow(REFUSED);
  await expect(other.left.actor.update({ name: "Eve" })).rejects.toThrow(REFUSED);
  await expect(other.left.update({ x: 100 })).rejects.toThrow(REFUSED);
  await expect(owner.ada.update({ "ownership.default": 3 })).rejects.toThrow(REFUSED);
});

it("refuses a whole batch for one entry", async () => {
  const as = await openTable(14);
  const { Actor } = await as("Player1");
  const renaming = Actor.updateDocuments(["Ada", "Orc"].map((name) => ({ _id: idOf(name), name: "Eve" })));
  await expect(renaming).rejects.toThrow(REFUSED);
  expect((await as("Gamemaster")).game.actors.map(({ name }) => name)).toEqual(["Ada", "Orc"]);
});

it("lets nothing of a refused batch into the next write", async () => {
  const as = await openTable(14);
  const { Actor } = await as("Player1");
  await Actor.updateDocuments([{ _id: idOf("Ada"), "flags.world.writes": 1 }]);
  const renaming = Actor.updateDocuments(["Ada", "Orc"].map((name) => ({ _id: idOf(name), name: "Eve" })));
  await expect(renaming).rejects.toThrow(REFUSED);
  await Actor.updateDocuments([{ _id: idOf("Ada"), "flags.world.writes": 2 }]);
  const { actors } = (await as("Gamemaster")).game;
  expect(actors.map(({ name }) => name)).toEqual(["Ada", "Orc"]);
  expect(actors.get(idOf("Ada")).flags.world.writes).toBe(2);
});

it("keeps actors, tokens, roles and world settings from players", async () => {
  const { Actor, game } = await (await openTable(14))("Player1");
  game.settings.register("toy", "hard", { scope: "world", type: Boolean, default: false });
  await expect(Actor.create({ name: "Imp", type: "hero" })).rejects.toThrow(REFUSED);
  await expect(game.scenes.active.createEmbeddedDocuments("Token", [{ actorId: idOf("Ada") }])).rejects.toThrow(
    REFUSED,
  );
  await expect(game.user.update({ role: 4 })).rejects.toThrow(REFUSED);
  await expect(game.settings.set("toy", "hard", true)).rejects.toThrow(REFUSED);
});

it("lets a player write only their own messages, as themselves", async () => {
  const as = await openTable(14);
  const author = await as("Player1");
  const message = await author.ChatMessage.create({ content: "Hello" });
  expect(await message.update({ content: "Hi" })).toBe(message);
  await expect(message.update({ author: idOf("Player2") })).rejects.toThrow(REFUSED);
  await expect(author.ChatMessage.create({ author: idOf("Gamemaster") })).rejects.toThrow(REFUSED);

  const seen = (await as("Player2")).game.messages.get(message.id);
  await expect(seen.update({ content: "Bye" })).rejects.toThrow(REFUSED);
  await expect(seen.delete()).rejects.toThrow(REFUSED);
  expect(await (await as("Gamemaster")).game.messages.get(message.id).delete()).toBeDefined();
});

it("lets a player pass the turn and set their own initiative, and nothing else in a combat", async () => {
  const as = await openTable(14);
  const combatants = ["Ada", "Orc"].map((name, i) => ({ actorId: idOf(name), initiative: 5 - i }));
  await (await as("Gamemaster")).Combat.create({ active: true, round: 1, turn: 0, combatants });
  const { combat } = (await as("Player1")).game;
  await combat.combatants.getName("Ada").update({ initiative: 9 });
  await combat.nextTurn();
  expect(combat.combatant.name).toBe("Orc");
  await expect(combat.combatant.update({ initiative: 1 })).rejects.toThrow(REFUSED);
  await expect(combat.update({ turn: 0, "flags.toy.mine": true })).rejects.toThrow(REFUSED);
});

it("lets a player make a script macro and put it on their hotbar", async () => {
  const { Macro, game } = await (await openTable(14))("Player1");
  const macro = await Macro.create({ name: "Twice", type: "script", command: "return n * 2;" });
  await game.user.assignHotbarMacro(macro, 3);
  await game.user.assignHotbarMacro(macro, 4, { fromSlot: 3 });
  expect(game.user.hotbar).toEqual({ 4: macro.id });
  expect(await macro.execute({ n: 21 })).toBe(42);
});

it("keeps a given id only on request, and only once", async () => {
  const { ChatMessage } = await (await openTable(14))("Player1");
  const data = { _id: idOf("Fixed") };
  expect((await ChatMessage.create(data)).id).not.toBe(data._id);
  expect((await ChatMessage.create(data, { keepId: true })).id).toBe(data._id);
  await expect(ChatMessage.create(data, { keepId: true })).rejects.toThrow("already exists");
});

it("has an active GM until their last tab closes", async () => {
  const as = await openTable(14);
  const { game } = await as("Player1");
  expect(game.users.activeGM).toBeNull();
  const [first, second] = [await as("Gamemaster"), await as("Gamemaster")];
  first.leave();
  await second.ada.update({ name: "Eve" });
  await expect.poll(() => game.actors.getName("Eve")).toBeDefined();
  expect(game.users.activeGM.name).toBe("Gamemaster");
  second.leave();
  await expect.poll(() => game.users.activeGM).toBeNull();
});
