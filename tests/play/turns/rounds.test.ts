// What the GM's second thoughts, a second combat and a leap of the clock do to turns and to the end of a round.

import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { row, select, tracker } from "../../support/fight.ts";
import { cards, reload, showTab, stateOf, textOf } from "../../support/gestures.ts";
import { useTable, worldOf } from "../../support/suite.ts";
import {
  actAs,
  addCombatant,
  fixDice,
  move,
  nextTurns,
  now,
  removeCombatant,
  setCombatant,
  setUpFight,
  spendMinor,
} from "../../support/turns.ts";

const GUARDS = ["Guard A", "Guard B", "Guard C"];
const THREE = { Ross: 18, Monica: 11, Bollard: 10 };

const world = worldOf({ monica: { gear: ["weapons.yamahaPulsarI", "toxins.jazz"] } });
world.actors.push({ name: "Guard", type: "npc", skills: { firearms: 2 }, gear: ["weapons.aresPredatorVi"] });
world.scenes[0].tokens.push(...GUARDS.map((name, index) => ({ actor: "Guard", name, column: 4 + index, row: 5 })));

const statuses = async (page: Page, name: string) => (await stateOf(page, name)).statuses;
const ignite = (page: Page, name: string) =>
  page.evaluate(async (name) => void (await game.actors.getName(name).toggleStatusEffect("burning")), name);
const roll = (page: Page, name: string) =>
  page.evaluate(async (name) => void (await game.combat.rollInitiative(game.combat.combatants.getName(name).id)), name);

/** An action waits its turn behind the upkeep that is due. */
const afterUpkeep = (gm: Page) => actAs(gm, "Bollard", "skill.athletics");

/** Who has been asked to resist fire, as in "1 Ross" for the end of round 1. */
async function burns(gm: Page) {
  await afterUpkeep(gm);
  await showTab(gm, "chat");
  await expect.poll(() => textOf(cards(gm).last())).toContain("Athletics");
  return (await cards(gm).allTextContents()).flatMap((text) =>
    [...text.matchAll(/(\w+): Burning/g)].map(([, name]) => `${/End of round (\d)/.exec(text)[1]} ${name}`),
  );
}

/** Monica's taser leaves Ross Zapped for 2 rounds. Gives the card's id. */
async function zap(gm: Page) {
  await fixDice(gm, 5);
  await actAs(gm, "Monica", "Yamaha Pulsar I", { targets: ["Ross"], unaware: true });
  await fixDice(gm, 3);
  return gm.evaluate(async () => {
    const message = game.messages.contents.at(-1);
    await message.resolve();
    return message.id;
  });
}

async function isZapped(gm: Page) {
  await afterUpkeep(gm);
  return (await statuses(gm, "Ross")).includes("zapped");
}

async function group(gm: Page) {
  await showTab(gm, "combat");
  await select(gm, ...GUARDS);
  await tracker(gm, "Group").click();
  await gm.waitForFunction(() => canvas.scene.tokens.getName("Guard C").flags.shadowrun6e?.group);
}

async function attackers(gm: Page, name: string) {
  const { details } = await actAs(gm, name, "Ares Predator VI", { targets: ["Monica"] });
  return details.find(({ key }) => key === "SR6.Part.group")?.data.count ?? 1;
}

describe("turns", () => {
  const table = useTable(14, world);

  test("a group that is formed in mid-round attacks without those who have acted, until the next round", async () => {
    const gm = await table.join("Gamemaster");
    await fixDice(gm, 3);
    await setUpFight(gm, { "Guard A": 20, Ross: 18, "Guard B": 5, "Guard C": 4 });
    await move(gm, "nextTurn");
    await group(gm);
    await expect.poll(() => gm.locator("#combat .sr6-follower").count()).toBe(1);
    await move(gm, "nextTurn");
    expect(await attackers(gm, "Guard B")).toBe(2);
    await expect.poll(() => row(gm, "Guard A").locator(".pip.major[aria-pressed=true]").count()).toBe(1);
    await move(gm, "nextRound");
    expect(await attackers(gm, "Guard B")).toBe(3);
  });

  test("a group that is in no tracker ends with the fight on its map, unless it is still hidden", async () => {
    const gm = await table.join("Gamemaster");
    await fixDice(gm, 3);
    await group(gm);
    const sizes = [];
    for (const hidden of [true, false]) {
      await gm.evaluate(async (hidden) => {
        for (const token of canvas.scene.tokens) if (!token.actorLink) await token.update({ hidden });
      }, hidden);
      await setUpFight(gm, THREE);
      await move(gm, "delete");
      await afterUpkeep(gm);
      sizes.push(await attackers(gm, "Guard A"));
    }
    expect(sizes).toEqual([3, 1]);
  });

  test("someone who is removed and added again has one turn in that round, also after a reload", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await setUpFight(gm, { "Guard A": 20, ...THREE });
    await nextTurns(gm, 2);
    for (const name of ["Guard A", "Ross", "Bollard"]) await removeCombatant(gm, name);
    await addCombatant(gm, "Ross", 18);
    await afterUpkeep(gm);
    await reload(gm);
    await addCombatant(gm, "Guard A", null);
    await addCombatant(gm, "Bollard", 10);
    await setCombatant(gm, "Guard A", { initiative: 1 });
    for (const page of [gm, player]) await expect.poll(() => now(page)).toBe("1 Monica");
    expect(await nextTurns(gm, 5)).toEqual(["1 Bollard", "2 Ross", "2 Monica", "2 Bollard", "2 Guard A"]);
  });

  test("the best goes first when initiative is rolled after the combat has begun, and then keeps the turn", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await setUpFight(gm, { Ross: null, Monica: null, Bollard: null });
    for (const [page, name, face] of [
      [gm, "Ross", 1],
      [gm, "Bollard", 4],
      [player, "Monica", 6],
    ]) {
      await fixDice(page, face);
      await roll(page, name);
    }
    for (const page of [gm, player]) await expect.poll(() => now(page)).toBe("1 Monica");
    await setCombatant(gm, "Ross", { initiative: 30 });
    expect([await now(gm), ...(await nextTurns(gm, 3))]).toEqual(["1 Monica", "1 Ross", "1 Bollard", "2 Ross"]);
  });

  test("one who has begun to act keeps the first turn, though a better score comes in", async () => {
    const gm = await table.join("Gamemaster");
    await setUpFight(gm, { Ross: 5, Monica: null });
    await spendMinor(gm, "Ross");
    await setCombatant(gm, "Monica", { initiative: 12 });
    expect([await now(gm), ...(await nextTurns(gm, 2))]).toEqual(["1 Ross", "1 Monica", "2 Monica"]);
  });

  test("a turn that has come to those with no score goes to the best of them", async () => {
    const gm = await table.join("Gamemaster");
    await setUpFight(gm, { Ross: 10, "Guard A": null, "Guard B": null });
    const [first] = await nextTurns(gm, 1);
    const [slow, quick] = first === "1 Guard A" ? ["Guard A", "Guard B"] : ["Guard B", "Guard A"];
    await setCombatant(gm, slow, { initiative: 7 });
    await setCombatant(gm, quick, { initiative: 12 });
    expect([await now(gm), ...(await nextTurns(gm, 2))]).toEqual([`1 ${quick}`, `1 ${slow}`, `2 ${quick}`]);
  });
});

