import { mapValues } from "es-toolkit";
import de from "../../../lang/names/de.json";
import fr from "../../../lang/names/fr.json";
import { foldCaseAndAccents } from "../../rules/core/text";
import { indexTextAt, indexValueAt, ratedNumberAt } from "./index-values";

const NAMES = { de, fr };

/** The kind of every actor but a vehicle, whose kind is its type, as an item's is. */
export const ACTORS_KIND = "Actor";
export const VEHICLES_KIND = "vehicle";

export interface BrowserSource {
  id: string;
  label: string;
  documentName: "Actor" | "Item";
  /** Not one of the system's own packs. */
  isAdded: boolean;
}

export interface BrowserEntry {
  uuid: string;
  name: string;
  img: string;
  type: string;
  kind: string;
  source: BrowserSource;
  /** As it is stored. */
  system: unknown;
  /** Its name, its key, and its name in the user's language, folded. */
  searched: string;
  /** For one of ours: its German and French names, folded. */
  translated: string;
  /** The least that it asks. Only what can be bought has this. */
  ware?: { price: number; availability: number; legality: string };
}

function purchaseTermsOf(system: unknown): BrowserEntry["ware"] {
  const price = ratedNumberAt(system, "price")?.least;
  if (price === undefined) return undefined;
  const availability = ratedNumberAt(system, "availability")?.least ?? 0;
  return { price, availability, legality: indexTextAt(system, "legality") || "legal" };
}

/** Undefined for a record with no type, of which Foundry can make no document. */
export function browserEntryOf(
  record: unknown,
  uuid: string,
  source: BrowserSource,
  language = "",
): BrowserEntry | undefined {
  const type = indexTextAt(record, "type");
  if (!type) return undefined;
  const name = indexTextAt(record, "name");
  const system = indexValueAt(record, "system");
  const isActor = source.documentName === "Actor";
  const key = indexTextAt(record, isActor ? "flags.shadowrun6e.key" : "system.key");
  const names = mapValues(NAMES, (table) =>
    source.isAdded ? "" : indexTextAt(table, `${source.id.split(".")[1] ?? ""}.${key}`),
  );
  return {
    uuid,
    name,
    img: indexTextAt(record, "img"),
    type,
    kind: isActor && type !== VEHICLES_KIND ? ACTORS_KIND : type,
    source,
    system,
    searched: foldCaseAndAccents(`${name} ${key} ${indexTextAt(names, language)}`),
    translated: foldCaseAndAccents(Object.values(names).join(" ")),
    ware: isActor && type !== VEHICLES_KIND ? undefined : purchaseTermsOf(system),
  };
}
