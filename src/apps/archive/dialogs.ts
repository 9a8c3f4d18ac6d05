// The confirmation before old messages are archived, and the notifications during and after.

import { updatePaths } from "../../foundry/casts";
import { localize, notifyPermanently } from "../../foundry/localize";
import { MESSAGES_KEPT, oldMessages, orphanReplies } from "../../play/cards/old-messages";
import { isWorldOpen } from "../../play/world-open";
import { phrase, Refusal, type Text } from "../../rules/core/text";
import { yesOrNo } from "../common/confirm";
import { archiveOldMessages } from "./archive";
import { ARCHIVE_DECLINED_FLAG } from "./open";

let isBusy = false;

function countOld(): number {
  return oldMessages().length + orphanReplies().length;
}

/** Asks the GM, and archives if they agree. Returns whether they agreed, or null if they closed the dialog. */
async function archiveIfAgreed(...reasons: Text[]): Promise<boolean | null> {
  const question = phrase("SR6.Archive.question", { kept: MESSAGES_KEPT });
  const answer = await yesOrNo(phrase("SR6.Archive.title"), ...reasons, question);
  if (!answer) return answer;
  if (isBusy) throw new Refusal(phrase("SR6.Archive.busy"));
  isBusy = true;
  const progress = ui.notifications.info(localize(phrase("SR6.Archive.working")), { progress: true });
  try {
    const count = await archiveOldMessages((pct) => progress.update({ pct }));
    notifyPermanently("info", phrase("SR6.Archive.done", { count }));
  } finally {
    isBusy = false;
    progress.remove();
  }
  return true;
}

export async function suggestArchive(): Promise<void> {
  const later = phrase("SR6.Archive.later", { button: phrase("SR6.Archive.title") });
  // Only a No is remembered. If the GM just closes the dialog, it comes back the next time they join.
  if (countOld() === 0 || (await archiveIfAgreed(phrase("SR6.Archive.long"), later)) !== false) return;
  const newest = game.messages.reduce((latest, { timestamp }) => Math.max(latest, timestamp), 0);
  await updatePaths(game.user, { [ARCHIVE_DECLINED_FLAG]: newest });
}

export async function askToArchive(): Promise<void> {
  if (!isWorldOpen()) throw new Refusal(phrase("SR6.Archive.otherFormat"));
  if (countOld() === 0) throw new Refusal(phrase("SR6.Archive.nothing", { kept: MESSAGES_KEPT }));
  await archiveIfAgreed();
}
