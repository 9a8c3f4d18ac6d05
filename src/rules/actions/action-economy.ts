import { sumBy } from "es-toolkit";
import type { Change, Consequence } from "../changes/consequence";
import { changeIn, type Receipts } from "../changes/tally";

type RoundChange = Extract<Change, { type: "round" }>;

export interface ActionCounts {
  major: number;
  minor: number;
}

const MINORS_FOR_MAJOR = 4;
const MAX_MINOR_ACTIONS = 5;

export function roundKey(fight: string, round: number): string {
  return `${fight}-${round}`;
}

/** Records what an actor uses in a combat round, such as actions or the allowance of Edge. Empty outside a fight. */
export function spendActions(
  key: string,
  uuid: string | null,
  round: string | undefined,
  used: Omit<RoundChange, "type" | "round">,
): Consequence[] {
  return round ? [{ key, uuid, change: { type: "round", round, ...used } }] : [];
}

function changesIn({ receipts }: Receipts): RoundChange[] {
  return receipts.flatMap(({ entries }) => entries.map(changeIn)).filter((change) => change?.type === "round");
}

/** The ids of the actions that someone has taken in a round. */
export function actionsTakenIn(filed: Receipts, round: string): string[] {
  return changesIn(filed).flatMap((change) => (change.round === round ? (change.action ?? []) : []));
}

export function edgeGainedIn(filed: Receipts, round: string): number {
  return sumBy(changesIn(filed), (change) => (change.round === round ? (change.edge ?? 0) : 0));
}

/** What Edge has added to someone's Initiative Score in this fight. */
export function initiativeBoughtIn(filed: Receipts, fight: string): number {
  return sumBy(changesIn(filed), ({ round, initiative = 0 }) => (round.startsWith(`${fight}-`) ? initiative : 0));
}

/** The actions left after spending `more`; below 0 is overspent. Four minors buy a major, and a major can serve as a minor. */
export function actionsAfterSpending(left: ActionCounts, more: Partial<ActionCounts>): ActionCounts {
  let major = left.major - (more.major ?? 0);
  let minor = left.minor - (more.minor ?? 0);
  for (; major < 0 && minor >= MINORS_FOR_MAJOR; major++) minor -= MINORS_FOR_MAJOR;
  for (; minor < 0 && major > 0; minor++) major--;
  return { major, minor };
}

/** Minor actions past five are lost when one's turn starts, unless they have been spent by then. */
export function actionsLeft(allowance: ActionCounts, filed: Receipts, round: string, hasBegun: boolean): ActionCounts {
  const changes = changesIn(filed).filter((change) => change.round === round);
  const total = (kind: keyof ActionCounts): number => sumBy(changes, (change) => change[kind] ?? 0);
  const early = sumBy(changes, ({ anytime, minor = 0 }) => (anytime ? minor : 0));
  const lost = hasBegun ? Math.max(0, allowance.minor - early - MAX_MINOR_ACTIONS) : 0;
  return actionsAfterSpending(allowance, { major: total("major"), minor: total("minor") + lost });
}

export const AVOID_ACTION_ID = "combat.avoid";

/** The movement actions. A character can take only one of them in a round. */
export const MOVEMENT_ACTION_IDS = ["combat.move", "combat.sprint", AVOID_ACTION_ID];
