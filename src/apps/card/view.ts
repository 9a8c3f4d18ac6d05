// What one user is shown of an exchange.

import { actorAt } from "../../foundry/documents";
import { localize } from "../../foundry/localize";
import { mayRetarget, mayRetry } from "../../play/again";
import { unsettled } from "../../play/commit";
import { mayActFor, present } from "../../play/participants";
import { closure } from "../../play/steps";
import type { Thread } from "../../play/thread";
import { reactionLabel } from "../../rules/character/test";
import type { Party } from "../../rules/exchange/declaration";
import { figuresOf, type Figure, type Row } from "../../rules/exchange/report";
import type { Prompt } from "../../rules/exchange/ruleset";
import { phrase, type Text } from "../../rules/text";
import { numberField } from "../fields";
import { viewOfOffer } from "../odds";
import { lurkersIn, without } from "./lurkers";

/** The fold that holds the arithmetic. Each roll's Edge is another, by the roll's id. */
const ARITHMETIC = "arithmetic";

function nameOf(thread: Thread, id: string): Text {
  return thread.party(id)?.name ?? "";
}

function mayAct(thread: Thread, id: string): boolean {
  const party = thread.party(id);
  return party !== undefined && mayActFor(game.user, party);
}

function knows(thread: Thread, id: string): boolean {
  const party = thread.party(id);
  return party !== undefined && present.mayKnow(party);
}

function viewOfRow(thread: Thread, row: Row, isOpen: boolean, unfolded: ReadonlySet<string>): object {
  const party = thread.party(row.party);
  const character = party && isOpen && mayAct(thread, row.party) ? present.characterOf(party) : null;
  const resolution = character && thread.exchange?.resolution;
  const offers = resolution && unfolded.has(row.id) ? resolution.offers(row, present) : [];
  return {
    ...row,
    name: nameOf(thread, row.party),
    breakdown: knows(thread, row.party) && row.rating,
    count: row.hits && phrase("SR6.Verdict.hits", { count: row.hits.total }),
    glitch: row.glitch !== "none" && `SR6.Glitch.${row.glitch}`,
    dice: row.dice.map((die) => ({
      ...die,
      note: die.was === undefined ? "" : localize(phrase("SR6.Card.was", { face: die.was })),
    })),
    edge: resolution?.canSpendOn(row) && { points: character?.edge.value, unfolded: unfolded.has(row.id) },
    offers: offers.map((offer) => ({
      ...viewOfOffer(offer, offer.spend.on !== offer.spend.roll),
      spend: JSON.stringify(offer.spend),
      waivable: offer.refusals.length > 0 && game.user.isGM,
    })),
  };
}

function viewOfFigure(thread: Thread, figure: Figure, editable: boolean): object {
  const row = thread.report.rows.find(({ rating, hits }) => figure === rating || figure === hits);
  const label = localize(
    row
      ? phrase("SR6.Figure.ofRoll", { name: nameOf(thread, row.party), roll: row.label, figure: figure.label })
      : figure.label,
  );
  return {
    label,
    total: figure.total,
    breakdown: figure.parts.length > 1 && knows(thread, figure.party) && figure,
    input: editable && { ...numberField(figure.field, "", figure.total, "pool"), label },
  };
}

function mainButton(thread: Thread, prompts: Prompt[]): object | undefined {
  const [first] = prompts;
  if (!first) return undefined;
  const name = nameOf(thread, first.party);
  const alone = prompts.every(({ party }) => party === first.party);
  const label = first.repeat
    ? phrase("SR6.Card.rollAgain")
    : alone
      ? phrase("SR6.Card.resolveFor", { name })
      : phrase("SR6.Card.resolveAll", { count: new Set(prompts.map(({ party }) => party)).size });
  return { label, prompts: prompts.map(({ id }) => id).join(" ") };
}

/** One line for each party, with the roll that is due from them and the ways to make it. */
function viewOfPrompts(thread: Thread, prompts: Prompt[]): object[] {
  return [...Map.groupBy(prompts, ({ party }) => party)].flatMap(([party, own]) => {
    const due = own.find(({ optional }) => !optional);
    const mayAnswer = mayAct(thread, party);
    const { uuid = null, name = "" } = thread.party(party) ?? {};
    const key = uuid && !actorAt(uuid) ? "SR6.Card.gone" : "SR6.Card.waiting";
    if (!due && !mayAnswer) return [];
    return {
      id: due?.id,
      label: due ? phrase(key, { name, test: due.test.label }) : name,
      mayAnswer,
      extras: own.filter(({ optional }) => optional).map(({ id, test }) => ({ id, label: test.label })),
      reactions: due?.test.reactions?.map(({ id }) => ({ id, label: reactionLabel(id) })),
    };
  });
}

function viewOfPending(thread: Thread, lurkers: Party[]): object | undefined {
  const holders = unsettled(thread).filter((holder) => !lurkers.some(({ uuid }) => uuid === holder.uuid));
  if (holders.length === 0) return undefined;
  const names = game.i18n.getListFormatter().format(holders.map((holder) => localize(thread.nameOf(holder))));
  return { label: phrase("SR6.Card.pending", { names }), mine: holders.some(({ isOwner }) => isOwner) };
}

export function viewOfCard(thread: Thread, unfolded: ReadonlySet<string>): object {
  const { declaration, exchange } = thread;
  const lurkers = lurkersIn(declaration);
  const report = without(lurkers, thread.report);
  const closed = closure(thread);
  const isOpen = !closed && exchange?.isLive === true;
  const prompts = isOpen ? exchange.prompts().filter(({ party }) => !lurkers.some(({ id }) => id === party)) : [];
  const mayUndo = !closed && !report.undone && mayAct(thread, declaration.actor.id);
  const figures = figuresOf(report);
  return {
    label: declaration.label,
    img: declaration.img ?? declaration.actor.img,
    details: declaration.details,
    undone: report.undone,
    verdicts: report.verdicts,
    consequences: report.consequences
      .filter(({ label }) => label)
      .map(({ label, change }) => ({
        label,
        kind: change.type === "damage" ? `${change.type} ${change.track}` : change.type,
      })),
    rows: report.rows.map((row) => viewOfRow(thread, row, isOpen, unfolded)),
    notes: [...report.notes, ...(closed ? [closed] : []), ...(exchange ? [] : [phrase("SR6.Card.otherRules")])],
    refusals: exchange?.awaitsWaiver && declaration.refusals,
    mayWaive: exchange?.awaitsWaiver && !closed && game.user.isGM,
    prompts: viewOfPrompts(thread, prompts),
    roster: report.roster,
    editsRoster: isOpen && exchange.isOpenEnded && game.user.isGM,
    mayRetarget: !closed && mayRetarget(thread) && mayAct(thread, declaration.actor.id),
    main: mainButton(
      thread,
      prompts.filter((prompt) => thread.awaitsUser(prompt)),
    ),
    pending: viewOfPending(thread, lurkers),
    arithmetic: figures.length > 0 && {
      unfolded: unfolded.has(ARITHMETIC),
      figures:
        unfolded.has(ARITHMETIC) && figures.map((figure) => viewOfFigure(thread, figure, isOpen && game.user.isGM)),
    },
    mayUndo,
    mayRetry: mayUndo && mayRetry(thread),
  };
}
