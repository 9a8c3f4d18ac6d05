// What things cost, so that a merge can tell a purchase from a payment.

import { attributePrice, gradePrice, KARMA_PRICES, skillPrice } from "../../rules/advancement/costs";
import type { DocumentSource } from "../../rules/util/document-source";
import { recordOf } from "../../rules/util/lists";
import { atOwnGrade, atRating } from "../build/item-data";
import { importedItemType } from "../item-types";

export const CURRENCIES = ["nuyen", "karma"] as const;
export type Currency = (typeof CURRENCIES)[number];
export type MergePrice = Record<Currency, number>;

export const ZERO_PRICE: MergePrice = { nuyen: 0, karma: 0 };

/** The price of one such item when it is bought in play, without its add-ons. */
export function priceOf(source: DocumentSource): MergePrice {
  const rated = atRating(source);
  const nuyen = atOwnGrade(source, { price: Number(rated.system.price) || 0 }).price;
  return { nuyen, karma: importedItemType(source.type).karma?.(rated.system) ?? 0 };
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

/** What each side has bought since the last import, and how much of that the other side has not. */
type SpendingBySide = Record<"file" | "table" | "fileOnly" | "tableOnly", number>;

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
