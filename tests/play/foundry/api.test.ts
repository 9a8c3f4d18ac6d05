import { describe, expect, test } from "vitest";
import { script, stateOf } from "../../support/gestures.ts";
import { useTable } from "../../support/suite.ts";

describe("the public API", () => {
  const table = useTable(14);

  test("plays a shot, and tells each step by a hook", async () => {
    const gm = await table.join("Gamemaster");
    await script(gm, 5, 6, 2, 2, 3, 4, 5, 6, 2, 2, 3, 4, 5, 3, 1, 6);
    const seen = await gm.evaluate(async () => {
      const steps = [];
      Hooks.on("shadowrun6e.step", (_message, step) => steps.push(step.type));
      const [monica, ross] = ["Monica", "Ross"].map((name) => game.actors.getName(name));
      const message = await game.system.api.act(monica, monica.items.contents[0], {
        targets: [ross],
        distance: 60,
        mode: "SS",
      });
      const declared = message.exchange;
      await message.resolve();
      const resolved = message.exchange;
      await message.spendEdge("rerollDie", { actor: ross, die: 2 });
      const missed = message.exchange;
      await message.undo();
      return { steps, declared, resolved, missed, undone: message.exchange.undone };
    });
    expect(seen.declared).toMatchObject({ pool: 6, hits: 2, glitch: "none", success: null, dice: [5, 6, 2, 2, 3, 4] });
    expect(seen.resolved).toMatchObject({
      success: true,
      netHits: 0,
      waitingFor: [],
      targets: [{ name: "Ross", hits: 2, damage: 3, damageType: "physical" }],
    });
    expect(seen.missed).toMatchObject({ success: false, targets: [{ hits: 3, damage: 0 }] });
    expect([seen.steps, seen.undone]).toEqual([["roll", "roll", "roll", "boost", "undo"], true]);
    await expect.poll(() => stateOf(gm, "Ross")).toMatchObject({ physical: 0, edge: 3 });
  });

  test("lists actions, each of which `act` takes", async () => {
    const player = await table.join("Player1");
    const { actions, failed } = await player.evaluate(async () => {
      const { act, actionsOf } = game.system.api;
      const actions = actionsOf(game.user.character);
      const failed = [];
      for (const { id } of actions.filter(({ pool, group }) => pool > 0 && ["attack", "skill", "test"].includes(group)))
        await act(game.user.character, id).catch(() => failed.push(id));
      return { actions, failed };
    });
    expect(failed).toEqual([]);
    expect(actions).toContainEqual({ id: "skill.firearms", label: "Firearms", group: "skill", pool: 6 });
    expect(actions).toContainEqual({ id: "test.composure", label: "Composure", group: "test", pool: 6 });
    expect(actions).toContainEqual({ id: "skill.biotech", label: "Biotech", group: "skill", pool: 0 });
  });

  test("gives exact odds", async () => {
    const player = await table.join("Player1");
    const [two, opposed, wild] = await player.evaluate(() =>
      [
        { pool: 2, threshold: 1 },
        { pool: 1, against: 1 },
        { pool: 0, wild: true, threshold: 3 },
      ].map(game.system.api.odds),
    );
    const close = (value) => expect.closeTo(value, 12);
    expect(two).toEqual({
      success: close(5 / 9),
      glitch: close(1 / 36),
      criticalGlitch: close(1 / 36),
      hits: [4 / 9, 4 / 9, 1 / 9].map(close),
    });
    // A hit always wins; a 2 to 4 wins if the other die misses; a 1 is a critical glitch.
    expect(opposed.success).toEqual(close(1 / 3 + (1 / 2) * (2 / 3)));
    expect(wild.success).toEqual(close(1 / 3));
  });

  test("rejects bad input by name, and changes nothing", async () => {
    const player = await table.join("Player1");
    const messages = await player.evaluate(async () => {
      const { act, odds } = game.system.api;
      const monica = game.user.character;
      const calls = [
        () => act(monica, "skill.juggling"),
        () => act(monica, "skill.con", { modifier: "2" }),
        () => act(monica, "skill.con", { modifier: 199 }),
        () => act(monica, "skill.con", { threshold: -1 }),
        () => act(monica, "skill.con", { treshold: 1 }),
        () => act(monica, "skill.con", { attribute: "luck" }),
        () => act(monica, "skill.con", { boost: "addEdge" }),
        () => act(monica, "skill.con", { boost: "luck" }),
        () => act(monica, "skill.con", { targets: ["Ross"] }),
        () => act(monica, monica.items.contents[0], { distance: 251 }),
        () => act(undefined, "skill.con"),
        () => odds({ pool: 201 }),
      ];
      const messages = [];
      for (const call of calls)
        await Promise.resolve()
          .then(call)
          .catch((error) => messages.push(error.message));
      return messages;
    });
    expect(messages).toEqual([
      'There is no action "skill.juggling".',
      'modifier must be a whole number from -200 to 200, not "2".',
      "A pool of 201 dice is above the limit of 200.",
      "threshold must be a whole number from 0 to 200, not -1.",
      'The option "treshold" does not apply to Con.',
      expect.stringContaining('attribute cannot be "luck"'),
      "Monica needs 4 Edge, and has 3.",
      expect.stringContaining('There is no Edge boost "luck"'),
      expect.stringContaining('targets.0 cannot be "Ross"'),
      "Ruger Super Warhawk cannot attack at Far range.",
      expect.stringContaining("actor cannot be undefined"),
      "pool must be a whole number from 0 to 200, not 201.",
    ]);
    expect(await player.evaluate(() => game.messages.size)).toBe(0);
    await expect.poll(() => stateOf(player, "Monica")).toMatchObject({ edge: 3 });
  });

  test("checks each of several spends against what the last one left", async () => {
    const player = await table.join("Player1");
    await script(player, ...Array(9).fill(2));
    const results = await player.evaluate(async () => {
      const message = await game.system.api.act(game.user.character, "skill.firearms");
      const spends = await Promise.allSettled([0, 1, 2, 3].map((die) => message.spendEdge("rerollDie", { die })));
      return spends.map(({ reason }) => reason?.message);
    });
    expect(results).toEqual([undefined, undefined, undefined, "Monica needs 1 Edge, and has 0."]);
  });
});
