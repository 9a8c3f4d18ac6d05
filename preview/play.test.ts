import { describe, expect, it, vi } from "vitest";
import { captureErrors, idOf, openTable } from "./testing.ts";

/** The number that `randomUniform` must return for a d6 to show a face. */
const uniformFor = (face: number) => 1 - (face - 0.5) / 6;

describe.each([13, 14] as const)("on v%i", (generation) => {
  const modeKey = generation === 13 ? "rollMode" : "messageMode";
  const modeOf = (name: string) => (generation === 13 ? `${name}roll` : name);

  it("applies effects once, in order of priority, to fields and to prepared keys", async () => {
    const { ada } = await (await openTable(generation))("Player1");
    const changes = [
      { key: "system.might", mode: 2, value: "1" },
      { key: "system.might", mode: 1, value: "3" },
      { key: "system.bonus", mode: 2, value: "2" },
    ];
    const [item] = await ada.createEmbeddedDocuments("Item", [
      { name: "Belt", type: "tool", effects: [{ name: "Strong", changes }] },
    ]);
    ada.reset();
    expect(ada.system).toMatchObject({ might: 7, lift: 70, bonus: 2 });
    expect(ada.overrides).toEqual({ system: { might: 7, bonus: 2 } });
    expect(ada.toObject().system.might).toBe(2);

    const [effect] = item.effects;
    if (generation === 13) expect(effect.changes[0]).toMatchObject({ mode: 2, value: "1" });
    else expect(effect.system.changes[0]).toMatchObject({ type: "add", value: 1, phase: "initial" });
    await effect.update({ disabled: true });
    expect([ada.system.might, ada.overrides]).toEqual([2, {}]);
  });

  it("toggles a status", async () => {
    const { ada } = await (await openTable(generation))("Player1");
    expect((await ada.toggleStatusEffect("prone")).name).toBe("Prone");
    expect(await ada.toggleStatusEffect("prone", { active: true })).toBe(true);
    expect([...ada.statuses]).toEqual(["prone"]);
    expect(await ada.toggleStatusEffect("prone")).toBe(false);
    expect(ada.statuses.size).toBe(0);
  });

  it("rolls a formula with scripted dice", async () => {
    const { Roll, CONFIG } = await (await openTable(generation))("Player1");
    const faces = [6, 1, 4];
    CONFIG.Dice.randomUniform = () => uniformFor(faces.shift());
    const roll = await new Roll("@base - 2 * (1 + 1) + (@dice + 1)d6[fire]", { base: 5, dice: 2 }).evaluate();
    expect([roll.total, roll.dice[0].values, roll.dice[0].flavor]).toEqual([12, [6, 1, 4], "fire"]);
    expect(["2d6 +", "2d6 x", "(1"].map((formula) => Roll.validate(formula))).toEqual([false, false, false]);
  });

  it("rebuilds a roll by its class name, and drops one whose class is not registered", async () => {
    const errors = captureErrors();
    const as = await openTable(generation);
    const register = ({ CONFIG, Roll }) => CONFIG.Dice.rolls.push(class PoolRoll extends Roll {});
    const { CONFIG } = await as("Player1", register);
    const roll = Object.assign(new CONFIG.Dice.rolls[1]("3d6", {}, { kept: true }), { lost: true });
    const { id } = await roll.toMessage();

    const [rebuilt] = (await as("Player2", register)).game.messages.get(id).rolls;
    expect([rebuilt.constructor.name, rebuilt.total, rebuilt.options, rebuilt.lost]).toEqual([
      "PoolRoll",
      roll.total,
      { kept: true },
      undefined,
    ]);
    expect((await as("Player2")).game.messages.get(id).rolls).toEqual([]);
    expect(errors).toEqual([expect.stringContaining("PoolRoll")]);
  });

  it.each([
    ["public", [true, true, true]],
    ["gm", [true, true, false]],
    ["blind", [false, true, false]],
    ["self", [true, false, false]],
  ])("shows a %s roll to all, and its content to some", async (mode, expected) => {
    const as = await openTable(generation);
    const author = await as("Player1");
    await author.game.settings.set("core", modeKey, modeOf(mode));
    const { id } = await new author.Roll("1d6").toMessage();
    const views = [author, await as("Gamemaster"), await as("Player2")].map(({ game }) => game.messages.get(id));
    expect(views.map((message) => message.visible)).toEqual([true, true, true]);
    expect(views.map((message) => message.isContentVisible)).toEqual(expected);
  });

  it("applies the mode option only to a message with rolls", async () => {
    const { ChatMessage, Roll } = await (await openTable(generation))("Player1");
    const data = [{}, { rolls: [await new Roll("1d6").evaluate()] }];
    const created = await ChatMessage.createDocuments(data, { [modeKey]: modeOf("gm") });
    expect(created.map(({ whisper }) => whisper)).toEqual([[], [idOf("Gamemaster")]]);
  });

  it("hides a whisper without rolls from everyone else, the GM included", async () => {
    const as = await openTable(generation);
    const { id } = await (await as("Player1")).ChatMessage.create({ whisper: [idOf("Player2")] });
    expect((await as("Gamemaster")).game.messages.get(id).visible).toBe(false);
    expect((await as("Player2")).game.messages.get(id).visible).toBe(true);
  });

  it("throws on what is missing, deprecated or from the other version", async () => {
    const { foundry, game, ChatMessage } = await (await openTable(generation))("Player1");
    const otherKey = generation === 13 ? "messageMode" : "rollMode";
    expect(() => foundry.utils.invented).toThrow("does not implement foundry.utils.invented");
    expect(() => game.settings.get("core", otherKey)).toThrow("not a registered");
    expect(() => new ChatMessage().user).toThrow("use author");
    await expect(ChatMessage.create({}, { [otherKey]: "gm" })).rejects.toThrow(`takes ${modeKey}`);
    expect(game.dice3d).toBeUndefined();
    if (generation === 13) expect(ChatMessage.applyMode).toBeUndefined();
    else expect(() => ChatMessage.applyRollMode).toThrow("use applyMode");
  });

  it("tells every client of a changed world setting", async () => {
    const as = await openTable(generation);
    const onChange = vi.fn();
    const register = ({ game, fields }) => {
      const type = new fields.StringField({ choices: ["easy", "hard"], initial: "easy" });
      game.settings.register("toy", "mode", { scope: "world", type, onChange });
    };
    const [gm, player] = [await as("Gamemaster", register), await as("Player1", register)];
    expect(player.game.settings.get("toy", "mode")).toBe("easy");
    await expect(gm.game.settings.set("toy", "mode", "silly")).rejects.toThrow("not a valid choice");
    await gm.game.settings.set("toy", "mode", "hard");
    await expect.poll(() => onChange.mock.calls.map(([value]) => value)).toEqual(["hard", "hard"]);
  });

  it("orders a combat by initiative, and runs its turn events for the GM only", async () => {
    const as = await openTable(generation);
    const [gm, player] = [await as("Gamemaster"), await as("Player1")];
    const [onGM, onPlayer] = [gm, player].map(({ Combat }) => vi.spyOn(Combat.prototype, "_onStartRound"));
    gm.CONFIG.Dice.randomUniform = () => uniformFor(3);
    await gm.right.actor.update({ "system.might": 3 });
    await gm.TokenDocument.createCombatants([gm.left, gm.right]);
    const { combat } = gm.game;
    await combat.rollAll();
    expect(combat.turns.map(({ name, initiative }) => [name, initiative])).toEqual([
      ["Right", 12],
      ["Left", 8],
    ]);
    await combat.startCombat();
    await combat.nextTurn();
    await combat.nextTurn();
    await expect.poll(() => player.game.combat.round).toBe(2);
    expect([onGM.mock.calls.length, onPlayer.mock.calls.length]).toEqual([2, 0]);
  });

  it("logs a throw in a hook, and goes on to the next listener", async () => {
    const errors = captureErrors();
    const { Hooks } = await (await openTable(generation))("Player1");
    const next = vi.fn();
    Hooks.on("toy", () => JSON.parse("{"));
    Hooks.on("toy", next);
    Hooks.callAll("toy", 1);
    expect([errors.length, next.mock.calls]).toEqual([1, [[1]]]);
  });
});

describe("the effect phases of v14", () => {
  it("apply a final change after derived data", async () => {
    const { ada } = await (await openTable(14))("Player1");
    const changes = ["initial", "final"].map((phase) => ({ key: "system.lift", type: "add", value: "@might", phase }));
    await ada.createEmbeddedDocuments("ActiveEffect", [{ name: "Lever", system: { changes } }]);
    expect(ada.system.lift).toBe(22);
  });

  it("fail for an actor whose prepareBaseData skips super", async () => {
    const errors = captureErrors();
    const as = await openTable(14);
    await as("Player1", ({ CONFIG, Actor }) => {
      CONFIG.Actor.documentClass = class extends Actor {
        prepareBaseData() {}
      };
    });
    expect(errors[0]).toContain("call super");
  });
});
