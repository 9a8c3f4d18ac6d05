// What one user is shown of an exchange.

import type { Holder } from "../../data/tallies";
import { actorAt } from "../../foundry/documents";
import { localize } from "../../foundry/localize";
import { closure } from "../../play/closure";
import { mayRetarget, mayRetry, openSequels } from "../../play/invitations";
import { mayActFor, present } from "../../play/participants";
import { unsettled } from "../../play/shares";
import type { Thread } from "../../play/thread";
import { reactionLabel } from "../../rules/character/test";
import type { Party } from "../../rules/exchange/declaration";
import { figuresOf, type Figure, type Row, type ShownPrompt } from "../../rules/exchange/report";
import { inWordsOf } from "../../rules/exchange/ruleset";
import { isOneOf, keysOf } from "../../rules/lists";
import { RULESETS } from "../../rules/rulesets";
import { phrase, type Text } from "../../rules/text";
import { numberField } from "../fields";
import { viewOfOffer } from "../odds";
import { lurkersIn, without } from "./lurkers";

/** The fold that holds the arithmetic. Each roll's Edge is another, by the roll's id. */
const ARITHMETIC = "arithmetic";

function worded({ declaration: { ruleset } }: Thread, text: Text): Text {
  return isOneOf(keysOf(RULESETS), ruleset) ? inWordsOf(RULESETS[ruleset], text) : text;
}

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
    edge: character && row.takesEdge && { points: character.edge.value, unfolded: unfolded.has(row.id) },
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

function mainButton(thread: Thread, prompts: ShownPrompt[]): object | undefined {
  const [first] = prompts;
  if (!first) return undefined;
  const name = nameOf(thread, first.party);
  const alone = prompts.every(({ party }) => party === first.party);
  const label = first.repeat
    ? phrase("SR6.Card.rollAgain")
    : alone
      ? phrase("SR6.Card.resolveFor", { name })
      : phrase("SR6.Card.resolveAll", { count: new Set(prompts.map(({ party }) => party)).size });
  const ids = prompts.map(({ id }) => id);
  return { label: worded(thread, label), prompts: ids.join(" "), asks: first.asks && ids.length === 1 };
}

/** One line for each party, with the roll that is due from them and the ways to make it. */
function viewOfPrompts(thread: Thread, prompts: ShownPrompt[]): object[] {
  return [...Map.groupBy(prompts, ({ party }) => party)].flatMap(([party, own]) => {
    const due = own.find(({ optional }) => !optional);
    const mayAnswer = mayAct(thread, party);
    const { uuid = null, name = "" } = thread.party(party) ?? {};
    const key = uuid && !actorAt(uuid) ? "SR6.Card.gone" : "SR6.Card.waiting";
    if (!due && !mayAnswer) return [];
    return {
      id: due?.id,
      label: due ? phrase(key, { name, test: due.label }) : name,
      mayAnswer,
      extras: own.filter(({ optional }) => optional),
      options: worded(thread, phrase("SR6.Card.options")),
      reactions: due?.reactions?.map((id) => ({ id, label: reactionLabel(id) })),
    };
  });
}

function viewOfPending(thread: Thread, lurkers: Party[]): object | undefined {
  const secret = game.user.isGM ? [] : thread.report.consequences.filter(({ secret: isSecret }) => isSecret);
  const isKnown = ({ uuid, isOwner }: Holder): boolean =>
    isOwner || ![...lurkers, ...secret].some((one) => one.uuid === uuid);
  const shares = unsettled(thread).filter(({ holder }) => isKnown(holder));
  if (shares.length === 0) return undefined;
  const holders = new Set(shares.map(({ holder }) => holder));
  const names = game.i18n.getListFormatter().format([...holders].map((holder) => localize(thread.nameOf(holder))));
  return { label: phrase("SR6.Card.pending", { names }), mine: shares.some(({ isUsers }) => isUsers) };
}

export function viewOfCard(thread: Thread, unfolded: ReadonlySet<string>): object {
  const { declaration, isLive, isOfOtherRules } = thread;
  const lurkers = lurkersIn(declaration);
  const report = without(lurkers, thread.report);
  const closed = closure(thread);
  const isOpen = !closed && isLive;
  const prompts = isOpen ? report.prompts.filter(({ party }) => !lurkers.some(({ id }) => id === party)) : [];
  const mayUndo = !closed && !report.undone && mayAct(thread, declaration.actor.id);
  const figures = figuresOf(report);
  return {
    label: declaration.label,
    img: declaration.img ?? declaration.actor.img,
    details: declaration.details,
    undone: report.undone,
    verdicts: report.verdicts,
    consequences: report.consequences
      .filter(({ label, secret }) => label && (game.user.isGM || !secret))
      .map(({ label, change }) => ({
        label,
        kind:
          change.type === "damage"
            ? `${change.type} ${change.track}`
            : change.type === "count"
              ? "counted"
              : change.type,
      })),
    rows: report.rows.map((row) => viewOfRow(thread, row, isOpen, unfolded)),
    notes: [...report.notes, ...(isOfOtherRules ? [phrase("SR6.Card.otherRules")] : [])],
    closed,
    refusals: report.awaitsWaiver && declaration.refusals,
    mayWaive: report.awaitsWaiver && !closed && game.user.isGM,
    prompts: viewOfPrompts(thread, prompts),
    roster: report.roster,
    editsRoster: isOpen && report.isOpenEnded && game.user.isGM,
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
    sequels: mayUndo && openSequels(thread),
    mayUndo,
    mayRetry: mayUndo && mayRetry(thread),
  };
}
