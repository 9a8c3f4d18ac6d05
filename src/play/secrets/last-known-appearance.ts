// Remembers on an actor the name and picture that players knew it by, and whether it was hidden. Both outlast its token and
// a change of scene.

import * as v from "valibot";
import { SYSTEM_ID } from "../../foundry/system";
import { tokensInPlay, tokensShown } from "./on-stage";

type Actor = Actor.Implementation;
type Token = TokenDocument.Implementation;

export const KNOWN_AS = `flags.${SYSTEM_ID}.knownAs`;
/** The flag includes the actor's UUID, so that it does not count on a copy. */
const KnownAs = v.object({ uuid: v.string(), name: v.string(), img: v.nullable(v.string()) });

interface TokenAppearance {
  name: string;
  img: string | null;
}

export function tokenAppearanceOf({ name, texture }: Token | Actor["prototypeToken"]): TokenAppearance {
  return { name, img: texture.src ?? null };
}

/** The name and picture of the token that players last saw, or else of the prototype token. */
export function lastKnownAppearance(actor: Actor): TokenAppearance {
  const known = foundry.utils.getProperty(actor, KNOWN_AS);
  return v.is(KnownAs, known) && known.uuid === actor.uuid ? known : tokenAppearanceOf(actor.prototypeToken);
}

/** The token that the players know an actor by. Of several in sight, the `meant` one. */
export function knownToken(actor: Actor, meant?: Token): Token | undefined {
  const seen = tokensShown(actor);
  // A token in play that is yet to be seen gives less away than the actor's own name.
  const [unseen] = actor.hasPlayerOwner || lastKnownAppearance(actor).name === actor.name ? tokensInPlay(actor) : [];
  return actor.token ?? seen.find((one) => one === meant) ?? seen[0] ?? unseen;
}
