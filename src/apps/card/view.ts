// What one user is shown of an exchange.

import type { CardChanges } from "../../data/outbox";
import { actorAt } from "../../foundry/documents";
import { localize } from "../../foundry/localize";
import { mayRetarget, mayRetry, openSequels } from "../../play/actions/follow-ups";
import { isGone, mayActFor, present } from "../../play/actions/participants";
import { changesOf } from "../../play/cards/card-changes";
import type { Thread } from "../../play/cards/card-state";
import { namesOn, whyNotUndone, whyTooLate } from "../../play/commit/locks";
import { mayCommit, unsettled } from "../../play/commit/pending-changes";
import { whyLapsed } from "../../play/commit/spending";
import { disclosed, type Disclosed } from "../../play/secrets/card-secrets";
import { mayRead } from "../../play/secrets/knowledge";
import { players } from "../../play/secrets/on-stage";
import { reactionLabel } from "../../rules/character/test";
import { holdsSecret, phrase, type Text } from "../../rules/core/text";
import { figuresOf, type Figure, type Report, type Row, type ShownPrompt } from "../../rules/exchange/report";
import { inWordsOf } from "../../rules/exchange/ruleset";
import { RULESETS } from "../../rules/rulesets";
import { PRICE_FIELD } from "../../rules/social/legwork";
import { isOneOf, keysOf } from "../../rules/util/lists";
import { numberField } from "../common/fields";
import { viewOfOffer } from "../common/odds";
import { namesOf, stageFacts } from "../common/stage-view";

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

function mayInspectParty(thread: Thread, id: string): boolean {
  const party = thread.party(id);
  return party !== undefined && present.mayKnow(party);
}

