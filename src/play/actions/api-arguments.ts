// Validates the arguments that macros pass to the API.

import * as v from "valibot";
import { localizeRefusal } from "../../foundry/localize";
import type { ActorOrToken } from "./participants";

/** A canvas token is accepted for its document, as `game.user.targets` holds canvas tokens. */
function documentOf(value: unknown): unknown {
  return typeof value === "object" && value !== null && "document" in value ? value.document : value;
}

export const ActorOrTokenArgument = v.pipe(
  v.unknown(),
  v.transform(documentOf),
  v.custom<ActorOrToken>((value) => value instanceof Actor || value instanceof TokenDocument, "Actor | TokenDocument"),
);

export const ActorArgument = v.object({ actor: ActorOrTokenArgument });

export const ActorsOrTokensArgument = v.pipe(
  v.unknown(),
  v.transform((people) => (people instanceof Set ? [...(people as Set<unknown>)] : people)),
  v.array(ActorOrTokenArgument),
);

/** Runs a call of the public API, so that a refusal rejects in the user's language. */
export async function runApiCall<Result>(call: () => Promise<Result>): Promise<Result> {
  try {
    return await call();
  } catch (error) {
    throw localizeRefusal(error);
  }
}
