import { phrase, Refusal, type Text } from "../../rules/core/text";
import { textForGMOnly } from "../secrets/knowledge";
import { windows } from "../windows";
import { runInQueue } from "./queue";

/** How a locked card is handled for a GM: `false` refuses as for anyone, `true` goes ahead, and "ask" asks which. */
export type Overrule = boolean | "ask";

/** Gives the reason that a step is locked, if it is. */
export type WhyNot = () => Text | undefined;
type Work = (waived: Text[] | undefined) => Promise<void>;

/**
 * Runs work in the queue, unless the card is locked. `work` is given the lock that the GM has waived. The GM is asked
 * outside the queue, so that nothing else waits for the answer.
 */
export async function unlessLocked(whyNot: WhyNot, overrule: Overrule, work: Work): Promise<void> {
  // Check in the queue, as the undo of the later card may still be under way.
  const asked = overrule === "ask" && game.user.isGM ? await runInQueue(() => Promise.resolve(whyNot())) : undefined;
  if (asked && !(await windows().askWaiver([asked]))) return;
  await runInQueue(() => {
    const reason = whyNot();
    if (reason && !asked && !(overrule === true && game.user.isGM)) throw new Refusal(reason);
    return work(reason ? [textForGMOnly(reason, phrase("SR6.Lock.unnamed"))] : undefined);
  });
}

/** Throws the refusals for a player, and asks a GM whether to waive them. Returns false if the GM declines. */
export async function confirmWaiver(refusals: Text[]): Promise<boolean> {
  if (refusals.length > 0 && !game.user.isGM) throw new Refusal(...refusals);
  return refusals.length === 0 || windows().askWaiver(refusals);
}
