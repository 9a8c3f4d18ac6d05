import { mapValues } from "es-toolkit";
import de from "../../../lang/names/de.json";
import fr from "../../../lang/names/fr.json";
import { fold } from "../../rules/core/text";
import { figureAt, textAt, valueAt } from "./index-values";

const NAMES = { de, fr };

/** The kind of every actor but a vehicle, whose kind is its type, as an item's is. */
export const ACTORS = "Actor";
export const VEHICLES = "vehicle";

export interface Source {
  id: string;
  label: string;
  documentName: "Actor" | "Item";
  /** Not one of the system's own packs. */
  isAdded: boolean;
}

export interface Entry {
  uuid: string;
  name: string;
  img: string;
  type: string;
  kind: string;
  source: Source;
  /** As it is stored. */
  system: unknown;
  /** Its name, its key, and its name in the user's language, folded. */
  searched: string;
  /** For one of ours: its German and French names, folded. */
  translated: string;
  /** The least that it asks. Only what can be bought has this. */
  ware?: { price: number; availability: number; legality: string };
}

function wareOf(system: unknown): Entry["ware"] {
  const price = figureAt(system, "price")?.least;
  if (price === undefined) return undefined;
  const availability = figureAt(system, "availability")?.least ?? 0;
  return { price, availability, legality: textAt(system, "legality") || "legal" };
}

/** Undefined for a record with no type, of which Foundry can make no document. */
export function entryOf(record: unknown, uuid: string, source: Source, language = ""): Entry | undefined {
  const type = textAt(record, "type");
  if (!type) return undefined;
  const name = textAt(record, "name");
  const system = valueAt(record, "system");
  const isActor = source.documentName === "Actor";
  const key = textAt(record, isActor ? "flags.shadowrun6e.key" : "system.key");
  const names = mapValues(NAMES, (table) =>
    source.isAdded ? "" : textAt(table, `${source.id.split(".")[1] ?? ""}.${key}`),
  );
  return {
    uuid,
    name,
    img: textAt(record, "img"),
    type,
    kind: isActor && type !== VEHICLES ? ACTORS : type,
    source,
    system,
    searched: fold(`${name} ${key} ${textAt(names, language)}`),
    translated: fold(Object.values(names).join(" ")),
    ware: isActor && type !== VEHICLES ? undefined : wareOf(system),
  };
}
