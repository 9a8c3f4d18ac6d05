// Whom a new card goes to.

import type { Visibility } from "../foundry/compat";
import { documentAt } from "../foundry/documents";
import type { Consequence } from "../rules/exchange/consequence";
import { BYSTANDER, partiesOf, type Declaration, type Target } from "../rules/exchange/declaration";
import type { Exchange } from "../rules/exchange/exchange";
import type { Report } from "../rules/exchange/report";
import { holdsSecret } from "../rules/text";
import { mayRead } from "./knowledge";
import { mayActFor } from "./participants";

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

/** `chosen` is the roll mode. It is only ever narrowed, but for those who must answer the card. */
export function audienceOf({ declaration }: Exchange, report: Report, chosen: Visibility): Audience {
  const { actor, targets, discreet } = declaration;
  // With nobody acting, it is about those whom it befalls.
  const subjects = actor.uuid || targets.length === 0 ? [actor] : targets;
  const isTold = (user: User.Implementation): boolean => subjects.some(({ name }) => mayRead(name, user));
  const isOffStage = subjects.every(({ name }) => holdsSecret(name));
  if (chosen === "self" && !game.user.isGM && needsGM(declaration, report)) return { visibility: "gm", isOffStage };
  const isNarrowed = chosen === "public" ? isOffStage || discreet : chosen === "gm" && discreet;
  if (!isNarrowed) return { visibility: chosen, isOffStage };

  // A blast lists everyone near it, and a search those who hide from it. Neither tells them anything.
  const isMissed = (id: string): boolean =>
    id.startsWith(BYSTANDER) && !report.involved.some(({ party }) => party === id);
  const isReached = ({ id, opposition }: Target): boolean => !!opposition || (!discreet && !isMissed(id));
  const onIt = [actor, ...declaration.helpers, ...targets.filter(isReached)];
  const reads = (user: User.Implementation): boolean =>
    user.isGM || onIt.some(({ owners }) => owners.includes(user.id ?? "")) || (!discreet && isTold(user));
  return { visibility: "gm", whisper: game.users.filter(reads).map(({ id }) => id), isOffStage };
}
