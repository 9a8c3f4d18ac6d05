// Builds the template data of an exchange's card, as the current user may see it.

import type { CardChanges } from "../../data/outbox";
import { actorAt } from "../../foundry/documents";
import { localize, localizeKey } from "../../foundry/localize";
import { mayRetarget, mayRetry, openFollowUps } from "../../play/actions/follow-ups";
import { liveActors } from "../../play/actions/live-actors";
import { isParticipantDeleted, mayActFor } from "../../play/actions/participants";
import { cardChangesOf } from "../../play/cards/card-changes";
import type { CardState } from "../../play/cards/card-state";
import { mayCommit, unsettledDocuments } from "../../play/commit/affected-documents";
import { nameLookupFor, whyTooLate, whyUndoLocked } from "../../play/commit/locks";
import { whyRequestLapsed } from "../../play/commit/spending";
import { disclosedCard, type DisclosedCard } from "../../play/secrets/card-secrets";
import { mayReadName } from "../../play/secrets/knowledge";
import { players } from "../../play/secrets/on-stage";
import { reactionLabel } from "../../rules/character/test";
import { captioned, holdsSecret, phrase, type Text } from "../../rules/core/text";
import {
  editableNumbersOf,
  type EditableNumber,
  type Report,
  type RollRow,
  type ShownPrompt,
} from "../../rules/exchange/report";
import { inRulesetWording } from "../../rules/exchange/ruleset";
import { RULESETS } from "../../rules/rulesets";
import { isOneOf, keysOf } from "../../rules/util/lists";
import { numberField, type Field } from "../common/fields";
import { viewOfOffer, type OfferView } from "../common/odds";
import { formatUserNames, stageFacts } from "../common/stage-view";
import type { Breakdown, Maybe } from "../common/templates";

interface RollView extends Omit<RollRow, "glitch" | "dice"> {
  name: Text;
  breakdown: Maybe<Breakdown>;
  count: Maybe<Text>;
  glitch: Maybe<string>;
  dice: (RollRow["dice"][number] & { note: string })[];
  edge: Maybe<{ points: number; unfolded: boolean }>;
  offers: (OfferView & { spend: string; waivable: boolean })[];
}

interface NumberView {
  label: string;
  total: number;
  breakdown: Maybe<Breakdown>;
  input: Maybe<Field>;
}

interface PromptView {
  id?: string;
  label: Text;
  mayAnswer?: boolean;
  extras?: ShownPrompt[];
  options?: Text;
  reactions?: { id: string; label: Text }[];
}

type Permissions = Record<"mayWaive" | "editsRoster" | "mayRetarget" | "mayUndo" | "mayRetry", boolean>;

interface CardView extends Permissions, Pick<Report, "undone" | "verdicts" | "notes" | "roster"> {
  label: Text;
  img: Maybe<string>;
  details: Text[];
  offStage: Maybe<{ label: Text; mayReveal: boolean }>;
  consequences: { label: Maybe<Text>; kind: string }[];
  rows: RollView[];
  /** Why the card can no longer be changed. */
  closed: Text | undefined;
  refusals: Maybe<Text[]>;
  prompts: PromptView[];
  main: Maybe<{ label: Text; prompts: string; asks: Maybe<boolean> }>;
  pending: Maybe<{ label: Text; mine: boolean }>;
  arithmetic: Maybe<{ unfolded: boolean; figures: Maybe<NumberView[]> }>;
  sequels: { action: string; label: Text }[];
}

declare module "../common/templates" {
  interface TemplateContexts {
    card: CardView | { placeholder: string };
  }
}

function inRulesetTerms({ declaration: { ruleset } }: CardState, text: Text): Text {
  return isOneOf(keysOf(RULESETS), ruleset) ? inRulesetWording(RULESETS[ruleset], text) : text;
}

function nameOf(state: CardState, id: string): Text {
  return state.party(id)?.name ?? "";
}

function mayAct(state: CardState, id: string): boolean {
  const party = state.party(id);
  return party !== undefined && mayActFor(game.user, party);
}

