// Switching between legwork and action.

import { currentPhase } from "../../foundry/settings";
import { SYSTEM_ID } from "../../foundry/system";
import { characterOf, playerCharacters } from "../../play/actions/participants";
import { performAction } from "../../play/actions/perform";
import { RESERVES } from "../../rules/character/reserves";
import { MAX_TARGETS } from "../../rules/core/limits";

export const ACTION_PHASE = "table.actionPhase";

function hasSpentReserves({ actor }: TokenDocument.Implementation): boolean {
  const { reserves } = characterOf(actor) ?? {};
  return reserves !== undefined && RESERVES.some((id) => reserves[id].value < reserves[id].max);
}

/** An action phase begins with full reserves, for the whole party and for everyone else on the map. */
export async function switchPhase(phase: string): Promise<void> {
  if (phase === currentPhase()) return;
  await game.settings.set(SYSTEM_ID, "phase", phase);
  if (phase !== "action") return;
  const runners = playerCharacters();
  if (runners.length > 0) await performAction(null, ACTION_PHASE, { targets: runners, visibility: "public" }, false);
  // The runners' reserves are full by this point. The others get a GM-only card, so players do not learn who else is there
  // or what they had spent.
  const others = canvas.scene?.tokens.filter(hasSpentReserves).slice(0, MAX_TARGETS) ?? [];
  if (others.length > 0) await performAction(null, ACTION_PHASE, { targets: others, visibility: "gm" }, false);
}
