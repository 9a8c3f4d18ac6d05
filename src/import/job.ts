import * as v from "valibot";
import { phrase, type Text } from "../rules/text";
import type { Copies } from "./copies";
import type { Keepsakes } from "./dossier";
import type { Figure } from "./figures";
import type { Library, Source } from "./library";
import type { Match, Sought } from "./matching";

/** What the making of one actor, or of one loose item, works with and reports to. */
export interface Job {
  find(sought: Sought): Match | undefined;
  load: Library["load"];
  /** Puts a phrase into the user's language, for a name that is stored. */
  say(text: Text): string;
  /** It is the whole file's. */
  copies: Copies;
  warnings: Text[];
  /** The names of the items that no compendium has. */
  unmatched: string[];
}

/** Those of the file's figures that `table` has a place for. One that cannot be stored there is reported. */
export function usable(
  { name, figures = {} }: { name: string; figures?: Record<string, Figure> },
  table: v.ObjectEntries,
  { warnings }: Job,
): [string, Figure][] {
  return Object.entries(figures).filter(([path, value]) => {
    const schema = table[path];
    if (!schema || value === undefined || value === "") return false;
    if (v.is(schema, value)) return true;
    warnings.push(phrase("SR6.Import.Warning.figure", { name, path, value: String(value).slice(0, 40) }));
    return false;
  });
}

/** Without an id that Foundry would refuse. */
export function kept({ _id, img, folder, effects, ownership }: Keepsakes = {}): Partial<Source> {
  const id = _id && /^[a-z\d]{16}$/i.test(_id) ? _id : undefined;
  return Object.fromEntries(Object.entries({ _id: id, img, folder, effects, ownership }).filter(([, value]) => value));
}
