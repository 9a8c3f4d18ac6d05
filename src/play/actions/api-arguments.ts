import * as v from "valibot";
import { worded } from "../../foundry/localize";
import type { Someone } from "./participants";

// What macros pass in. A canvas token stands for its document, as `game.user.targets` holds those.

function isSomeone(value: unknown): value is Someone {
  return value instanceof Actor || value instanceof TokenDocument;
}

function documentOf(value: unknown): unknown {
  return typeof value === "object" && value !== null && "document" in value ? value.document : value;
}

export const SomeoneArgument = v.pipe(
  v.unknown(),
  v.transform(documentOf),
  v.custom<Someone>(isSomeone, "Actor | TokenDocument"),
);

export const PeopleArgument = v.pipe(
  v.unknown(),
  v.transform((people) => (people instanceof Set ? [...(people as Set<unknown>)] : people)),
  v.array(SomeoneArgument),
);

/** Runs a call of the public API, so that a refusal rejects in the user's language. */
export async function forCaller<Result>(call: () => Promise<Result>): Promise<Result> {
  try {
    return await call();
  } catch (error) {
    throw worded(error);
  }
}
