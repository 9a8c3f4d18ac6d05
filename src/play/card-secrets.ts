// What one user may read of a card that they are shown. Everything that draws or reports a card starts from this.

import { actorBehind, documentAt } from "../foundry/documents";
import type { Consequence } from "../rules/exchange/consequence";
import { BYSTANDER, type Declaration, type Party, type Target } from "../rules/exchange/declaration";
import type { Figure, Report, Row } from "../rules/exchange/report";
import { isEvident } from "../rules/exchange/result";
import { phrase, textsIn, type Text } from "../rules/text";
import { mayCount, mayRead } from "./knowledge";
import { isPlayers, mayActFor } from "./participants";
import type { Thread } from "./thread";

/** A card as this user may know it. */
export interface Disclosed extends Pick<Declaration, "label" | "img" | "details" | "refusals"> {
  report: Report;
  /** Whether this user may hear of a change to this actor, item or map. */
  isTold(uuid: string): boolean;
}

/** Off stage, and merely caught in a blast or swept by a search, which must not give them away. */
function isLurking({ id, name, opposition }: Party & Pick<Target, "opposition">): boolean {
  return (!opposition || id.startsWith(BYSTANDER)) && !mayRead(name);
}

/** An actor's own UUID begins those of its items. */
function isOf(uuid: string | null, { uuid: own, purse }: Party): boolean {
  return !!uuid && !!own && (uuid === own || uuid === purse || uuid.startsWith(`${own}.`));
}

/** The notes that tell of an NPC's figures: what the GM has waived for it, or has changed a number to. */
const FOR_INSIDERS = ["SR6.Note.waived", "SR6.Note.edited", "SR6.Detail.noActions", "SR6.Attack.rating"];

function isForInsiders(text: Text): boolean {
  return typeof text !== "string" && FOR_INSIDERS.includes(text.key);
}

/** Players see an NPC's dice and hits, and what befalls it. Its ratings and its Edge are left out. */
function withoutFigures(thread: Thread, report: Report): Report {
  const isOpen = (id: string): boolean => {
    const { uuid = null, owners = [] } = thread.party(id) ?? {};
    return isPlayers({ owners }) || mayCount(uuid);
  };
  const isRating = ({ field }: Figure): boolean => /^(attackRating|defenseRating|edge)\./.test(field);
  const isKnown = (one: Consequence): boolean =>
    !one.secret &&
    (isEvident(one) ||
      mayCount(actorBehind(one.uuid)) ||
      thread.parties.some((party) => isOf(one.uuid, party) && isOpen(party.id)));
  return {
    ...report,
    figures: report.figures.filter((figure) => !isRating(figure) || isOpen(figure.party)),
    notes: report.notes.filter((note) => !isForInsiders(note) || isOpen(thread.declaration.actor.id)),
    consequences: report.consequences.filter(isKnown),
  };
}

/** Without these parties, and without any line that names them. */
function without(gone: Party[], report: Report): Report {
  if (gone.length === 0) return report;
  const names = new Set(gone.map(({ name }) => JSON.stringify(name)));
  const isSeen = ({ party }: { party: string }): boolean => !gone.some(({ id }) => id === party);
  const isSafe = (text: Text | undefined): boolean =>
    !text || !textsIn(text).some((one) => names.has(JSON.stringify(one)));
  return {
    ...report,
    verdicts: report.verdicts.filter(({ label }) => isSafe(label)),
    rows: report.rows.filter(isSeen).map((row) => ({ ...row, notes: row.notes.filter(isSafe) })),
    roster: report.roster.filter(isSeen),
    involved: report.involved.filter(isSeen),
    prompts: report.prompts.filter(isSeen),
    figures: report.figures.filter((figure) => isSeen(figure) && isSafe(figure.label)),
    notes: report.notes.filter(isSafe),
    consequences: report.consequences.filter(
      ({ uuid, label }) => isSafe(label) && !gone.some((one) => isOf(uuid, one)),
    ),
  };
}

/** For the target of someone unseen: the dice to beat, the team's rolls, and what comes of their own. */
function toAnswer({ declaration, parties }: Thread, report: Report): Report {
  const own = parties.filter((party) => mayActFor(game.user, party));
  const isOwn = ({ party }: { party: string }): boolean => own.some(({ id }) => id === party);
  const isRunners = ({ party }: Row): boolean =>
    parties.some(({ id, owners, name }) => id === party && isPlayers({ owners }) && mayRead(name));
  const namesOwn = (text: Text): boolean => textsIn(text).some((one) => own.some(({ name }) => name === one));
  const rows = report.rows.flatMap((row) => {
    if (isOwn(row) || isRunners(row)) return [row];
    return row.party === declaration.actor.id ? [{ ...row, label: "", notes: [] }] : [];
  });
  return {
    ...report,
    rows,
    verdicts: report.verdicts.filter(({ label }) => namesOwn(label)),
    roster: report.roster.filter(isOwn),
    involved: report.involved.filter(isOwn),
    prompts: report.prompts.filter(isOwn),
    figures: report.figures.filter((figure) => isOwn(figure) || namesOwn(figure.label)),
    notes: [],
    sequels: [],
    consequences: report.consequences.filter(({ uuid }) => own.some((party) => isOf(uuid, party))),
  };
}

export function disclosed(thread: Thread): Disclosed {
  const { declaration } = thread;
  const { actor, label, details, refusals } = declaration;
  const whole = { label, img: declaration.img ?? actor.img, details, refusals, report: thread.report };
  if (game.user.isGM) return { ...whole, isTold: () => true };

  const lurkers = thread.parties.filter((party) => party.id !== actor.id && isLurking(party));
  const report = withoutFigures(thread, without(lurkers, thread.report));
  const secret = thread.report.consequences.filter((one) => one.secret);
  const isTold = (uuid: string): boolean =>
    documentAt(uuid)?.isOwner === true ||
    (!lurkers.some((one) => isOf(uuid, one)) && !secret.some((one) => one.uuid === uuid));
  if (!mayRead(actor.name))
    return {
      label: phrase("SR6.Card.unseen"),
      img: undefined,
      details: [],
      refusals: [],
      report: toAnswer(thread, report),
      isTold: (uuid) => documentAt(uuid)?.isOwner === true,
    };

  const isOpen = isPlayers(actor) || mayCount(actor.uuid);
  return {
    ...whole,
    report,
    isTold,
    ...(!isOpen && { details: details.filter((one) => !isForInsiders(one)), refusals: [] }),
  };
}
