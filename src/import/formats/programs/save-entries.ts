// One entry of a save file: an id, and the player's choices.

import { numberOf, paragraphs } from "../../parse/json-values";
import { bare } from "../../parse/words";
import type { Listing } from "../../parsed-actor";
import { readEach } from "./item-fields";
import { packSizeById } from "./names";
import { isImplanted } from "./save-essence";
import { ammoTypeOf, gradeOf, isImplantKind, readable } from "./terms";
import { childrenOf, entriesOf, figureOf, textOf, type Element } from "./xml";

/** The names of the SINs and the gear, by the UUIDs that other entries know them by. */
export type Names = ReadonlyMap<string, string>;

/** The Essence that each implant takes, by its UUID. */
type Costs = ReadonlyMap<string, number>;

const GRADE_DECISION = "c2d17c87-1cfe-4355-9877-a20fe09c170c";
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Commlink6 always writes `ref`. Genesis may name the attribute after the entry: `<qualityval quality>`. */
export function idOf(entry: Element): string {
  return textOf(entry, "ref", entry.name.replace(/(val|value|ref)$/, ""), "spell", "power", "id");
}

export function uuidOf(entry: Element): string {
  return textOf(entry, "uniqueid", "uuid").toLowerCase();
}

export function nameOf(entry: Element): string {
  return textOf(entry, "customname", "custname", "name") || readable(idOf(entry));
}

/** Few decisions keep their UUID from one version to the next, so a number is taken for the rating. */
export function decisionsOf(entry: Element): { rating: number | undefined; grade: string; choices: string[] } {
  const decisions = childrenOf(entry, "decision");
  const grade = decisions.find((one) => textOf(one, "choice").toLowerCase() === GRADE_DECISION);
  const values = decisions.filter((one) => one !== grade).map((one) => textOf(one, "value"));
  const level = values.findIndex((value) => /^\d{1,2}$/.test(value));
  return {
    rating: numberOf(values[level]),
    grade: grade ? textOf(grade, "value") : textOf(entry, "qual"),
    choices: [textOf(entry, "choice"), ...values.filter((_, index) => index !== level)].filter(Boolean),
  };
}

/** A choice is an id, the UUID of something else in the file, or the player's own words. */
function choiceOf(choices: string[], names: Names): string {
  const words = choices.map((choice) => {
    if (UUID.test(choice)) return names.get(choice.toLowerCase());
    return /^[a-z][a-z\d_-]*$|^[A-Z]+_[A-Z_]+$/.test(choice) ? readable(choice) : choice;
  });
  return words.filter(Boolean).join(", ");
}

export function notesOf(entry: Element): string {
  return paragraphs(textOf(entry, "description"), textOf(entry, "notes"));
}

export function listingOf(entry: Element, type: Listing["type"], names: Names): Listing | undefined {
  const name = nameOf(entry);
  if (!name) return undefined;
  const { rating, choices } = decisionsOf(entry);
  // Genesis writes a `val` of 1 for what has no levels.
  const level =
    figureOf(entry, "rating", "value", "level") || (textOf(entry, "val") === "1" ? 0 : figureOf(entry, "val"));
  return {
    type,
    name,
    id: idOf(entry),
    variant: textOf(entry, "variant"),
    ...(!textOf(entry, "customname", "custname", "name") && { isUnnamed: true }),
    ...(textOf(entry, "val") === "1" && { isLevelOne: true }),
    choice: choiceOf(choices, names),
    description: notesOf(entry),
    figures: { rating: level || rating },
  };
}

/** Genesis names an item's type. Commlink6 says only that it is implanted, or what Essence it takes. */
function likelyTypeOf(entry: Element, essence: number | undefined): Listing["likely"] {
  const type = bare(textOf(entry, "type"));
  if (essence || isImplanted(entry) || isImplantKind(type)) return "augmentation";
  return type === "armor" ? type : type.startsWith("weapon") ? "weapon" : undefined;
}

function itemOf(
  entry: Element,
  names: Names,
  costs: Costs,
  partsOf: (host: Element) => Element[],
): Listing | undefined {
  const listing = listingOf(entry, bare(textOf(entry, "slot")).startsWith("software") ? "program" : "gear", names);
  if (!listing) return undefined;
  const { id = "", choice = "" } = listing;
  const [grade, essence] = [gradeOf(decisionsOf(entry).grade), costs.get(uuidOf(entry))];
  const count = (figureOf(entry, "count") || 1) * packSizeById(id);
  const isIgnored = childrenOf(entry, "flag").some(({ text }) => bare(text) === "ignoreforcalculations");
  const figures = {
    ...listing.figures,
    // Genesis gives everything the standard grade, down to a pistol.
    grade: grade === "standard" ? undefined : grade,
    essence,
    quantity: count > 1 ? count : undefined,
    equipped: isIgnored ? false : undefined,
    type: /^ammo_/i.test(id) ? ammoTypeOf(choice) : undefined,
  };
  return {
    ...listing,
    kind: [textOf(entry, "type"), textOf(entry, "subtype")].join(" ").trim(),
    likely: likelyTypeOf(entry, essence),
    figures,
    parts: readEach(partsOf(entry), (part) => itemOf(part, names, costs, partsOf)),
  };
}

export function withAccessories(items: Element[]): Element[] {
  return items.flatMap((item) => [item, ...withAccessories(entriesOf(item, "accessories"))]);
}

/**
 * Genesis lists a mounted gun again among the gear. One in a mount that its drone came with is only there, and names a
 * UUID that the drone has generated.
 */
export function gearOf(items: Element[], names: Names, costs: Costs): Listing[] {
  const hostOf = (item: Element): string => textOf(item, "embedin").toLowerCase();
  const placed = withAccessories(items.filter((item) => !hostOf(item)));
  const hosts = new Map<string, Element>();
  for (const item of placed) {
    const generated = entriesOf(item, "generateduuids").map(({ text }) => text.slice(text.indexOf("|") + 1));
    for (const uuid of [uuidOf(item), ...generated]) if (uuid) hosts.set(uuid.toLowerCase(), item);
  }
  const mounted = new Map<Element, Element[]>();
  const loose = items.filter((item) => {
    const host = hosts.get(hostOf(item));
    if (host && !mounted.has(host)) mounted.set(host, []);
    if (host && !hosts.has(uuidOf(item))) mounted.get(host)?.push(item);
    return !host;
  });
  const partsOf = (host: Element): Element[] => [
    ...entriesOf(host, "accessories", "enhancements"),
    ...(mounted.get(host) ?? []),
  ];
  return readEach(loose, (item) => itemOf(item, names, costs, partsOf));
}
