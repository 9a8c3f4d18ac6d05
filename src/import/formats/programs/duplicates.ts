// Removes the entries that the programs list only for their own calculations, and that the character does not own.

import { lettersAndDigits } from "../../parse/words";
import type { ParsedItem } from "../../parsed-actor";

const UNARMED = ["unarmed", "waffenlos", "mainsnues"];
const LIBRARIES = ["softwarelibrary", "softwarebibliothek"];

/**
 * The implants and powers whose compendium entries give Defense Rating. Armor that duplicates anything else is kept, or its
 * bonus would be lost.
 */
const ARMORED = ["bonelacing", "dermalplating", "dermaldeposits", "orthoskin", "mysticarmor"];

function keyOf({ id, name }: ParsedItem): string {
  return lettersAndDigits(id ?? name);
}

export function isUnarmed(listing: ParsedItem): boolean {
  return ["weapon", "gear"].includes(listing.type) && UNARMED.includes(keyOf(listing));
}

/** Genesis lists an implant or a power again as armor: `orthoskin` and `orthoskin_armor`, or the same name twice. */
function withoutDuplicateArmor(listings: ParsedItem[]): ParsedItem[] {
  const sourceOf = (listing: ParsedItem): string | undefined => {
    const key = keyOf(listing);
    return ARMORED.find((source) => key.startsWith(source));
  };
  const isArmor = ({ type, id = "" }: ParsedItem): boolean =>
    type === "armor" || (type === "gear" && /_armor$/i.test(id));
  const sources = new Set(listings.flatMap((listing) => (!isArmor(listing) && sourceOf(listing)) || []));
  return listings.filter((listing) => !isArmor(listing) || !sources.has(sourceOf(listing) ?? ""));
}

/** The Foundry exports list the same thing as a metamagic and as an echo. */
function withoutDuplicateEchoes(listings: ParsedItem[], isTechnomancer: boolean): ParsedItem[] {
  const [real, twin] = isTechnomancer ? ["echo", "metamagic"] : ["metamagic", "echo"];
  const known = new Set(listings.filter(({ type }) => type === real).map(keyOf));
  return listings.filter((listing) => listing.type !== twin || !known.has(keyOf(listing)));
}

/** Commlink6 keeps the software that is on no device in a "software library" item. This replaces that item with its contents. */
function unpackSoftwareLibrary(listing: ParsedItem): ParsedItem[] {
  if (!LIBRARIES.includes(keyOf(listing))) return [listing];
  return (listing.parts ?? []).map((part) => ({
    ...part,
    type: "program",
    figures: { ...part.figures, active: false },
  }));
}

export function withoutDuplicateItems(listings: ParsedItem[], isTechnomancer: boolean): ParsedItem[] {
  const owned = listings.filter((listing) => !isUnarmed(listing)).flatMap(unpackSoftwareLibrary);
  return withoutDuplicateEchoes(withoutDuplicateArmor(owned), isTechnomancer);
}
