// The values of Foundry's CONST, which the importer has to do without.
const [HOSTILE, FRIENDLY] = [-1, 1] as const;
const [ON_HOVER, FOR_OWNER] = [30, 40] as const;

/** Anyone may point at a token to read its name, but its wounds are for its owner. */
export const TOKEN_DISPLAY = { displayName: ON_HOVER, displayBars: FOR_OWNER };

/** A new actor's token. An NPC's tokens each keep their own wounds, on one bar. */
export function defaultToken(type: string): object {
  const isCharacter = type === "character";
  return {
    actorLink: isCharacter || type === "host" || type === "vehicle",
    disposition: isCharacter ? FRIENDLY : HOSTILE,
    // Or a card could not tell five guards apart.
    appendNumber: type === "npc",
    ...TOKEN_DISPLAY,
    sight: { enabled: isCharacter },
    ...(!isCharacter && { bar2: { attribute: null } }),
  };
}
