// The chat archive's entry points. This is the only file of the folder that loads at start-up.

import { updatePaths } from "../../foundry/casts";
import { isActiveGM } from "../../foundry/documents";
import { SYSTEM_ID } from "../../foundry/system";

/** The number of messages at which archiving is offered: about five evenings of play, counting the replies to cards. */
const LONG_LOG = 3000;

/** The path of a flag on the GM's User: the timestamp of the newest message when they last declined to archive. */
const ARCHIVE_DECLINED_FLAG = `flags.${SYSTEM_ID}.archiveDeclined`;

/** Offers to archive a long chat log. A GM who has declined is asked again after another `LONG_LOG` messages. */
export async function offerArchive(): Promise<void> {
  if (!isActiveGM() || game.messages.size < LONG_LOG) return;
  const since = Number(foundry.utils.getProperty(game.user, ARCHIVE_DECLINED_FLAG)) || -Infinity;
  if (game.messages.filter(({ timestamp }) => timestamp > since).length < LONG_LOG) return;
  const isDeclined = await (await import("./archive")).suggestArchive();
  const newest = game.messages.reduce((latest, { timestamp }) => Math.max(latest, timestamp), 0);
  if (isDeclined) await updatePaths(game.user, { [ARCHIVE_DECLINED_FLAG]: newest });
}
