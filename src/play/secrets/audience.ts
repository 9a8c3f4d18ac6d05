// Decides which users a card is sent to.

import { ExchangeData } from "../../data/messages";
import type { Visibility } from "../../foundry/compat";
import { actorAt, actorUuidOf, documentAt } from "../../foundry/documents";
import type { Consequence } from "../../rules/changes/consequence";
import { holdsSecret } from "../../rules/core/text";
import { victimsOf } from "../../rules/damage/victim";
import {
  belongsToParticipant,
  BYSTANDER_PREFIX,
  participantRefsOf,
  type Declaration,
  type ParticipantRef,
  type Target,
} from "../../rules/exchange/declaration";
import type { Exchange } from "../../rules/exchange/exchange";
import type { Report } from "../../rules/exchange/report";
import { isPublicConsequence } from "../../rules/exchange/stored-result";
import { isPlayerOwned, mayActFor } from "../actions/participants";
import { mayReadName } from "./knowledge";

/** A roll mode, or `quiet` for a card that goes to the GM because of the kind of action, and not by its author's choice. */
export type ChosenVisibility = Visibility | "quiet";

interface Audience {
  visibility: Visibility;
  /** The ids of the users who get the card, if the roll mode alone does not decide them. */
  whisper?: string[];
  /** True if some player does not know of the card's subject, and so must not even learn that it was posted. */
  isOffStage: boolean;
}

/** Whether the card needs someone else to waive, answer or apply something, which nobody could do if only its author saw it. */
function needsGM(declaration: Declaration, { consequences }: Report): boolean {
  const isBeyondUser = ({ uuid, change }: Consequence): boolean =>
    change.type === "summon" || documentAt(uuid)?.isOwner === false;
  const hasOthers = participantRefsOf(declaration).some((party) => !mayActFor(game.user, party));
  return declaration.refusals.length > 0 || hasOthers || consequences.some(isBeyondUser);
}

/** Whether no player's character takes part in the action, or gains or loses by it. */
export function isAmongNpcs(declaration: Declaration): boolean {
  const isTouched = declaration.costs.some(({ uuid }) => actorAt(actorUuidOf(uuid))?.hasPlayerOwner);
  return !isTouched && !participantRefsOf(declaration).some(isPlayerOwned);
}

/** The targets who oppose the action or can be harmed by it. */
function respondingTargets(declaration: Declaration): Target[] {
  return declaration.targets.filter(({ id, opposition }) => victimsOf(declaration).has(id) || opposition);
}

function whisperTo(parties: ParticipantRef[], isAlsoTold: (user: User) => boolean): string[] {
  const owns = (user: User): boolean => !user.isGM && parties.some(({ owners }) => owners.includes(user.id ?? ""));
  return game.users.filter((user) => owns(user) || isAlsoTold(user)).map(({ id }) => id);
}

/** Works out who gets a card. A public roll is narrowed to those who may know of it or must answer. A private one stays so. */
export function audienceOf({ declaration }: Exchange, report: Report, chosen: ChosenVisibility): Audience {
  const { actor, helpers, targets } = declaration;
  const discreet = declaration.discreet === true || (chosen === "quiet" && game.user.isGM);
  // If nobody acts, the card is about its targets.
  const subjects = actor.uuid || targets.length === 0 ? [actor] : targets;
  const isOffStage = subjects.every(({ name }) => holdsSecret(name));
  if (chosen === "self" && !game.user.isGM && needsGM(declaration, report)) return { visibility: "gm", isOffStage };

  const isNarrowed = chosen === "public" ? isOffStage || discreet : chosen === "quiet" && discreet;
  if (!isNarrowed) return { visibility: chosen === "quiet" ? "gm" : chosen, isOffStage };

  // A blast lists everyone near it, but the bystanders whom it misses are not told of it.
  const asked = respondingTargets(declaration).filter(
    ({ id }) => !id.startsWith(BYSTANDER_PREFIX) || report.involved.some(({ party }) => party === id),
  );
  // A target who is only looked at or searched for is not told.
  const isConcerned = (target: Target): boolean =>
    report.prompts.some(({ party }) => party === target.id && !party.startsWith(BYSTANDER_PREFIX)) ||
    (!discreet && report.consequences.some(({ uuid, secret }) => !secret && belongsToParticipant(uuid, target)));
  // A gift or a patch can change an actor who is not a participant on the card.
  const announced = report.consequences.filter((one) => one.label && isPublicConsequence(one));
  const changed = announced.flatMap(({ uuid }) => actorAt(actorUuidOf(uuid)) ?? []);
  const knows = (user: User): boolean =>
    subjects.some(({ name }) => mayReadName(name, user)) ||
    changed.some((one) => one.testUserPermission(user, "OWNER"));
  const isTold = (user: User): boolean => user.isGM || (!discreet && knows(user));
  const whisper = whisperTo([actor, ...helpers, ...asked, ...targets.filter(isConcerned)], isTold);
  return { visibility: "gm", whisper, isOffStage };
}

/** Adds a player to a narrowed card's whisper once it needs their roll, as when the GM adds their character to a blast. */
export async function widenAudience(root: SR6Message, exchange: Exchange): Promise<void> {
  const { whisper, system } = root;
  const { declaration } = exchange;
  if (!game.user.isGM || whisper.length === 0 || !(system instanceof ExchangeData && system.narrowed)) return;
  const due = exchange.prompts().map(({ party }) => party);
  const asked = respondingTargets(declaration).filter(({ id }) => due.includes(id));
  const wider = whisperTo(asked, ({ id }) => whisper.includes(id));
  if (wider.some((id) => !whisper.includes(id))) await root.update({ whisper: wider });
}
