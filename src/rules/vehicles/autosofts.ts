import type { Autosoft, Program } from "../character/persona";

export function autosoftsIn(programs: readonly Program[]): Autosoft[] {
  return programs.flatMap(({ autosoft }) => autosoft ?? []);
}

/** The autosofts that run, up to half of Pilot, rounded up. Those past the limit stay loaded, but do nothing. */
export function runningAutosofts(loaded: readonly Program[], pilot: number): { max: number; running: Autosoft[] } {
  const max = Math.ceil(pilot / 2);
  return { max, running: autosoftsIn(loaded).slice(0, max) };
}

/** The running autosoft of this kind with the highest rating. */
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
