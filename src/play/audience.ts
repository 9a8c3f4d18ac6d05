// Whom a card goes to.

import type { Visibility } from "../foundry/compat";
import { documentAt } from "../foundry/documents";
import { victimsOf } from "../rules/combat/victim";
import type { Consequence } from "../rules/exchange/consequence";
import { BYSTANDER, partiesOf, type Declaration, type Party, type Target } from "../rules/exchange/declaration";
import type { Exchange } from "../rules/exchange/exchange";
import type { Report } from "../rules/exchange/report";
import { holdsSecret } from "../rules/text";
import { isOf } from "./card-secrets";
import { mayRead } from "./knowledge";
import { isPlayers, mayActFor } from "./participants";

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
    partiesOf(declaration).some((party) => !mayActFor(game.user, party)) ||
    consequences.some(isBeyondUser)
  );
}

/** Those who oppose it or can be harmed by it. A blind roll is a secret test, so only an attack is answered. */
function answering(declaration: Declaration, chosen: Visibility): Target[] {
  return declaration.targets.filter(
    ({ id, opposition, ratings }) => victimsOf(declaration).has(id) || (chosen === "blind" ? ratings : opposition),
  );
}

/** Whether the GM means it to be private, though a player has to answer it. It then comes to them from someone unseen. */
export function isAnsweredInPrivate(declaration: Declaration, chosen: Visibility): boolean {
  const isPrivate = game.user.isGM && chosen !== "public" && declaration.actor.uuid !== null;
  return isPrivate && answering(declaration, chosen).some(isPlayers);
}

/** A blast lists everyone near it, and tells nothing to those whom it misses. */
function isMissed({ id }: Party, { involved }: Report): boolean {
  return id.startsWith(BYSTANDER) && !involved.some(({ party }) => party === id);
}

function whisperTo(parties: Party[], isAlsoTold: (user: User.Implementation) => boolean): string[] {
  const owns = (user: User.Implementation): boolean =>
    !user.isGM && parties.some(({ owners }) => owners.includes(user.id ?? ""));
  return game.users.filter((user) => owns(user) || isAlsoTold(user)).map(({ id }) => id);
}

/** `chosen` is the roll mode. It is only ever narrowed, but for those who must answer the card. */
export function audienceOf({ declaration }: Exchange, report: Report, chosen: Visibility): Audience {
  const { actor, helpers, targets, discreet } = declaration;
  // With nobody acting, it is about those whom it befalls.
  const subjects = actor.uuid || targets.length === 0 ? [actor] : targets;
  const isOffStage = subjects.every(({ name }) => holdsSecret(name));
  if (chosen === "self" && !game.user.isGM && needsGM(declaration, report)) return { visibility: "gm", isOffStage };

  const asked = answering(declaration, chosen).filter((target) => !isMissed(target, report));
  if (isAnsweredInPrivate(declaration, chosen)) {
    const whisper = whisperTo(asked, (user) => (chosen === "self" ? user === game.user : user.isGM));
    return { visibility: "gm", whisper, isOffStage };
  }
  const isNarrowed = chosen === "public" ? isOffStage || discreet : chosen === "gm" && discreet;
  if (!isNarrowed) return { visibility: chosen, isOffStage };

  // One who is only looked at, or searched for, is not told of it.
  const isConcerned = (target: Target): boolean =>
    report.prompts.some(({ party }) => party === target.id && !party.startsWith(BYSTANDER)) ||
    (!discreet && report.consequences.some(({ uuid, secret }) => !secret && isOf(uuid, target)));
  const isTold = (user: User.Implementation): boolean =>
    user.isGM || (!discreet && subjects.some(({ name }) => mayRead(name, user)));
  const whisper = whisperTo([actor, ...helpers, ...asked, ...targets.filter(isConcerned)], isTold);
  return { visibility: "gm", whisper, isOffStage };
}

/** The card of someone unseen also goes to a player whom it has come to ask for a roll, as when the GM adds them to a blast. */
export async function widenAudience(root: ChatMessage.Implementation, exchange: Exchange): Promise<void> {
  const { whisper, blind } = root;
  const { declaration } = exchange;
  if (!game.user.isGM || blind || whisper.length === 0 || !holdsSecret(declaration.actor.name)) return;
  const due = exchange.prompts().map(({ party }) => party);
  const asked = answering(declaration, "public").filter(({ id }) => due.includes(id));
  const wider = whisperTo(asked, ({ id }) => whisper.includes(id));
  if (wider.some((id) => !whisper.includes(id))) await root.update({ whisper: wider });
}
