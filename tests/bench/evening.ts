// An evening of 300 cards in the demo world. Each user takes their own steps, on their own page, with seeded dice.
import type { Page } from "playwright-core";
import { beginFight } from "../support/fight.ts";

const ROUNDS = 15;

const PLAYERS = { Rivet: "Player1", Vesper: "Player2", Wren: "Player3", Bollard: "Player4" };
const RUNNERS = Object.keys(PLAYERS);
const FOES = ["Guard 1", "Guard 2", "Guard 3", "Guard 4", "Guard 5", "Lieutenant"];
const HOST = "Pier 9 Logistics";

/** The nine of a round. */
const SHOTS = [
  ...[
    ["Rivet", "Ares Predator VI", "SA"],
    ["Bollard", "Defiance T-250", "SS"],
    ["Wren", "Ares Light Fire 75", "SA"],
  ],
  ...[
    ["Rivet", "AK-97", "BF"],
    ["Vesper", "Yamaha Pulsar I", "SS"],
    ["Bollard", "Defiance T-250", "SA"],
  ],
  ...[
    ["Rivet", "AK-97", "SA"],
    ["Wren", "Ares Light Fire 75", "SA"],
    ["Rivet", "Ares Predator VI", "SA"],
  ],
];

const TESTS = [
  ...["skill.perception", "skill.stealth", "test.composure", "skill.athletics", "test.judgeIntentions"],
  ...["test.memory", "skill.influence"],
];

export function seedDice(page: Page, seed: number) {
  return page.evaluate(`{
    let state = ${seed};
    CONFIG.Dice.randomUniform = () => (state = (state * 48271) % 2147483647) / 2147483647;
  }`);
}

/** Shows the guards, stands them within one blast, and begins a fight with them. */
export async function beginDemoFight(gm: Page) {
  await gm.evaluate(async (foes) => {
    const updates = foes.map((name, index) => {
      const [x, y] = [1400 + 100 * (index % 2), 200 + 100 * Math.floor(index / 2)];
      return { _id: canvas.scene.tokens.getName(name).id, hidden: false, x, y };
    });
    await canvas.scene.updateEmbeddedDocuments("Token", updates);
  }, FOES);
  await beginFight(gm, ...RUNNERS, ...FOES);
}

/** Whoever has fallen is made whole, as a table would bring on new foes: a helpless target makes a smaller card. */
function relieve(gm: Page, names: string[], isAlways = false) {
  return gm.evaluate(
    async ([names, isAlways]) => {
      for (const name of names) {
        const { actor } = canvas.scene.tokens.getName(name);
        if (!isAlways && !actor.system.collapse) continue;
        await actor.deleteEmbeddedDocuments("ActiveEffect", [...actor.effects.keys()]);
        await actor.update({ system: { monitors: { physical: { damage: 0 }, stun: { damage: 0 } } } });
        for (const device of actor.itemTypes.device) await device.update({ "system.matrix.damage": 0 });
      }
    },
    [names, isAlways],
  );
}

/** `what` is an action's id or an item's name. Gives the card's id. */
function act(page: Page, what: string, options = {}, targets: string[] = []): Promise<string> {
  return page.evaluate(
    async ([what, options, names]) => {
      const actor = game.user.character;
      const item = actor.items.getName(what);
      if (item?.system.ammo?.value < 4) await item.update({ "system.ammo.value": item.system.ammo.max });
      const targets = names.map((name) => canvas.scene.tokens.getName(name) ?? game.actors.getName(name));
      return (await game.system.api.act(actor, item ?? what, { ...options, ...(names.length > 0 && { targets }) })).id;
    },
    [what, options, targets],
  );
}

/** The messages of a card, as they are stored. */
function storedOf(page: Page, id: string) {
  return page.evaluate(
    (id) => game.messages.filter((one) => one.id === id || one.system.root === id).map((one) => one.toObject()),
    id,
  );
}

