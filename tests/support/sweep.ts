// Takes an action through to its end between a GM and a player, who opens all that there is to open on the way.
import type { Page } from "playwright-core";
import { caughtUp, unfoldCards } from "./secrets.ts";

/** Enough for a defense, a resistance and what follows. An extended test has more, which the GM rolls at once. */
const MOST_ANSWERS = 8;

const at = (id: string) => `#chat [data-message-id="${id}"]`;

/** This browser's dice show these faces, over and over. */
export const loadDice = (page: Page, faces: number[]) =>
  page.evaluate((faces) => {
    let rolled = 0;
    CONFIG.Dice.randomUniform = () => 1 - (faces[rolled++ % faces.length] - 0.5) / 6;
  }, faces);

/** Takes it at the first of `aims` that it can be taken at. Gives the id of its card, or nothing if it is refused at all. */
function begin(page: Page, actor: string, aims: string[][], { id, options }, hasDialog: boolean) {
  return page.evaluate(
    async ([uuid, aims, id, options, hasDialog]) => {
      const { act } = game.system.api;
      for (const aim of aims) {
        const given = { ...options, targets: aim.map((one) => fromUuidSync(one)), waive: true };
        try {
          if (hasDialog) {
            const drawn = new Promise((resolve) =>
              Hooks.once("renderApplicationV2", function check(app) {
                if (app.element.matches(".sr6-roll-dialog")) resolve(app);
                else Hooks.once("renderApplicationV2", check);
              }),
            );
            const asking = act(fromUuidSync(uuid), id, { ...given, dialog: true });
            await (await Promise.race([drawn, asking])).close({ animate: false });
          }
          return (await act(fromUuidSync(uuid), id, given)).id;
        } catch (error) {
          if (!error.reasons) throw error;
          // A click would have shown this.
          ui.notifications.warn(error.message, { console: false });
          ui.notifications.clear();
        }
      }
    },
    [actor, aims, id, options, hasDialog],
  );
}

/** Presses a button of a card, and confirms any dialog that it opens. Gives false if the card has no such button for this user. */
async function press(page: Page, id: string, selector: string, hasDialog = false) {
  const button = page.locator(`${at(id)} ${selector}`).last();
  const isThere = await button.waitFor({ state: "attached" }).then(
    () => true,
    () => false,
  );
  if (!isThere) return false;
  const before = await page.evaluate(() => game.messages.size);
  await button.dispatchEvent("click", { shiftKey: !hasDialog });
  if (hasDialog) await page.locator(".sr6-roll-dialog [type=submit]").dispatchEvent("click");
  await page.waitForFunction((before) => game.messages.size > before, before, { polling: 10 });
  await page.locator(".sr6-roll-dialog").waitFor({ state: "detached" });
  // A card takes no other click until the last one has been applied. A step that is refused waits its turn behind that.
  await page.evaluate(
    (id) =>
      game.messages
        .get(id)
        .spendEdge("raiseDie", { die: 999 })
        .catch((error) => error.reasons || Promise.reject(error)),
    id,
  );
  return true;
}

interface Run {
  gm: Page;
  player: Page;
  /** Any other player, who only watches. */
  onlooker: Page;
  /** Who takes it, and the UUIDs of their actor and of the targets to try. */
  by: Page;
  actor: string;
  aims: string[][];
}

/**
 * Gives whether it was taken, whether it asked the player for a roll, and whether they could make it. It is then undone.
 * In a test that `isSecret`, the GM rolls for them.
 */
export async function playThrough({ gm, player, onlooker, by, actor, aims }: Run, action) {
  const id = await begin(by, actor, aims, action, by === player);
  const result = { isTaken: !!id, isAsked: false, isAnswered: true };
  if (!id) return result;
  const own = await player.evaluate(() => game.actors.filter(({ isOwner }) => isOwner).map(({ uuid }) => uuid));
  const look = (page: Page) => caughtUp(page).then(() => unfoldCards(page, at(id)));

  await Promise.all([look(player), caughtUp(gm)]);
  await gm.locator(`${at(id)} .sr6-card`).waitFor({ state: "attached" });
  if ((await gm.locator(`${at(id)} [data-card=waive]`).count()) > 0) await press(gm, id, "[data-card=waive]");
  for (let answers = 0; !action.isSecret && result.isAnswered && answers < MOST_ANSWERS; answers++) {
    await Promise.all([gm, player].map(caughtUp));
    const waiting = await gm.evaluate((id) => game.messages.get(id).exchange.waitingFor, id);
    // A pool that is nobody's, such as an object's resistance, falls to whoever acts. The GM rolls a player's below.
    if (waiting.every((uuid) => uuid === null && by === player)) break;
    if (waiting.some((uuid) => own.includes(uuid))) {
      result.isAsked = true;
      result.isAnswered = await press(player, id, ".prompt [data-card=answer]", true);
    } else if (!(await press(gm, id, ".sr6-main[data-prompts]"))) throw new Error("Nobody can answer it.");
  }
  await gm.evaluate((id) => game.messages.get(id).resolve(), id);
  await Promise.all([player, onlooker].map(look));
  await player.evaluate(() => game.user.character.sheet.render());
  await gm.evaluate(async () => {
    // One card can bring another, as a purchase does the shop's scan.
    for (const message of game.messages.contents.reverse())
      if (message.type === "exchange") await message.undo({ waive: true });
    await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  });
  await Promise.all([player, onlooker].map(caughtUp));
  return result;
}
