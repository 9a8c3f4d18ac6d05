// A module adds to the rules through the API. Its source is in tests/modules/street-tricks.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { inProject } from "../../../tools/project.ts";
import { dice } from "../../support/fight.ts";
import {
  button,
  card,
  dialog,
  openSheet,
  pool,
  reload,
  script,
  stateOf,
  textOf,
  token,
} from "../../support/gestures.ts";
import { fillIn, valueOf } from "../../support/life.ts";
import { answer, DECK, deckerWorld, openMatrix } from "../../support/matrix.ts";
import { useTable } from "../../support/suite.ts";

const WITH_MODULE = { moduleDirs: [inProject("tests/modules/street-tricks")] };

/** Monica has Athletics 6 + Agility 4 and Cracking 6 + Logic 6. Ross has 3 in every attribute, and a commlink with Firewall 1. */
const worldUnder = (ruleset: string) =>
  deckerWorld({
    monica: {
      attributes: { agility: 4, strength: 4, logic: 6, edge: 3 },
      skills: { athletics: 6, cracking: 6 },
      gear: DECK,
      system: { edge: { value: 3 } },
    },
    settings: { "shadowrun6e.ruleset": ruleset },
  });

async function throwSandUpwind(player) {
  const sheet = await openSheet(player, "Monica");
  await token(player, "Ross").click();
  await button(sheet, "Throw Sand").click();
  await fillIn(player, { Handfuls: "2" });
  await dialog(player)
    .getByRole("radio", { name: /Upwind/ })
    .check();
}

const confirm = (player) => dialog(player).locator("[type=submit]").click();
const bidNothing = async (gm) => {
  await card(gm).waitFor();
  await gm.evaluate(() => game.messages.contents.findLast(({ type }) => type === "exchange").resolve());
};
const undo = (gm) => button(card(gm), "Undo").click();
const statuses = async (page) => [(await stateOf(page, "Monica")).statuses, (await stateOf(page, "Ross")).statuses];