function mayInspectParty(state: CardState, id: string): boolean {
  const party = state.party(id);
  return party !== undefined && liveActors.mayKnow(party);
}

function viewOfRow(state: CardState, { rows }: Report, row: RollRow, unfolded: ReadonlySet<string>): RollView {
  const party = state.party(row.party);
  const character = party && state.isLive && mayAct(state, row.party) ? liveActors.characterOf(party) : null;
  const resolution = character && state.exchange?.resolution;
  const all = resolution && unfolded.has(row.id) ? resolution.offers(row, liveActors) : [];
  const open = all.filter(({ spend: { on = row.id } }) => rows.some(({ id }) => id === on));
  const late = open.length > 0 && whyTooLate(state, row.party);
  const noteOn = (face?: number): string => (face === undefined ? "" : localizeKey("SR6.Card.was", { face }));
  const offers = open.map((offer) => (late ? { ...offer, refusals: [late, ...offer.refusals] } : offer));
  return {
    ...row,
    name: nameOf(state, row.party),
    breakdown: mayInspectParty(state, row.party) && row.rating,
    count: row.hits && phrase("SR6.Verdict.hits", { count: row.hits.total }),
    glitch: row.glitch !== "none" && `SR6.Glitch.${row.glitch}`,
    dice: row.dice.map((die) => ({ ...die, note: noteOn(die.was) })),
    edge: character && row.takesEdge && { points: character.edge.value, unfolded: unfolded.has(row.id) },
    offers: offers.map((offer) => ({
      ...viewOfOffer(offer, offer.spend.on !== offer.spend.roll),
      spend: JSON.stringify(offer.spend),
      waivable: offer.refusals.length > 0 && game.user.isGM,
    })),
  };
}

function viewOfFigure(state: CardState, { rows }: Report, figure: EditableNumber, editable: boolean): NumberView {
  const row = rows.find(({ rating, hits }) => figure === rating || figure === hits);
  const [name, what] = [row ? nameOf(state, row.party) : "", figure.label];
  // The roll of an unseen participant has no label.
  const ofRoll = row?.label && phrase("SR6.Figure.ofRoll", { name, roll: row.label, figure: what });
  const label = localize(ofRoll || (row ? captioned(name, what) : what));
  return {
    label,
    total: figure.total,
    breakdown: figure.parts.length > 1 && mayInspectParty(state, figure.party) && figure,
    input: editable && { ...numberField(figure.field, "", figure.total, figure.isMoney ? "money" : "pool"), label },
  };
}

function mainButton(state: CardState, open: ShownPrompt[]): CardView["main"] {
  const prompts = open.filter((prompt) => state.awaitsUser(prompt));
  const [first] = prompts;
  if (!first) return undefined;
  const name = nameOf(state, first.party);
  const isLost = isParticipantDeleted({ uuid: state.party(first.party)?.uuid ?? null });
  const count = new Set(prompts.map(({ party }) => party)).size;
  const forOne = phrase(isLost ? "SR6.Card.goOn" : "SR6.Card.resolveFor", { name });
  const resolve = count === 1 ? forOne : phrase("SR6.Card.resolveAll", { count });
  const label = inRulesetTerms(state, first.repeat ? phrase("SR6.Card.rollAgain") : resolve);
  const ids = prompts.map(({ id }) => id);
  return { label, prompts: ids.join(" "), asks: first.asks && !isLost && ids.length === 1 };
}

/** One line for each participant, with the roll that they have to make and the buttons to make it. */
function viewOfPrompts(state: CardState, prompts: ShownPrompt[]): PromptView[] {
  return [...Map.groupBy(prompts, ({ party }) => party)].flatMap(([party, own]) => {
    const due = own.find(({ optional }) => !optional);
    const { uuid = null, name = "" } = state.party(party) ?? {};
    const mayAnswer = mayAct(state, party) && !isParticipantDeleted({ uuid });
    const key = isParticipantDeleted({ uuid }) ? "SR6.Card.gone" : "SR6.Card.waiting";
    if (!due && !mayAnswer) return [];
    return {
      id: due?.id,
      label: due ? phrase(key, { name, test: due.label }) : name,
      mayAnswer,
      extras: own.filter(({ optional }) => optional),
      options: inRulesetTerms(state, phrase("SR6.Card.options")),
      reactions: due?.reactions?.map((id) => ({ id, label: reactionLabel(id) })),
    };
  });
}

