// What an improvement costs in Karma, and how long it takes to train.

import { addUp } from "../util/lists";

export interface KarmaPrice {
  karma: number;
  /** Only a guide, which nothing enforces. */
  training: { count: number; unit: "weeks" | "months" };
}

function price(karma: number, count: number, unit: KarmaPrice["training"]["unit"] = "months"): KarmaPrice {
  return { karma, training: { count, unit } };
}

/** Each step is paid for in turn. */
function steps(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from) }, (_, index) => from + index + 1);
}

export function attributePrice(from: number, to: number): KarmaPrice {
  const ratings = addUp(steps(from, to));
  return price(5 * ratings, 2 * ratings);
}

export function skillPrice(from: number, to: number): KarmaPrice {
  const ranks = addUp(steps(from, to));
  return price(5 * ranks, ranks);
}

/** Of initiation, which is trained in months, or of submersion, in weeks. */
export function gradePrice(from: number, to: number, unit: KarmaPrice["training"]["unit"]): KarmaPrice {
  const grades = steps(from, to);
  return price(addUp(grades.map((grade) => 10 + grade)), addUp(grades.map((grade) => grade + 1)), unit);
}

/** In play: of a positive quality, or of buying off a negative one. */
export function qualityPrice(karma: number): KarmaPrice {
  return price(2 * karma, 1, "weeks");
}

export const FREE_PRICE = price(0, 0);

export const KARMA_PRICES = {
  specialization: price(5, 1),
  expertise: price(5, 2),
  /** Also a language, or one more level of one. */
  knowledge: price(3, 1),
  /** Also a ritual, a preparation or a complex form. */
  spell: price(5, 1, "weeks"),
};
