// Support for Dice So Nice, PDF Pager and Babele.

import { diceSoNice } from "./casts";
import { actorAt } from "./documents";

/** How long to wait for Dice So Nice, in milliseconds. A background tab may never finish its animation. */
const DICE_ANIMATION_TIMEOUT = 8000;

export interface ActorRoll {
  roll: Roll;
  /** The UUID of the actor who made the roll. */
  by: string | null;
}

type Readership = { whisper: (string | null)[]; blind: boolean; author?: { id: string | null } | null };

/** Resolves once Dice So Nice has shown these rolls to the message's readers, so that no result appears before its dice. */
export async function showDice(rolls: ActorRoll[], { whisper, blind, author }: Readership): Promise<void> {
  const module = diceSoNice();
  if (!module || rolls.length === 0) return;
  // Foundry's whisper list for a GM roll leaves out the author, who also sees the roll.
  const readers = new Set([...whisper, blind ? null : author?.id].flatMap((id) => id ?? []));
  const audience = whisper.length > 0 ? [...readers] : null;
  const throws = rolls.map(({ roll, by }) => {
    // Dice So Nice uses the speaker to hide NPC rolls, and to find an actor's own dice.
    const actor = actorAt(by);
    const speaker = actor && ChatMessage.getSpeaker({ actor });
    return module.showForRoll(roll, game.user, true, audience, blind && !game.user.isGM, null, speaker);
  });
  const timeout = new Promise((resolve) => setTimeout(resolve, DICE_ANIMATION_TIMEOUT));
  await Promise.race([Promise.allSettled(throws), timeout]);
}

export function registerBabeleTranslations(): void {
  Hooks.once("babele.init", (babele) => babele.setSystemTranslationsDir("lang/compendiums"));
}
