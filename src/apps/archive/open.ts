// All that start-up loads of this folder.

import { isActiveGM } from "../../foundry/documents";
import { SYSTEM_ID } from "../../foundry/system";

/** About five evenings, with the replies to their cards. */
const LONG_LOG = 3000;

/** On the GM's User: the timestamp of the newest message when they last said no. */
export const ARCHIVE_DECLINED_FLAG = `flags.${SYSTEM_ID}.archiveDeclined`;

/** A GM who has said no is asked again once as many messages more have come. */
export async function offerArchive(): Promise<void> {
  if (!isActiveGM() || game.messages.size < LONG_LOG) return;
  const since = Number(foundry.utils.getProperty(game.user, ARCHIVE_DECLINED_FLAG)) || -Infinity;
  if (game.messages.filter(({ timestamp }) => timestamp > since).length >= LONG_LOG)
    await (await import("./dialogs")).suggestArchive();
}

export async function openArchive(): Promise<void> {
  await (await import("./dialogs")).askToArchive();
}
