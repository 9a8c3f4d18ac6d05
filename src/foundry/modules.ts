// What other modules need of us.

import { diceSoNice } from "./casts";
import { actorAt } from "./documents";

/** A tab in the background may never finish its animation. */
const DICE_ANIMATION_TIMEOUT = 8000;

export interface ActorRoll {
  roll: Roll;
  /** The UUID of the actor who has rolled it. */
  by: string | null;
}

/** Settles once Dice So Nice has shown these to whoever may see the message, so that no result comes before its dice. */
export async function showDice(
  rolls: ActorRoll[],
  { whisper, blind, author }: { whisper: (string | null)[]; blind: boolean; author?: { id: string | null } | null },
): Promise<void> {
  const module = diceSoNice();
  if (!module || rolls.length === 0) return;
  // Foundry's list for a roll to the GM leaves out its author, who sees it too.
  const readers = new Set([...whisper, blind ? null : author?.id].flatMap((id) => id ?? []));
  const audience = whisper.length > 0 ? [...readers] : null;
  const throws = rolls.map(({ roll, by }) => {
    // By the speaker it hides the rolls of NPCs, and finds an actor's own dice.
    const actor = actorAt(by);
    const speaker = actor && ChatMessage.getSpeaker({ actor });
    return module.showForRoll(roll, game.user, true, audience, blind && !game.user.isGM, null, speaker);
  });
  await Promise.race([
    Promise.allSettled(throws),
    new Promise((resolve) => setTimeout(resolve, DICE_ANIMATION_TIMEOUT)),
  ]);
}

/** What PDF Pager adds to the number of a page of this PDF. */
export function pagerOffset(pdf: JournalEntryPage.Implementation): number {
  const isActive = game.modules.get("pdf-pager")?.active;
  return (isActive && Number(foundry.utils.getProperty(pdf, "flags.pdf-pager.pageOffset"))) || 0;
}

export function registerBabeleTranslations(): void {
  Hooks.once("babele.init", (babele) => babele.setSystemTranslationsDir("lang/compendiums"));
}