function viewOfPending(state: CardState, changes: CardChanges, { isTold }: DisclosedCard): CardView["pending"] {
  const unsettled = unsettledDocuments(changes).filter((one) => isTold(one.document.uuid));
  const names = new Set(unsettled.flatMap((one) => nameLookupFor(state)(one.document.uuid) ?? []).map(localize));
  if (names.size === 0) return undefined;
  const label = phrase("SR6.Card.pending", { names: game.i18n.getListFormatter().format(names) });
  return { label, mine: unsettled.some((one) => mayCommit(one)) };
}

/** A note that tells the GM which players cannot see who acted on this card, and offers to bring that actor on stage. */
function viewOfOffStage(state: CardState): CardView["offStage"] {
  const { actor } = state.declaration;
  const acting = game.user.isGM && holdsSecret(actor.name) && actorAt(actor.uuid);
  if (!acting) return undefined;
  const { isOn, mayReveal } = stageFacts(acting);
  const readers = players().filter((player) => state.isShownTo(player) && mayReadName(actor.name, player));
  const names = formatUserNames(readers);
  return { label: phrase(`SR6.Stage.${names ? "cardForSome" : isOn ? "cardUnseen" : "card"}`, { names }), mayReveal };
}

/** The classes that style a change's line. */
function kindOf(change: Report["consequences"][number]["change"]): string {
  if (change.type === "damage") return `damage ${change.track}`;
  return change.type === "count" ? "counted" : change.type;
}

/** `unfolded` holds the ids of the expanded sections: "arithmetic", and a roll's id for its Edge. */
export function viewOfCard(state: CardState, unfolded: ReadonlySet<string>): CardView {
  const { declaration, isLive, isOfOtherRules } = state;
  const known = disclosedCard(state);
  const { report } = known;
  const changes = cardChangesOf(state);
  const prompts = isLive ? report.prompts : [];
  const isOwn = !report.undone && mayAct(state, declaration.actor.id);
  const closed = isOwn ? whyUndoLocked(state, changes) : undefined;
  const lapsed = isOwn ? whyRequestLapsed(state) : undefined;
  const mayUndo = isOwn && (!closed || game.user.isGM);
  const forGM = isLive && known.awaitsGM ? [{ label: phrase("SR6.Card.waitingForGM") }] : [];
  const figures = editableNumbersOf(report);
  const showsFigures = unfolded.has("arithmetic");
  return {
    label: known.label,
    img: known.img,
    details: known.details,
    undone: report.undone,
    verdicts: report.verdicts,
    roster: report.roster,
    offStage: viewOfOffStage(state),
    consequences: report.consequences.flatMap(({ label, change }) => (label ? { label, kind: kindOf(change) } : [])),
    rows: report.rows.map((row) => viewOfRow(state, report, row, unfolded)),
    notes: [...report.notes, ...(isOfOtherRules ? [phrase("SR6.Card.otherRules")] : [])],
    closed: closed ?? lapsed,
    refusals: report.awaitsWaiver && known.refusals,
    mayWaive: report.awaitsWaiver && !lapsed && game.user.isGM,
    prompts: [...viewOfPrompts(state, prompts), ...forGM],
    editsRoster: isLive && report.isOpenEnded && game.user.isGM,
    mayRetarget: mayUndo && mayRetarget(state),
    main: mainButton(state, prompts),
    pending: viewOfPending(state, changes, known),
    arithmetic: figures.length > 0 && {
      unfolded: showsFigures,
      figures: showsFigures && figures.map((figure) => viewOfFigure(state, report, figure, isLive && game.user.isGM)),
    },
    sequels: openFollowUps(state).filter(({ party }) => mayAct(state, party)),
    mayUndo,
    mayRetry: isOwn && mayRetry(state),
  };
}
