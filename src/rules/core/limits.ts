import { refusal } from "./text";

export interface Limit {
  min: number;
  max: number;
  decimals?: boolean;
  /** The number can have decimals, but never exactly three, so "1,500" is read as fifteen hundred. */
  grouped?: boolean;
}

/** The range of each kind of typed number, to catch typing mistakes. The game's own maximums are enforced less strictly. */
export const LIMITS = {
  rating: { min: 0, max: 99 },
  /** A Force, a Level, or the rating of a host. */
  level: { min: 1, max: 99 },
  quantity: { min: 1, max: 9999 },
  shaping: { min: -20, max: 20 },
  pool: { min: 0, max: 200 },
  count: { min: 0, max: 9999 },
  modifier: { min: -200, max: 200 },
  amount: { min: -200, max: 200, decimals: true },
  distance: { min: 0, max: 100_000, decimals: true },
  money: { min: 0, max: 1e12 },
  price: { min: 0, max: 1e12, decimals: true, grouped: true },
  essence: { min: 0, max: 99, decimals: true },
  contact: { min: 0, max: 12 },
  duration: { min: 0, max: 9999, decimals: true },
  markup: { min: -100, max: 1000 },
  times: { min: 1, max: 7 },
} as const satisfies Record<string, Limit>;

export const MAX_TARGETS = 100;

export function isWithin(limit: Limit, value: unknown): value is number {
  if (typeof value !== "number" || !(value >= limit.min && value <= limit.max)) return false;
  return limit.decimals === true || Number.isInteger(value);
}

export function rejectTooMany(participants: number): void {
  if (participants > MAX_TARGETS) throw refusal("SR6.Invalid.tooMany", { limit: MAX_TARGETS });
}
