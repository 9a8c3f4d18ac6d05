// A hidden foe who is merely caught in a blast or a spell must not be given away by it.

import { BYSTANDER, type Declaration, type Party } from "../../rules/exchange/declaration";
import type { Report } from "../../rules/exchange/report";
import { holdsSecret } from "../../rules/text";

/** Those whom this user is not to know of: hidden, and not aimed at. */
export function lurkersIn({ targets }: Declaration): Party[] {
  return game.user.isGM
    ? []
    : targets.filter(({ id, name, opposition }) => (!opposition || id.startsWith(BYSTANDER)) && holdsSecret(name));
}

export function without(lurkers: Party[], report: Report): Report {
  if (lurkers.length === 0) return report;
  const isSeen = ({ party }: { party: string }): boolean => !lurkers.some(({ id }) => id === party);
  return {
    ...report,
    verdicts: report.verdicts.filter(({ label }) => !holdsSecret(label)),
    rows: report.rows.filter(isSeen),
    roster: report.roster.filter(isSeen),
    figures: report.figures.filter((figure) => isSeen(figure) && !holdsSecret(figure.label)),
    notes: report.notes.filter((note) => !holdsSecret(note)),
    consequences: report.consequences.filter(({ uuid }) => !lurkers.some((lurker) => lurker.uuid === uuid)),
  };
}
