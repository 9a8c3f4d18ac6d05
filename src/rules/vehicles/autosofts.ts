import type { Program } from "../character/persona";

export const AUTOSOFTS = ["clearsight", "electronicWarfare", "evasion", "maneuvering", "stealth", "targeting"] as const;

export interface Autosoft {
  id: string;
  name: string;
  kind: (typeof AUTOSOFTS)[number];
  rating: number;
  /** For Targeting: the name of its weapon. Empty is a vehicle's first. */
  weapon: string;
}

export function autosoftsIn(programs: readonly Program[]): Autosoft[] {
  return programs.flatMap(({ autosoft }) => autosoft ?? []);
}

/** Those past the limit stay loaded, and do nothing. */
export function runningAutosofts(loaded: readonly Program[], pilot: number): { max: number; running: Autosoft[] } {
  const max = Math.ceil(pilot / 2);
  return { max, running: autosoftsIn(loaded).slice(0, max) };
}

/** Of two of one kind, the higher counts. */
export function bestAutosoft(
  running: readonly Autosoft[],
  kind: Autosoft["kind"],
  weapon?: { name: string; isFirst: boolean },
): Autosoft | undefined {
  const plain = (name: string): string => name.toLowerCase().replace(/[^\p{L}\d]/gu, "");
  const serves = ({ weapon: named }: Autosoft): boolean =>
    kind !== "targeting" || (!!weapon && (plain(named) ? plain(named) === plain(weapon.name) : weapon.isFirst));
  return running.filter((one) => one.kind === kind && serves(one)).sort((a, b) => b.rating - a.rating)[0];
}
