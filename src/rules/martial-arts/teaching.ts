// Which style teaches a technique, and at what price.

import { foldCaseAndAccents } from "../core/text";
import type { ItemValues } from "../items/item-types";

export type MartialArt = Pick<ItemValues<"martialArt">, "categories" | "karma" | "tuition" | "signature"> & Named;
export type Technique = Pick<ItemValues<"technique">, "categories" | "karma" | "tuition"> & Named;

interface Named {
  id: string;
  name: string;
}

export function isSignatureOf({ signature }: Pick<MartialArt, "signature">, { name }: Pick<Named, "name">): boolean {
  return foldCaseAndAccents(signature.trim()) === foldCaseAndAccents(name.trim());
}

/** The style in which a character would learn a technique. They must share a category, unless one has none, as after an import. */
export function styleTeaching(
  styles: MartialArt[],
  technique: Pick<Technique, "name" | "categories">,
): MartialArt | undefined {
  const { categories } = technique;
  const shares = (style: MartialArt): boolean =>
    categories.length === 0 ||
    style.categories.length === 0 ||
    categories.some((one) => style.categories.includes(one));
  return styles.find((style) => isSignatureOf(style, technique)) ?? styles.find(shares);
}

/** A style's signature technique is free. */
export function techniquePrice(styles: MartialArt[], technique: Technique): Pick<Technique, "karma" | "tuition"> {
  return styles.some((style) => isSignatureOf(style, technique)) ? { karma: 0, tuition: 0 } : technique;
}