function viewOfRow(thread: Thread, { rows }: Report, row: Row, isOpen: boolean, unfolded: ReadonlySet<string>): object {
  const party = thread.party(row.party);
  const character = party && isOpen && mayAct(thread, row.party) ? present.characterOf(party) : null;
  const resolution = character && thread.exchange?.resolution;
  const all = resolution && unfolded.has(row.id) ? resolution.offers(row, present) : [];
  const open = all.filter(({ spend: { on = row.id } }) => rows.some(({ id }) => id === on));
  const late = open.length > 0 && whyTooLate(thread, row.party);
  const offers = open.map((offer) => (late ? { ...offer, refusals: [late, ...offer.refusals] } : offer));
  return {
    ...row,
    name: nameOf(thread, row.party),
    breakdown: mayInspectParty(thread, row.party) && row.rating,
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

/** The roll of someone unseen has no name. */
function ofRoll(name: Text, roll: Text, figure: Text): Text {
  return roll ? phrase("SR6.Figure.ofRoll", { name, roll, figure }) : phrase("SR6.Sheet.named", { name, what: figure });
}

function viewOfFigure(thread: Thread, { rows }: Report, figure: Figure, editable: boolean): object {
  const row = rows.find(({ rating, hits }) => figure === rating || figure === hits);
  const label = localize(row ? ofRoll(nameOf(thread, row.party), row.label, figure.label) : figure.label);
  return {
    label,
    total: figure.total,
    breakdown: figure.parts.length > 1 && mayInspectParty(thread, figure.party) && figure,
    input: editable && {
      ...numberField(figure.field, "", figure.total, figure.field === PRICE_FIELD ? "money" : "pool"),
      label,
    },
  };
}

function mainButton(thread: Thread, prompts: ShownPrompt[]): object | undefined {
  const [first] = prompts;
  if (!first) return undefined;
  const name = nameOf(thread, first.party);
  const isLost = isGone({ uuid: thread.party(first.party)?.uuid ?? null });
  const alone = prompts.every(({ party }) => party === first.party);
  const label = first.repeat
    ? phrase("SR6.Card.rollAgain")
    : alone
      ? phrase(isLost ? "SR6.Card.goOn" : "SR6.Card.resolveFor", { name })
      : phrase("SR6.Card.resolveAll", { count: new Set(prompts.map(({ party }) => party)).size });
  const ids = prompts.map(({ id }) => id);
  return { label: worded(thread, label), prompts: ids.join(" "), asks: first.asks && !isLost && ids.length === 1 };
}

/** One line for each party, with the roll that is due from them and the ways to make it. */
function viewOfPrompts(thread: Thread, prompts: ShownPrompt[]): object[] {
  return [...Map.groupBy(prompts, ({ party }) => party)].flatMap(([party, own]) => {
    const due = own.find(({ optional }) => !optional);
    const { uuid = null, name = "" } = thread.party(party) ?? {};
    const mayAnswer = mayAct(thread, party) && !isGone({ uuid });
    const key = isGone({ uuid }) ? "SR6.Card.gone" : "SR6.Card.waiting";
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

function viewOfPending(thread: Thread, changes: CardChanges, { isTold }: Disclosed): object | undefined {
  const shares = unsettled(changes).filter(({ holder }) => isTold(holder.uuid));
  const names = new Set(shares.flatMap(({ holder }) => namesOn(thread)(holder.uuid) ?? []).map(localize));
  if (names.size === 0) return undefined;
  const label = phrase("SR6.Card.pending", { names: game.i18n.getListFormatter().format(names) });
  return { label, mine: shares.some((share) => mayCommit(share)) };
}

/** Tells the GM who could not see whose card it is. Whoever acted can be brought on stage for them. */
function viewOfOffStage(thread: Thread): object | undefined {
  const { actor } = thread.declaration;
  const acting = game.user.isGM && holdsSecret(actor.name) && actorAt(actor.uuid);
  if (!acting) return undefined;
  const { isOn, mayReveal } = stageFacts(acting);
  const names = namesOf(players().filter((player) => thread.isShownTo(player) && mayRead(actor.name, player)));
  return { label: phrase(`SR6.Stage.${names ? "cardForSome" : isOn ? "cardUnseen" : "card"}`, { names }), mayReveal };
}

export function viewOfCard(
  thread: Thread,
  unfolded: ReadonlySet<string>,
): { closed: Text | undefined } & Record<string, unknown> {
  const { declaration, isLive, isOfOtherRules } = thread;
  const known = disclosed(thread);
  const { report } = known;
  const changes = changesOf(thread);
  const prompts = isLive ? report.prompts : [];
  const isOwn = !report.undone && mayAct(thread, declaration.actor.id);
  const closed = isOwn ? whyNotUndone(thread, changes) : undefined;
  const lapsed = isOwn ? whyLapsed(thread) : undefined;
  const mayUndo = isOwn && (!closed || game.user.isGM);
  const figures = figuresOf(report);
  return {
    label: known.label,
    img: known.img,
    details: known.details,
    offStage: viewOfOffStage(thread),
    undone: report.undone,
    verdicts: report.verdicts,
    consequences: report.consequences
      .filter(({ label }) => label)
      .map(({ label, change }) => ({
        label,
        kind:
          change.type === "damage"
            ? `${change.type} ${change.track}`
            : change.type === "count"
              ? "counted"
              : change.type,
      })),
    rows: report.rows.map((row) => viewOfRow(thread, report, row, isLive, unfolded)),
    notes: [...report.notes, ...(isOfOtherRules ? [phrase("SR6.Card.otherRules")] : [])],
    closed: closed ?? lapsed,
    refusals: report.awaitsWaiver && known.refusals,
    mayWaive: report.awaitsWaiver && !lapsed && game.user.isGM,
    prompts: [
      ...viewOfPrompts(thread, prompts),
      ...(isLive && known.awaitsGM ? [{ label: phrase("SR6.Card.waitingForGM") }] : []),
    ],
    roster: report.roster,
    editsRoster: isLive && report.isOpenEnded && game.user.isGM,
    mayRetarget: mayUndo && mayRetarget(thread),
    main: mainButton(
      thread,
      prompts.filter((prompt) => thread.awaitsUser(prompt)),
    ),
    pending: viewOfPending(thread, changes, known),
    arithmetic: figures.length > 0 && {
      unfolded: unfolded.has(ARITHMETIC),
      figures:
        unfolded.has(ARITHMETIC) &&
        figures.map((figure) => viewOfFigure(thread, report, figure, isLive && game.user.isGM)),
    },
    sequels: openSequels(thread).filter(({ party }) => mayAct(thread, party)),
    mayUndo,
    mayRetry: isOwn && mayRetry(thread),
  };
}
