// Gestures and readings for the order of a fight. Combatants go by their tokens' names.
import type { Page } from "playwright-core";
import { unpackDeclaration } from "../../src/rules/exchange/packing.ts";
import { row } from "./fight.ts";
import { showTab } from "./gestures.ts";

/** Makes a combat of these tokens with these scores, and gives its id. */
export function setUpFight(gm: Page, scores: Record<string, number | null>, { begin = true, round = 1 } = {}) {
  return gm.evaluate(
    async ([scores, begin, round]) => {
      const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
      const combatants = Object.entries(scores).map(([name, initiative]) => {
        const { id: tokenId, actorId, hidden, parent } = tokens.find((token) => token.name === name);
        return { tokenId, actorId, hidden, sceneId: parent.id, initiative };
      });
      const combat = await Combat.create({ scene: combatants[0].sceneId });
      await combat.activate();
      await combat.createEmbeddedDocuments("Combatant", combatants);
      if (begin) await combat.startCombat();
      if (round > 1) await combat.update({ round });
      return combat.id;
    },
    [scores, begin, round],
  );
}

/** The round and whose turn it is, as in "2 Ross". */
export const now = (page: Page) => page.evaluate(() => `${game.combat.round} ${game.combat.combatant?.name}`);

/** Calls a method of the combat that is being played, or of the one with this id. */
export function move(page: Page, method: string, id?: string) {
  return page.evaluate(
    async ([method, id]) => void (await (game.combats.get(id) ?? game.combat)[method]()),
    [method, id],
  );
}

/** Passes this many turns, and gives where each led. */
export async function nextTurns(page: Page, count: number) {
  const turns = [];
  while (turns.length < count) {
    await move(page, "nextTurn");
    turns.push(await now(page));
  }
  return turns;
}

export function scoreOf(page: Page, name: string) {
  return page.evaluate((name) => game.combat.combatants.getName(name).initiative, name);
}

export function setCombatant(page: Page, name: string, changes: object) {
  return page.evaluate(
    async ([name, changes]) => void (await game.combat.combatants.getName(name).update(changes)),
    [name, changes],
  );
}

/** Clicks a minor action in the tracker, as for one that has no roll. */
export async function spendMinor(page: Page, name: string) {
  await showTab(page, "combat");
  await row(page, name).locator(".pip.minor[aria-pressed=true]").last().click();
  await row(page, name).locator(".pip.minor[aria-pressed=false]").waitFor();
}

export function addCombatant(page: Page, name: string, initiative: number | null) {
  return page.evaluate(
    async ([name, initiative]) => {
      const { id: tokenId, actorId } = canvas.scene.tokens.getName(name);
      await game.combat.createEmbeddedDocuments("Combatant", [
        { tokenId, actorId, sceneId: canvas.scene.id, initiative },
      ]);
    },
    [name, initiative],
  );
}

export function removeCombatant(page: Page, name: string) {
  return page.evaluate(async (name) => void (await game.combat.combatants.getName(name).delete()), name);
}

/** Takes an action for the actor behind a token, and gives the card's declaration. Targets are tokens' names. */
export async function actAs(
  page: Page,
  name: string,
  action: string,
  { targets, ...options }: { targets?: string[] } = {},
) {
  const stored = await page.evaluate(
    async ([name, action, targets, options]) => {
      const { actor } = canvas.scene.tokens.getName(name);
      const aimed = targets && { targets: targets.map((target) => canvas.scene.tokens.getName(target)) };
      const message = await game.system.api.act(actor, actor.items.getName(action) ?? action, { ...options, ...aimed });
      return message.system.declaration;
    },
    [name, action, targets, options],
  );
  return unpackDeclaration(stored);
}

/** From now on every die of this browser shows this face. */
export function fixDice(page: Page, face: number) {
  return page.evaluate((face) => void (CONFIG.Dice.randomUniform = () => 1 - (face - 0.5) / 6), face);
}
