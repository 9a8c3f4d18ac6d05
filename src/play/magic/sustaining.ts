// Ends sustained spells when no card does: a status is removed by hand, a caster passes out, or someone is deleted. A
// sustained spell is a status on its caster, and linked statuses on its subjects, which cards normally keep in step.

import { actorsWith } from "../../data/actors/actor-index";
import { CONDITION_FLAG, conditionsOn, StoredCondition } from "../../data/actors/statuses";
import { sustainedBy } from "../../data/magic/magic-state";
import type { CardChanges } from "../../data/outbox";
import { actorAt, isActiveGM } from "../../foundry/documents";
import { tryOrNotify } from "../../foundry/localize";
import { dropSpellAction } from "../../rules/magic/spells/sustaining";
import { performUnlessDeleted } from "../actions/perform";
import { allRecordedChanges } from "../cards/card-changes";
import { mayCommit, unsettledDocuments } from "../commit/affected-documents";
import { enqueueOnce } from "../commit/queue";
import { isResponsibleFor, onceAcrossTabs } from "../commit/tab-lock";
import { readAt } from "../read-at";
import { isDeletedByCard, isOutOfAction, removeHeldStatuses } from "../statuses/apply-statuses";
import { allMapAreas, deleteMapAreas } from "../statuses/map-areas";
import { isWorldOpen } from "../world-open";

/** Whether a card that casts, alters or ends a spell has yet to be applied to its caster, or to what this user may change. */
function isChanging(sustainer: string, link: string): boolean {
  const isAbout = ({ card, consequences, former }: CardChanges): boolean =>
    card.id === link || [...consequences, ...former].some(({ change }) => "link" in change && change.link === link);
  const unsettled = allRecordedChanges().filter(isAbout).flatMap(unsettledDocuments);
  return unsettled.some((affected) => affected.document.uuid === sustainer || mayCommit(affected));
}

function hasEnded(sustainer: string, link: string): boolean {
  const caster = actorAt(sustainer);
  const held = sustainedBy(caster).find((one) => one.link === link);
  if (isChanging(sustainer, link)) return false;
  if (!caster || !held || (isOutOfAction(caster) && !held.quickened)) return true;
  return !held.map && held.subjects.length > 0 && held.subjects.every(({ uuid }) => !actorAt(uuid));
}

/** A caster who passes out drops each spell on a card, which tells the table and can be undone. */
async function dropAll(caster: SR6Actor): Promise<void> {
  const spells = sustainedBy(caster).filter(({ quickened, link }) => !quickened && !isChanging(caster.uuid, link));
  for (const { link: spell } of spells)
    await onceAcrossTabs(`drop-${spell}`, () =>
      tryOrNotify(() => performUnlessDeleted(caster, dropSpellAction, { options: { spell }, visibility: "public" })),
    );
}

async function sweep(): Promise<void> {
  const everyone = actorsWith("sustained").filter(isResponsibleFor);
  for (const caster of everyone.filter(isOutOfAction)) await dropAll(caster);
  const isOver = ({ link, sustainer }: { link?: string; sustainer?: string }): boolean =>
    !!link && !!sustainer && hasEnded(sustainer, link);
  const areas = isActiveGM() ? allMapAreas().filter(isOver) : [];
  const stale = everyone
    .map((actor) => ({ actor, held: conditionsOn(actor).filter((one) => isOver({ sustainer: actor.uuid, ...one })) }))
    .filter(({ held }) => held.length > 0);
  for (const { actor, held } of stale)
    await onceAcrossTabs(`sweep-${held[0]?.effect.id ?? ""}`, () => removeHeldStatuses(actor, held, true));
  if (areas.length > 0) await onceAcrossTabs(`sweep-${areas[0]?.document.id ?? ""}`, () => deleteMapAreas(areas));
}

export function sweepSpells(): void {
  if (isWorldOpen()) enqueueOnce("spells", sweep);
}

export function onEffectDeleted(effect: ActiveEffect.Implementation, options: object): void {
  if (readAt(StoredCondition, effect, CONDITION_FLAG)?.sustained && !isDeletedByCard(options)) sweepSpells();
}

export function sweepEndedSpellsOn(actor: SR6Actor): void {
  if (conditionsOn(actor).some(({ link, sustainer = actor.uuid }) => link && hasEnded(sustainer, link))) sweepSpells();
}
