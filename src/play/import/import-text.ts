import { localize } from "../../foundry/localize";
import { warningsOf } from "../../import/convert";
import { phrase, Refusal } from "../../rules/core/text";
import { placesFor } from "./import-targets";
import { convertHere, currentSettings } from "./library";
import { deliver } from "./write-import";

export interface Imported {
  actors: Actor.Implementation[];
  warnings: string[];
}

/** With no dialog. `fresh` makes new actors, also of those that were imported before. */
export async function importText(text: string, into?: Actor.Implementation, fresh = false): Promise<Imported> {
  const conversion = await convertHere(text, into);
  const { households } = conversion;
  const places = placesFor(households, into).map((place) => (fresh && place !== into ? undefined : place));
  if (into && households.length > 0 && !places.includes(into))
    throw new Refusal(phrase("SR6.Import.Refusal.otherType", { name: into.name }));
  const actors = await deliver([{ conversion, places, holder: into }]);
  return { actors, warnings: warningsOf(conversion, currentSettings()).map(localize) };
}
