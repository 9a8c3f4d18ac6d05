import { actorTypes } from "../character/actor-types";
import { withoutUndefined } from "./lists";

// Copies of values from Foundry's CONST, because the importer runs without Foundry.
const HOSTILE = -1;
const [ON_HOVER, FOR_OWNER] = [30, 40] as const;

/** Anyone can hover over a token to read its name, but only its owner sees its damage bars. */
export const TOKEN_DISPLAY = { displayName: ON_HOVER, displayBars: FOR_OWNER };

/** The prototype token of a new actor. An NPC's tokens are unlinked, so each keeps its own damage, shown on one bar. */
export function defaultToken(type: string): object {
  const unlinked = { actorLink: false, disposition: HOSTILE, appendNumber: false, sight: { enabled: false } };
  return withoutUndefined({ ...unlinked, ...TOKEN_DISPLAY, bar2: { attribute: null }, ...actorTypes.get(type)?.token });
}