describe("the end of a round", () => {
  const table = useTable(13, world);

  test("comes once to someone in two combats, whichever is being played, and to a bystander", async () => {
    const gm = await table.join("Gamemaster");
    const ids = [await setUpFight(gm, { Monica: 11 }), await setUpFight(gm, { Monica: 9, Bollard: 3 })];
    for (const name of ["Monica", "Ross"]) await ignite(gm, name);
    await zap(gm);
    for (const isStill of [true, false]) {
      for (const id of ids) {
        for (const method of ["activate", "nextRound"]) await move(gm, method, id);
        await afterUpkeep(gm);
      }
      expect(await isZapped(gm)).toBe(isStill);
    }
    expect(await burns(gm)).toEqual(["1 Monica", "1 Ross", "2 Monica", "2 Ross"]);
  });

  test("that was stepped back over comes to those who have not had it, and to nobody twice", async () => {
    const gm = await table.join("Gamemaster");
    await setUpFight(gm, THREE);
    await ignite(gm, "Monica");
    await move(gm, "nextRound");
    await afterUpkeep(gm);
    await move(gm, "previousTurn");
    await ignite(gm, "Ross");
    await move(gm, "nextTurn");
    expect(await burns(gm)).toEqual(["1 Monica", "1 Ross"]);
  });

  test("gives back what ran out with it on a step back, unless its card has been undone", async () => {
    const gm = await table.join("Gamemaster");
    await setUpFight(gm, THREE);
    const id = await zap(gm);
    const seen = [];
    for (const method of ["nextRound", "nextRound", "previousTurn", "nextTurn"]) {
      await move(gm, method);
      seen.push(await isZapped(gm));
    }
    expect(seen).toEqual([true, false, true, false]);
    await gm.evaluate(async (id) => void (await game.messages.get(id).undo()), id);
    await move(gm, "previousTurn");
    expect(await isZapped(gm)).toBe(false);
  });

  test("is posted for each round that passed with no GM, with what had begun by then", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player2")];
    await setUpFight(gm, { Bollard: 11 });
    await ignite(gm, "Monica");
    await gm.close();
    await player.waitForFunction(() => !game.users.activeGM);
    await nextTurns(player, 2);
    await player.evaluate(async () => {
      const condition = { status: "burning", since: game.time.worldTime };
      const effect = { name: "Burning", statuses: ["burning"], flags: { shadowrun6e: { condition } } };
      await game.user.character.createEmbeddedDocuments("ActiveEffect", [effect]);
    });
    await nextTurns(player, 1);
    const back = await table.join("Gamemaster");
    expect(await burns(back)).toEqual(["1 Monica", "2 Monica", "3 Bollard", "3 Monica"]);
  });
});

describe("a drug's crash begins when the drug runs out", () => {
  const table = useTable(14, world);

  /** With a 3 on its die, Jazz lasts 30 minutes, and its crash as long. */
  async function leap(gm: Page, minutes: number) {
    await gm.evaluate(async (minutes) => void (await game.time.advance(minutes * 60)), minutes);
    await afterUpkeep(gm);
    return statuses(gm, "Monica");
  }

  test.each([
    [[7 * 24 * 60], [[]]],
    [
      [50, 9, 1],
      [["dazed"], ["dazed"], []],
    ],
  ])("as the clock leaps by %j minutes", async (leaps, expected) => {
    const gm = await table.join("Gamemaster");
    await fixDice(gm, 3);
    await actAs(gm, "Monica", "Jazz");
    await expect.poll(() => statuses(gm, "Monica")).toEqual(["dosed"]);
    const seen = [];
    for (const minutes of leaps) seen.push(await leap(gm, minutes));
    expect(seen).toEqual(expected);
  });
});