export async function openEvening(table) {
  const gm: Page = await table.join("Gamemaster");
  const pages: Record<string, Page> = {};
  for (const [runner, user] of Object.entries(PLAYERS)) pages[runner] = await table.join(user);
  const everyone = [gm, ...Object.values(pages)];
  for (const [index, page] of everyone.entries()) await seedDice(page, 2080 + index);
  await beginDemoFight(gm);
  await pages.Rivet.evaluate(async () => void (await game.user.character.update({ "system.nuyen": 10_000 })));

  /** The server answers in order, so a page that has had an answer has heard of all that came before. */
  const catchUp = (page: Page) =>
    page.evaluate(async () => void (await game.user.update({ "flags.world.bench": foundry.utils.randomID() })));

  /** Each player rolls for their own runner, and the GM for the rest: with one click, or with one for each roll. */
  async function answer(id: string, isRollByRoll = false) {
    for (;;) {
      await catchUp(gm);
      const due = await gm.evaluate((id) => {
        const [uuid] = game.messages.get(id).exchange.waitingFor;
        return uuid === undefined ? undefined : { uuid, name: uuid && fromUuidSync(uuid).name };
      }, id);
      if (!due) return storedOf(gm, id);
      const page = pages[due.name] ?? gm;
      await catchUp(page);
      await page.evaluate(
        async ([id, uuid, isRollByRoll]) => {
          const message = game.messages.get(id);
          if (isRollByRoll) return message.answer(fromUuidSync(uuid));
          const main = `#chat [data-message-id="${id}"] .sr6-main[data-card=resolve]`;
          while (!document.querySelector(main)) await new Promise(requestAnimationFrame);
          const replied = new Promise((resolve) => Hooks.once("createChatMessage", resolve));
          document.querySelector(main).click();
          await replied;
        },
        [id, due.uuid, isRollByRoll],
      );
    }
  }

  async function play(runner: string, what: string, options = {}, targets: string[] = [], isRollByRoll = false) {
    await relieve(gm, [runner, ...targets.filter((name) => FOES.includes(name))]);
    await catchUp(pages[runner]);
    return answer(await act(pages[runner], what, options, targets), isRollByRoll);
  }

  /** Drain would put the mage out long before her last. */
  async function fireball(isRollByRoll: boolean) {
    await relieve(gm, ["Vesper", ...FOES], true);
    return play("Vesper", "Fireball", {}, ["Guard 3"], isRollByRoll);
  }

  async function endRound() {
    const id = await gm.evaluate(async () => {
      const posted = new Promise((resolve) => Hooks.once("createChatMessage", resolve));
      await game.combat.nextRound();
      return (await posted).id;
    });
    return answer(id);
  }

  /** Gives the stored messages of each card, by its kind, and everything that the evening left in the log. */
  async function playAll(rounds = ROUNDS) {
    const before = await gm.evaluate(() => game.messages.size);
    const cards = { shots: [], fireballs: [], hacks: [], payments: [], tests: [], rounds: [] };
    for (let round = 0; round < rounds; round++) {
      for (const [index, test] of TESTS.entries())
        cards.tests.push(await play(RUNNERS[(round + index) % RUNNERS.length], test, { threshold: 2 + (index % 3) }));
      cards.payments.push(await play("Rivet", "money.pay", { amount: 200, note: "A word with the foreman" }));
      await gm.evaluate(async () => {
        await game.actors.getName("Wren").update({ "system.matrix": { overwatch: 0, links: [] } });
      });
      cards.hacks.push(await play("Wren", "matrix.bruteForce", { way: "user" }, [HOST]));
      cards.hacks.push(await play("Wren", "matrix.dataSpike", {}, [FOES[round % FOES.length]]));
      for (const [index, [runner, gun, mode]] of SHOTS.entries())
        cards.shots.push(await play(runner, gun, { mode }, [FOES[(round + index) % FOES.length]]));
      cards.fireballs.push(await fireball(false));
      cards.rounds.push(await endRound());
    }
    await catchUp(gm);
    return {
      cards,
      log: await gm.evaluate((from) => game.messages.contents.slice(from).map((one) => one.toObject()), before),
    };
  }

  return { gm, fireball, playAll };
}
