// What an improvement costs in Karma, and how long it takes to train.

import { addUp } from "../util/lists";

export interface KarmaPrice {
  karma: number;
  /** The training time. It is only a guide, and is not enforced. */
  training: { count: number; unit: "weeks" | "months" };
}

function price(karma: number, count: number, unit: KarmaPrice["training"]["unit"] = "months"): KarmaPrice {
  return { karma, training: { count, unit } };
}

/** The ratings after `from`, up to `to`. Each of them is paid for separately. */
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

/** The price of initiation grades, which are trained in months, or of submersion grades, which are trained in weeks. */
export function gradePrice(from: number, to: number, unit: KarmaPrice["training"]["unit"]): KarmaPrice {
  const grades = steps(from, to);
  return price(addUp(grades.map((grade) => 10 + grade)), addUp(grades.map((grade) => grade + 1)), unit);
}

/** The price, after character creation, of gaining a positive quality or buying off a negative one. */
export function qualityPrice(karma: number): KarmaPrice {
  return price(2 * karma, 1, "weeks");
}

export const FREE_PRICE = price(0, 0);

export const KARMA_PRICES = {
  specialization: price(5, 1),
  expertise: price(5, 2),
  /** Also the price of a language, or of one more level in a language. */
  knowledge: price(3, 1),
  /** Also the price of a ritual, a preparation or a complex form. */
  spell: price(5, 1, "weeks"),
};
