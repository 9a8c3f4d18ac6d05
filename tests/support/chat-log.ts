// Long chat logs, and their archive.
import type { Page } from "playwright-core";
import { button } from "./gestures.ts";

export const ARCHIVE = "world.chat-archive";

export const archiveQuestion = (gm: Page) => gm.locator(".application.dialog", { hasText: "Archive old messages" });

/** Says yes to the question, and waits until it is done. */
export async function agreeToArchive(gm: Page) {
  await button(archiveQuestion(gm), "Yes").click();
  await gm.locator(".notification", { hasText: "Messages moved to the chat archive" }).waitFor();
}

/** Copies of stored messages, under new ids, as if they had been posted this much later. `copy` tells each set from the rest. */
export function copyOfLog(messages, copy: number, later: number) {
  const idOf = (id: string) => String(copy).padStart(4, "0") + id.slice(4);
  return messages.map(({ _id, timestamp, system, ...rest }) => ({
    ...rest,
    _id: idOf(_id),
    timestamp: timestamp + later,
    system: system?.root ? { ...system, root: idOf(system.root) } : system,
  }));
}

/** As the GM, who may write in anyone's name. They are not drawn until the page is loaded again. */
export function addToLog(gm: Page, messages: object[]) {
  return gm.evaluate(async (json) => {
    ui.chat.postOne = async () => {};
    await ChatMessage.createDocuments(JSON.parse(json), { keepId: true });
    delete ui.chat.postOne;
  }, JSON.stringify(messages));
}

/** The bytes of the messages as they are stored. */
export const bytesOf = (messages: object[]) => Buffer.byteLength(JSON.stringify(messages));

export const storedLog = async (page: Page) =>
  JSON.parse(await page.evaluate(() => JSON.stringify(game.messages.map((message) => message.toObject()))));
