// One file or paste, as it waits in the import window.

import { textOf } from "../../import/bytes";
import type { Conversion } from "../../import/convert";
import { refuseLarge } from "../../import/limits";
import type { Delivery } from "../../play/importing/deliver";
import { convertHere } from "../../play/importing/library";
import { placesFor } from "../../play/importing/places";
import { Refusal, type Text } from "../../rules/text";

export const [NEW, SKIP] = ["new", "skip"];

export interface Parcel {
  id: string;
  /** The file's name. A paste has none. */
  name: string;
  conversion?: Conversion;
  refusals: Text[];
  /** For each household: the id of an actor, `NEW` or `SKIP`. */
  places: string[];
}

async function textIn(given: File | string): Promise<string> {
  if (typeof given === "string") return given;
  refuseLarge(given.size);
  return textOf(new Uint8Array(await given.arrayBuffer()));
}

/** `taken` are the places of the other parcels. */
export async function unwrap(
  given: File | string,
  into: Actor.Implementation | undefined,
  taken: readonly string[],
): Promise<Parcel> {
  const label = { id: foundry.utils.randomID(), name: typeof given === "string" ? "" : given.name };
  try {
    const conversion = await convertHere(await textIn(given), into);
    const otherwise = game.user.can("ACTOR_CREATE") ? NEW : SKIP;
    const places = placesFor(conversion.households, into).map((actor) =>
      actor?.id && !taken.includes(actor.id) ? actor.id : otherwise,
    );
    return { ...label, conversion, places, refusals: [] };
  } catch (error) {
    if (error instanceof Refusal) return { ...label, places: [], refusals: error.reasons };
    throw error;
  }
}

/** Undefined if there is nothing in it to import. */
export function deliveryOf({ conversion, places }: Parcel, holder?: Actor.Implementation): Delivery | undefined {
  if (!conversion) return undefined;
  const households = conversion.households.filter((_, index) => places[index] !== SKIP);
  if (households.length + conversion.items.length + conversion.packs.length === 0) return undefined;
  const actors = places.filter((place) => place !== SKIP).map((id) => game.actors.get(id));
  return { conversion: { ...conversion, households }, places: actors, holder };
}
