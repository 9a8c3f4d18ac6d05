// Whom a card goes to.

import { ExchangeData } from "../../data/messages";
import type { Visibility } from "../../foundry/compat";
import { actorAt, actorUuidOf, documentAt } from "../../foundry/documents";
import type { Consequence } from "../../rules/changes/consequence";
import { victimsOf } from "../../rules/combat/victim";
import { holdsSecret } from "../../rules/core/text";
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

/** A roll mode, or `quiet` for what goes to the GM because of what it is, and not because its author wants it so. */
export type ChosenVisibility = Visibility | "quiet";

export interface Audience {
  visibility: Visibility;
  /** The ids of its readers, where they are not simply those of its visibility. */
  whisper?: string[];
  /** Some player does not know whom it is about, and so must not even learn that it was posted. */
  isOffStage: boolean;
}

/** What only its author could see, nobody else could answer or apply. */
function needsGM(declaration: Declaration, { consequences }: Report): boolean {
  const isBeyondUser = ({ uuid, change }: Consequence): boolean =>
    change.type === "summon" || documentAt(uuid)?.isOwner === false;
  return (
    declaration.refusals.length > 0 ||
    participantRefsOf(declaration).some((party) => !mayActFor(game.user, party)) ||
    consequences.some(isBeyondUser)
  );
}

/** Whether no player's character takes part in it, or gains or loses by it. */
export function isAmongNpcs(declaration: Declaration): boolean {
  const isTouched = declaration.costs.some(({ uuid }) => actorAt(actorUuidOf(uuid))?.hasPlayerOwner);
  return !isTouched && !participantRefsOf(declaration).some(isPlayerOwned);
}

/** Those who oppose it or can be harmed by it. */
function respondingTargets(declaration: Declaration): Target[] {
  return declaration.targets.filter(({ id, opposition }) => victimsOf(declaration).has(id) || opposition);
}

/** A blast lists everyone near it, and tells nothing to those whom it misses. */
function isMissed({ id }: ParticipantRef, { involved }: Report): boolean {
  return id.startsWith(BYSTANDER_PREFIX) && !involved.some(({ party }) => party === id);
}

function whisperTo(parties: ParticipantRef[], isAlsoTold: (user: User.Implementation) => boolean): string[] {
  const owns = (user: User.Implementation): boolean =>
    !user.isGM && parties.some(({ owners }) => owners.includes(user.id ?? ""));
  return game.users.filter((user) => owns(user) || isAlsoTold(user)).map(({ id }) => id);
}

/** A public roll is narrowed to those who may know of it, or must answer it. A private one stays private. */
export function audienceOf({ declaration }: Exchange, report: Report, chosen: ChosenVisibility): Audience {
  const { actor, helpers, targets } = declaration;
  const discreet = declaration.discreet === true || (chosen === "quiet" && game.user.isGM);
  // With nobody acting, it is about those whom it befalls.
  const subjects = actor.uuid || targets.length === 0 ? [actor] : targets;
  const isOffStage = subjects.every(({ name }) => holdsSecret(name));
  if (chosen === "self" && !game.user.isGM && needsGM(declaration, report)) return { visibility: "gm", isOffStage };

  const asked = respondingTargets(declaration).filter((target) => !isMissed(target, report));
  const isNarrowed = chosen === "public" ? isOffStage || discreet : chosen === "quiet" && discreet;
  if (!isNarrowed) return { visibility: chosen === "quiet" ? "gm" : chosen, isOffStage };

  // One who is only looked at, or searched for, is not told of it.
  const isConcerned = (target: Target): boolean =>
    report.prompts.some(({ party }) => party === target.id && !party.startsWith(BYSTANDER_PREFIX)) ||
    (!discreet && report.consequences.some(({ uuid, secret }) => !secret && belongsToParticipant(uuid, target)));
  // A gift or a patch changes someone who is no party to the card.
  const changed = report.consequences.flatMap(
    (one) => (one.label && isPublicConsequence(one) && actorAt(actorUuidOf(one.uuid))) || [],
  );
  const isTold = (user: User.Implementation): boolean =>
    user.isGM ||
    (!discreet &&
      (subjects.some(({ name }) => mayReadName(name, user)) ||
        changed.some((one) => one.testUserPermission(user, "OWNER"))));
  const whisper = whisperTo([actor, ...helpers, ...asked, ...targets.filter(isConcerned)], isTold);
  return { visibility: "gm", whisper, isOffStage };
}

/** A narrowed card also goes to a player whom it has come to ask for a roll, as when the GM adds them to a blast. */
export async function widenAudience(root: ChatMessage.Implementation, exchange: Exchange): Promise<void> {
  const { whisper, system } = root;
  const { declaration } = exchange;
  if (!game.user.isGM || whisper.length === 0 || !(system instanceof ExchangeData && system.narrowed)) return;
  const due = exchange.prompts().map(({ party }) => party);
  const asked = respondingTargets(declaration).filter(({ id }) => due.includes(id));
  const wider = whisperTo(asked, ({ id }) => whisper.includes(id));
  if (wider.some((id) => !whisper.includes(id))) await root.update({ whisper: wider });
}
