import { phrase, Refusal, type Text } from "../../rules/core/text";
import { textForGMOnly } from "../secrets/knowledge";
import { windows } from "../windows";
import { runInQueue } from "./queue";

/** What a GM does about a card that is locked: refuses as anyone would, goes ahead, or is asked which. */
export type Overrule = boolean | "ask";

/**
 * Does some work in turn, unless the card is locked. `work` is given what the GM has waived. The GM is asked outside of
 * the turn, so that nothing else waits for the answer.
 */
export async function unlessLocked(
  whyNot: () => Text | undefined,
  overrule: Overrule,
  work: (waived: Text[] | undefined) => Promise<void>,
): Promise<void> {
  // The undo of the later card may still be under way.
  const asked = overrule === "ask" && game.user.isGM ? await runInQueue(() => Promise.resolve(whyNot())) : undefined;
  if (asked && !(await windows().askWaiver([asked]))) return;
  await runInQueue(() => {
    const reason = whyNot();
    if (reason && !asked && !(overrule === true && game.user.isGM)) throw new Refusal(reason);
    return work(reason ? [textForGMOnly(reason, phrase("SR6.Lock.unnamed"))] : undefined);
  });
}
