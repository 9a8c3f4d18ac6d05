import { mapValues } from "es-toolkit";
import de from "../../../lang/names/de.json";
import fr from "../../../lang/names/fr.json";
import { actorFieldsOf } from "../../rules/character/actor-types";
import { foldCaseAndAccents } from "../../rules/core/text";
import { indexTextAt, indexValueAt, ratedNumberAt } from "./index-values";

const NAMES = { de, fr };

/** The browser's kind for the actors that cannot be bought. Anything else has its document type as its kind. */
export const ACTORS_KIND = "Actor";

export interface BrowserSource {
  id: string;
  label: string;
  documentName: "Actor" | "Item";
  /** True unless this is one of the system's own packs. */
  isAdded: boolean;
}

export interface BrowserEntry {
  uuid: string;
  name: string;
  img: string;
  type: string;
  kind: string;
  source: BrowserSource;
  /** The raw stored data, with no defaults or cleaning. */
  system: unknown;
  /** The text to search: the entry's name, key and name in the user's language, with case and accents ignored. */
  searched: string;
  /** For an entry of the system's own packs: its German and French names, with case and accents ignored. */
  translated: string;
  /** The entry's lowest price and availability, and its legality. Only entries that can be bought have this. */
  purchase?: { price: number; availability: number; legality: string };
}

function purchaseTermsOf(system: unknown): BrowserEntry["purchase"] {
  const price = ratedNumberAt(system, "price")?.least;
  if (price === undefined) return undefined;
  const availability = ratedNumberAt(system, "availability")?.least ?? 0;
  return { price, availability, legality: indexTextAt(system, "legality") || "legal" };
}

/** The entry for an index record, or null if the record has no type, without which Foundry cannot create a document. */
export function browserEntryOf(record: unknown, uuid: string, source: BrowserSource, lang = ""): BrowserEntry | null {
  const type = indexTextAt(record, "type");
  if (!type) return null;
  const name = indexTextAt(record, "name");
  const system = indexValueAt(record, "system");
  const isActor = source.documentName === "Actor";
  const key = indexTextAt(record, isActor ? "flags.shadowrun6e.key" : "system.key");
  const names = mapValues(NAMES, (table) =>
    source.isAdded ? "" : indexTextAt(table, `${source.id.split(".")[1] ?? ""}.${key}`),
  );
  const kind = isActor && !("price" in actorFieldsOf(type)) ? ACTORS_KIND : type;
  return {
    uuid,
    name,
    img: indexTextAt(record, "img"),
    type,
    kind,
    source,
    system,
    searched: foldCaseAndAccents(`${name} ${key} ${indexTextAt(names, lang)}`),
    translated: foldCaseAndAccents(Object.values(names).join(" ")),
    purchase: kind === ACTORS_KIND ? undefined : purchaseTermsOf(system),
  };
}
