// What things cost, so that a merge can tell a purchase from a payment.

import { LANGUAGE_LEVELS } from "../../rules/actions/test-actions";
import { attributePrice, gradePrice, KARMA_PRICES, qualityPrice, skillPrice } from "../../rules/advancement/costs";
import { atGrade } from "../../rules/gear/implants";
import type { DocumentSource } from "../../rules/util/document-source";
import { recordOf } from "../../rules/util/lists";
import { atRating, knownFieldsOf } from "../build/item-data";

export const CURRENCIES = ["nuyen", "karma"] as const;
export type Currency = (typeof CURRENCIES)[number];
export type MergePrice = Record<Currency, number>;

export const ZERO_PRICE: MergePrice = { nuyen: 0, karma: 0 };

function karmaFor({ type, system }: DocumentSource): number {
  const karma = Number(system.karma) || 0;
  if (["spell", "ritual", "complexForm"].includes(type)) return KARMA_PRICES.spell.karma;
  if (type === "knowledge") return KARMA_PRICES.knowledge.karma;
  if (type === "language")
    return KARMA_PRICES.knowledge.karma * (LANGUAGE_LEVELS.findIndex((level) => level === system.level) + 1);
  if (type === "focus") return system.bonded ? karma * (Number(system.rating) || 1) : 0;
  // A negative quality has a negative price, as buying it off is what costs Karma.
  return type === "quality" ? qualityPrice(system.kind === "negative" ? -karma : karma).karma : 0;
}

/** The price of one such item when it is bought in play, without its add-ons. */
export function priceOf(source: DocumentSource): MergePrice {
  const rated = atRating(source);
  const price = Number(rated.system.price) || 0;
  const isImplant = source.type === "augmentation";
  const nuyen = isImplant ? atGrade({ price, essence: 0, availability: 0 }, knownFieldsOf(source).grade).price : price;
  return { nuyen, karma: karmaFor(rated) };
}

function karmaUpTo(path: string, value: unknown): number {
  const rank = Number(value) || 0;
  if (path.startsWith("attributes.")) return attributePrice(0, rank).karma;
  if (path === "initiation" || path === "submersion") return gradePrice(0, rank, "months").karma;
  if (!path.startsWith("skills.")) return 0;
  if (Array.isArray(value)) return value.length * KARMA_PRICES.specialization.karma;
  return path.endsWith(".expertise") ? (value ? KARMA_PRICES.expertise.karma : 0) : skillPrice(0, rank).karma;
}

/** The Karma that it takes to raise an attribute, a skill or a grade from nothing to this value. */
export function figurePrice(path: string, value: unknown): MergePrice {
  return { nuyen: 0, karma: karmaUpTo(path, value) };
}

export function multiplyPrice(price: MergePrice | undefined, count: number): MergePrice {
  return recordOf(CURRENCIES, (currency) => (price?.[currency] ?? 0) * count);
}

/** What each side has bought since the last import, and how much of that the other side has not. */
export type SpendingBySide = Record<"file" | "table" | "fileOnly" | "tableOnly", number>;

export class PurchaseTracker {
  readonly spending = recordOf(CURRENCIES, (): SpendingBySide => ({ file: 0, table: 0, fileOnly: 0, tableOnly: 0 }));

  /** Adds one item or rating, given its worth on each side and after the merge. */
  add(worth: Record<"last" | "file" | "table" | "merged", MergePrice>): void {
    for (const currency of CURRENCIES) {
      const rise = (from: MergePrice, to: MergePrice): number => Math.max(0, to[currency] - from[currency]);
      const [file, table] = [rise(worth.last, worth.file), rise(worth.last, worth.table)];
      const spending = this.spending[currency];
      spending.file += file;
      spending.table += table;
      spending.fileOnly += Math.min(file, rise(worth.table, worth.merged));
      spending.tableOnly += Math.min(table, rise(worth.file, worth.merged));
    }
  }
}
