// Copies of values from Foundry's CONST, because the importer runs without Foundry.
const [HOSTILE, FRIENDLY] = [-1, 1] as const;
const [ON_HOVER, FOR_OWNER] = [30, 40] as const;

/** Anyone can hover over a token to read its name, but only its owner sees its damage bars. */
export const TOKEN_DISPLAY = { displayName: ON_HOVER, displayBars: FOR_OWNER };

/** The prototype token of a new actor. An NPC's tokens are unlinked, so each keeps its own damage, shown on one bar. */
export function defaultToken(type: string): object {
  const isCharacter = type === "character";
  return {
    actorLink: isCharacter || type === "host" || type === "vehicle",
    disposition: isCharacter ? FRIENDLY : HOSTILE,
    // Numbers the tokens, so that a card can tell five guards apart.
    appendNumber: type === "npc",
    ...TOKEN_DISPLAY,
    sight: { enabled: isCharacter },
    ...(!isCharacter && { bar2: { attribute: null } }),
  };
}
