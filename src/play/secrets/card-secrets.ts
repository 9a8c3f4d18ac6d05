// Removes from a card what this user may not read. Everything that draws or reports a card starts from here.

import { actorUuidOf, documentAt } from "../../foundry/documents";
import type { Consequence } from "../../rules/changes/consequence";
import { phrase, textsIn, type Text } from "../../rules/core/text";
import { detailsWithFinalDrain } from "../../rules/damage/drain";
import {
  belongsToParticipant,
  BYSTANDER_PREFIX,
  type Declaration,
  type ParticipantRef,
  type Target,
} from "../../rules/exchange/declaration";
import { isPublicNumber, type Report, type Verdict } from "../../rules/exchange/report";
import { isPublicConsequence, isRollDue } from "../../rules/exchange/stored-result";
import { isPlayerOwned, mayActFor } from "../actions/participants";
import type { CardState } from "../cards/card-state";
import { isWithheld, mayKnowNumbers, mayReadName } from "./knowledge";

/** A card as this user may know it. */
export interface DisclosedCard extends Pick<Declaration, "label" | "img" | "details" | "refusals"> {
  report: Report;
  /** True if the card waits for a roll that this user is not shown, and has nothing else to show. */
  awaitsGM?: boolean;
  /** Whether this user may hear of a change to this actor, item or map. */
  isTold: (uuid: string) => boolean;
}

function isOwn(uuid: string | null): boolean {
  return documentAt(uuid)?.isOwner === true;
}

/** Whether the card must hide an off-stage participant. Only a user who targeted them on purpose sees them oppose the action. */
function isHiddenParticipant(party: ParticipantRef & Pick<Target, "opposition">, { actor }: Declaration): boolean {
  const { id, name, opposition } = party;
  const isAimedAt = !!opposition && !id.startsWith(BYSTANDER_PREFIX) && mayActFor(game.user, actor);
  return id !== actor.id && !isAimedAt && !mayReadName(name);
}

/** Removes NPCs' ratings and Edge from a report. Players still see an NPC's dice and hits, and what happens to it. */
function withoutFigures(state: CardState, report: Report): Report {
  const isOpen = (party: ParticipantRef | undefined): boolean =>
    !party || isPlayerOwned(party) || mayKnowNumbers(party.uuid);
  const isKnown = (one: Consequence): boolean => {
    const party = state.parties.find((own) => belongsToParticipant(one.uuid, own));
    const isStranger = !party && !isOwn(one.uuid) && textsIn(one.label ?? "").some((text) => !mayReadName(text));
    if (one.secret || isStranger || isWithheld(one.label ?? "")) return false;
    return isPublicConsequence(one) || mayKnowNumbers(actorUuidOf(one.uuid)) || (!!party && isOpen(party));
  };
  const { setBy = null } = state.declaration;
  const figures = report.figures.filter(({ field }) => field !== "threshold" || mayKnowNumbers(setBy));
  return {
    ...report,
    figures: figures.filter((figure) => isPublicNumber(figure) || isOpen(state.party(figure.party))),
    notes: report.notes.filter((note) => !isWithheld(note)),
    consequences: report.consequences.filter(isKnown),
  };
}

/** Removes these participants from a report, with every line that names them. */
function withoutParticipants(gone: ParticipantRef[], report: Report): Report {
  if (gone.length === 0) return report;
  const names = new Set(gone.map(({ name }) => JSON.stringify(name)));
  const isSeen = ({ party }: { party: string }): boolean => !gone.some(({ id }) => id === party);
  const isOnGone = ({ uuid }: Consequence): boolean => gone.some((one) => belongsToParticipant(uuid, one));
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
    consequences: report.consequences.filter((one) => isSafe(one.label) && !isOnGone(one)),
  };
}

const REVERSED_VERDICTS: Partial<Record<string, string>> = {
  "SR6.Verdict.beats": "SR6.Verdict.runnerLoses",
  "SR6.Verdict.losesTo": "SR6.Verdict.runnerWins",
};

