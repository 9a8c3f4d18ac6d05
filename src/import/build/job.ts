import * as v from "valibot";
import { phrase, type Text } from "../../rules/core/text";
import type { Library, Source } from "../match/library";
import type { Match, Sought } from "../match/matching";
import type { Keepsakes } from "../parsed-actor";
import type { Belonging } from "./actor-items";
import type { Copies } from "./copy-limits";
import type { Figure } from "./importable-fields";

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
  /** Until `reportItems` has seen them: those items, and the entries for which the file gives no rating. */
  homeMade: Belonging[];
  unrated: Source[];
}

const ABOUT = "SR6.Import.about";

/** A sentence after the name of what it is about. */
export function about(name: string, text: Text): Text {
  return name ? phrase(ABOUT, { name, text }) : text;
}

/** The sentence alone, where it is shown under that name already. */
export function without(name: string | undefined, line: Text): Text {
  const text = typeof line !== "string" && line.key === ABOUT && line.data?.name === name && line.data?.text;
  return typeof text === "object" ? text : line;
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
    warnings.push(about(name, phrase("SR6.Import.Warning.figure", { path, value: String(value).slice(0, 40) })));
    return false;
  });
}

/** Without an id that Foundry would refuse. */
export function kept({ _id, img, folder, effects, ownership }: Keepsakes = {}): Partial<Source> {
  const id = _id && /^[a-z\d]{16}$/i.test(_id) ? _id : undefined;
  return Object.fromEntries(Object.entries({ _id: id, img, folder, effects, ownership }).filter(([, value]) => value));
}
