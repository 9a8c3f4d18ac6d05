// What other modules need of us.

import { diceSoNice } from "./casts";

/** A tab in the background may never finish its animation. */
const LONGEST_THROW = 8000;

/** Settles once Dice So Nice has shown these to whoever may see the message, so that no result comes before its dice. */
export async function showDice(
  rolls: Roll[],
  { whisper, blind }: { whisper: (string | null)[]; blind: boolean },
): Promise<void> {
  const module = diceSoNice();
  if (!module || rolls.length === 0) return;
  const audience = whisper.length > 0 ? whisper.flatMap((id) => id ?? []) : null;
  const throws = rolls.map((roll) => module.showForRoll(roll, game.user, true, audience, blind && !game.user.isGM));
  await Promise.race([Promise.allSettled(throws), new Promise((resolve) => setTimeout(resolve, LONGEST_THROW))]);
}

export function offerTranslations(): void {
  Hooks.once("babele.init", (babele) => babele.setSystemTranslationsDir("lang/compendiums"));
}