/** Rewords a verdict from the side of the runner who opposed the action, as the card cannot name the one who acted. */
function verdictForDefender({ label, tone }: Verdict, { targets }: Declaration): Verdict {
  const isOpposed =
    typeof label !== "string" && targets.some(({ name, opposition }) => opposition && name === label.data?.name);
  if (!isOpposed || tone === "neutral") return { label, tone };
  const key = REVERSED_VERDICTS[label.key] ?? label.key;
  return { label: { ...label, key }, tone: tone === "success" ? "failure" : "success" };
}

/** The report for the target of an unseen actor: only the dice to beat, and the runners' own rolls and consequences. */
function reportForDefender({ declaration, parties }: CardState, report: Report): Report {
  const runners = parties.filter((one) => mayActFor(game.user, one) || (isPlayerOwned(one) && mayReadName(one.name)));
  const isRunners = ({ party }: { party: string }): boolean => runners.some(({ id }) => id === party);
  const names = runners.flatMap(({ name }) => textsIn(name));
  // A plain string is someone's name or note, and not a language key.
  const wordsIn = (text: Text): Text[] => textsIn(text).filter((one) => typeof one === "string");
  const isPlain = (text: Text): boolean => wordsIn(text).every((word) => names.includes(word));
  const namesRunner = (text: Text): boolean => wordsIn(text).some((word) => names.includes(word));
  const isOnRunner = ({ uuid }: Consequence): boolean => runners.some((party) => belongsToParticipant(uuid, party));
  const rows = report.rows.flatMap((row) => {
    if (isRunners(row)) return [row];
    return row.party === declaration.actor.id && row.id.startsWith("lead") ? [{ ...row, label: "", notes: [] }] : [];
  });
  return {
    ...report,
    rows,
    verdicts: report.verdicts.filter(({ label }) => isPlain(label)).map((one) => verdictForDefender(one, declaration)),
    roster: report.roster.filter(isRunners),
    involved: report.involved.filter(isRunners),
    prompts: report.prompts.filter(isRunners),
    figures: report.figures.filter((figure) => isRunners(figure) || namesRunner(figure.label)),
    notes: [],
    sequels: [],
    consequences: report.consequences.filter((one) => (isOwn(one.uuid) && isPublicConsequence(one)) || isOnRunner(one)),
  };
}

export function disclosedCard(state: CardState): DisclosedCard {
  const { declaration } = state;
  const { actor, label, refusals } = declaration;
  const details = detailsWithFinalDrain(declaration, state.report);
  const whole = { label, img: declaration.img ?? actor.img, details, refusals, report: state.report };
  if (game.user.isGM) return { ...whole, isTold: () => true };

  const hidden = state.parties.filter((party) => isHiddenParticipant(party, declaration));
  const report = withoutFigures(state, withoutParticipants(hidden, state.report));
  const told = (shown: Report): Pick<DisclosedCard, "report" | "awaitsGM"> => ({
    report: shown,
    awaitsGM: isRollDue(state.report) && !isRollDue(shown) && shown.verdicts.length === 0,
  });
  if (!mayReadName(actor.name)) {
    const unseen = { label: phrase("SR6.Card.unseen"), img: undefined, details: [], refusals: [] };
    return { ...unseen, ...told(reportForDefender(state, report)), isTold: isOwn };
  }

  const secret = state.report.consequences.filter((one) => one.secret);
  const isTold = (uuid: string): boolean =>
    isOwn(uuid) || (!hidden.some((one) => belongsToParticipant(uuid, one)) && !secret.some((one) => one.uuid === uuid));
  // The details describe the target, such as its distance or which of its devices is meant.
  const isAimedAtHidden = hidden.some(({ id }) => id.startsWith("target")) && !mayActFor(game.user, actor);
  const readable = isAimedAtHidden ? [] : details.filter((one) => !isWithheld(one));
  const isOpen = isPlayerOwned(actor) || mayKnowNumbers(actor.uuid);
  return { ...whole, ...told(report), isTold, details: readable, refusals: isOpen ? refusals : [] };
}