describe("under the dice rules, a module's", () => {
  const table = useTable(14, worldUnder("dice"), WITH_MODULE);

  async function blindRoss() {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await throwSandUpwind(player);
    // 10, and 1 for the second handful, and 3 for the Edge action.
    await expect.poll(() => textOf(dialog(player).locator(".pool h3 b"))).toBe("14");
    await script(player, ...dice(4, 14));
    await confirm(player);
    await answer(gm, dice(1, 6));
    await expect.poll(() => statuses(gm)).toEqual([["cover"], ["blinded"]]);
    return { gm, player };
  }

  test("action has its own option and takes its Edge action, and undo reverses both", async () => {
    const { gm } = await blindRoss();
    expect(await textOf(card(gm))).toMatch(/Throw Sand.*Blinded II/);
    expect((await stateOf(gm, "Monica")).edge).toBe(2);
    await undo(gm);
    await expect.poll(() => statuses(gm)).toEqual([[], []]);
    await expect.poll(async () => (await stateOf(gm, "Monica")).edge).toBe(3);
  });

  test("Matrix action draws Overwatch as any illegal one does, and is undone", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    const state = async () => [await valueOf(gm, "Monica", "nuyen"), await valueOf(gm, "Monica", "matrix.overwatch")];
    const panel = await openMatrix(player);
    await script(player, ...dice(5, 12));
    await token(player, "Ross").click();
    await pool(panel, "Skim").click({ modifiers: ["Shift"] });
    await answer(gm, dice(2, 4));
    await expect.poll(state).toEqual([50, 2]);
    await undo(gm);
    await expect.poll(state).toEqual([0, 0]);
  });

  test("cards still read, and can be undone, once the module is switched off", async () => {
    const { gm } = await blindRoss();
    await gm.route("**/street-tricks.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
    await reload(gm);
    await gm.unroute("**/street-tricks.js");
    const ids = await gm.evaluate(() => game.system.api.actionsOf(game.actors.getName("Monica")).map(({ id }) => id));
    expect(ids).not.toContain("street-tricks.throwSand");
    await expect.poll(() => textOf(card(gm))).toMatch(/Throw Sand.*Beats Ross, 3 net hits.*Blinded II/);
    await undo(gm);
    await expect.poll(() => statuses(gm)).toEqual([[], []]);
  });

  test("cards keep what they did when the module is updated", async () => {
    const { gm } = await blindRoss();
    const source = readFileSync(inProject("tests/modules/street-tricks/street-tricks.js"), "utf8");
    const body = source.replace('status: "blinded"', 'status: "deafened"');
    await gm.route("**/street-tricks.js", (route) => route.fulfill({ contentType: "text/javascript", body }));
    await reload(gm);
    await gm.unroute("**/street-tricks.js");
    await expect.poll(() => textOf(card(gm))).toMatch(/Throw Sand.*Blinded II/);
    await undo(gm);
    await expect.poll(() => statuses(gm)).toEqual([[], []]);
  });

  test("cards keep what an Edge action did and cost when the module changes it", async () => {
    const { gm } = await blindRoss();
    const source = readFileSync(inProject("tests/modules/street-tricks/street-tricks.js"), "utf8");
    const body = source.replace('status: "cover"', 'status: "prone"').replace("cost: 1", "cost: 2");
    await gm.route("**/street-tricks.js", (route) => route.fulfill({ contentType: "text/javascript", body }));
    await reload(gm);
    await gm.unroute("**/street-tricks.js");
    await expect.poll(() => textOf(card(gm))).toMatch(/Monica: Cover I.*Ross: Blinded II/);
    expect(await textOf(card(gm))).not.toContain("Prone");
    expect(await statuses(gm)).toEqual([["cover"], ["blinded"]]);
    expect((await stateOf(gm, "Monica")).edge).toBe(2);
    await undo(gm);
    await expect.poll(() => statuses(gm)).toEqual([[], []]);
    await expect.poll(async () => (await stateOf(gm, "Monica")).edge).toBe(3);
  });

  test("action reaches neither a host nor the astral plane", async () => {
    const gm = await table.join("Gamemaster");
    const messages = await gm.evaluate(async () => {
      const host = await Actor.create({ name: "Vault", type: "host" });
      const ghost = game.actors.getName("Bollard");
      const modifiers = { astral: { target: "astralForm", value: 1 } };
      await ghost.createEmbeddedDocuments("Item", [{ name: "Astral Form", type: "quality", system: { modifiers } }]);
      const throwAt = (target) =>
        game.system.api.act(game.actors.getName("Monica"), "street-tricks.throwSand", { targets: [target] });
      return Promise.all([host, ghost].map((target) => throwAt(target).catch(({ message }) => message)));
    });
    expect(messages).toEqual([
      expect.stringMatching(/Vault.*only in the Matrix/),
      expect.stringMatching(/Bollard.*astral/),
    ]);
  });

  test("faulty effects are named on the card, which can still be undone", async () => {
    const gm = await table.join("Gamemaster");
    await gm.evaluate(async () => {
      const { act, rules } = game.system.api;
      const effects = () => [{ on: "target", nuyen: 5 }];
      rules.registerAction({ id: "mine.tip-well", label: "Tip", test: ["agility"], effects });
      await act(game.actors.getName("Monica"), "mine.tip-well");
    });
    await expect.poll(() => textOf(card(gm))).toContain("mine.tip-well has no target");
    await undo(gm);
    await expect
      .poll(() => gm.evaluate(() => game.messages.find(({ exchange }) => exchange).exchange.undone))
      .toBe(true);
  });

  test("option is checked for a macro, and a faulty description is refused by its field", async () => {
    const gm = await table.join("Gamemaster");
    const messages = await gm.evaluate(async () => {
      const { act, rules } = game.system.api;
      const monica = game.actors.getName("Monica");
      const attempts = [
        () => act(monica, "street-tricks.throwSand", { handfuls: 4 }),
        () => act(monica, "skill.con", { handfuls: 1 }),
        async () => rules.registerAction({ id: "mine.juggle", label: "Juggle", test: ["juggling"] }),
        async () => rules.registerAction({ id: "street-tricks.throwSand", label: "Again", test: ["con"] }),
        async () => rules.registerEdgeAction({ id: "mine.feint", label: "Feint", cost: 1, on: "atack.melee" }),
      ];
      return Promise.all(attempts.map((attempt) => attempt().catch(({ message }) => message)));
    });
    expect(messages).toEqual([
      "handfuls must be a whole number from 1 to 3, not 4.",
      'The option "handfuls" does not apply to Con.',
      expect.stringMatching(/^An action cannot be used:.*"juggling".*at test\.0/s),
      '"street-tricks.throwSand" is already registered.',
      expect.stringMatching(/^An Edge action cannot be used:.*"atack.melee".*at on/s),
    ]);
  });

  test("hooks get the documented fields and no others", async () => {
    const gm = await table.join("Gamemaster");
    await script(gm, ...dice(4, 10), ...dice(1, 6));
    const { heard, uuids } = await gm.evaluate(async () => {
      const heard = {};
      for (const hook of ["preAct", "step", "commit"])
        Hooks.on(`shadowrun6e.${hook}`, (_, given) => void (heard[hook] ??= given));
      const [monica, ross] = ["Monica", "Ross"].map((name) => game.actors.getName(name));
      await (await game.system.api.act(monica, "street-tricks.throwSand", { targets: [ross], handfuls: 1 })).resolve();
      return { heard, uuids: [monica.uuid, ross.uuid] };
    });
    expect(heard).toEqual({
      preAct: {
        action: "street-tricks.throwSand",
        ruleset: "dice",
        options: { handfuls: 1 },
        targets: [{ uuid: uuids[1] }],
      },
      step: { type: "roll", actor: uuids[0] },
      commit: [{ uuid: uuids[1], change: { type: "status", status: "blinded" } }],
    });
  });
});

describe("under Reserves, a module's", () => {
  const table = useTable(13, worldUnder("reserves"), WITH_MODULE);

  test("action works with no dice, its Edge action is paid from the reserve, and undo reverses both", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    const spent = () =>
      gm.evaluate(() =>
        Object.values(game.actors.getName("Monica").system.reserves).reduce(
          (sum, { max, value }) => sum + max - value,
          0,
        ),
      );
    await throwSandUpwind(player);
    await confirm(player);
    await bidNothing(gm);
    await expect.poll(() => statuses(gm)).toEqual([["cover"], ["blinded"]]);
    expect(await spent()).toBe(1);
    await undo(gm);
    await expect.poll(() => statuses(gm)).toEqual([[], []]);
    await expect.poll(spent).toBe(0);
  });

  test("Matrix action works and is undone", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await gm.evaluate(() =>
      game.actors
        .getName("Monica")
        .update({ "system.skills.cracking.rank": 9 })
        .then(() => {}),
    );
    const panel = await openMatrix(player);
    await token(player, "Ross").click();
    await pool(panel, "Skim").click({ modifiers: ["Shift"] });
    await bidNothing(gm);
    await expect.poll(() => valueOf(gm, "Monica", "nuyen")).toBe(50);
    await undo(gm);
    await expect.poll(() => valueOf(gm, "Monica", "nuyen")).toBe(0);
  });
});
