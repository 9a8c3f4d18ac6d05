// A sustained spell is a status on its caster, and linked ones on its subjects. A card keeps them in step. This sees to
// what no card does: a status that is taken off by hand, a caster who passes out, and anyone who is deleted.

import * as v from "valibot";
import { actorsWith } from "../../data/actors/actor-index";
import { CONDITION_FLAG, conditionsOn, StoredCondition } from "../../data/actors/statuses";
import { sustainedBy } from "../../data/magic/magic-state";
import type { CardChanges } from "../../data/outbox";
import { actorAt, isActiveGM } from "../../foundry/documents";
import { attempt } from "../../foundry/localize";
import { drop } from "../../rules/magic/spells/sustaining";
import { performUnlessDeleted } from "../actions/perform";
import { everyRecorded } from "../cards/card-changes";
import { clear, lingeringAnywhere } from "../combat/map-areas";
import { mayCommit, unsettled } from "../commit/pending-changes";
import { enqueue } from "../commit/queue";
import { once } from "../commit/tab-lock";
import { isOpen } from "../migrations/open";
import { isByCard, remove } from "../statuses/apply-statuses";

type Actor = Actor.Implementation;

/** The active GM looks after everyone. With none, each actor falls to the first of its owners who is here. */
export function looksAfter(actor: Actor): boolean {
  if (game.users.activeGM) return isActiveGM();
  return game.users.find((user) => user.active && actor.testUserPermission(user, "OWNER"))?.id === game.user.id;
}

export function isOut({ statuses }: Actor): boolean {
  return ["unconscious", "dead", "departed", "crashed"].some((status) => statuses.has(status));
}

/** Whether a card that casts, alters or ends a spell has yet to reach its caster, or anyone whom this user looks after. */
function isChanging(sustainer: string, link: string): boolean {
  const isAbout = ({ card, consequences, former }: CardChanges): boolean =>
    card.id === link || [...consequences, ...former].some(({ change }) => "link" in change && change.link === link);
  const shares = everyRecorded().filter(isAbout).flatMap(unsettled);
  return shares.some((share) => share.holder.uuid === sustainer || mayCommit(share));
}

function hasEnded(sustainer: string, link: string): boolean {
  const caster = actorAt(sustainer);
  const held = sustainedBy(caster).find((one) => one.link === link);
  if (isChanging(sustainer, link)) return false;
  if (!caster || !held || (isOut(caster) && !held.quickened)) return true;
  return !held.map && held.subjects.length > 0 && held.subjects.every(({ uuid }) => !actorAt(uuid));
}

/** A caster who passes out drops each spell on a card, which tells the table and can be undone. */
async function dropAll(caster: Actor): Promise<void> {
  const spells = sustainedBy(caster).filter(({ quickened, link }) => !quickened && !isChanging(caster.uuid, link));
  for (const { link: spell } of spells)
    await once(`drop-${spell}`, () =>
      attempt(() => performUnlessDeleted(caster, drop, { options: { spell }, visibility: "public" })),
    );
}

async function sweep(): Promise<void> {
  const everyone = actorsWith("sustained").filter(looksAfter);
  for (const caster of everyone.filter(isOut)) await dropAll(caster);
  const isOver = ({ link, sustainer }: { link?: string; sustainer?: string }): boolean =>
    !!link && !!sustainer && hasEnded(sustainer, link);
  const areas = isActiveGM() ? lingeringAnywhere().filter(isOver) : [];
  const stale = everyone
    .map((actor) => ({ actor, held: conditionsOn(actor).filter((one) => isOver({ sustainer: actor.uuid, ...one })) }))
    .filter(({ held }) => held.length > 0);
  for (const { actor, held } of stale) await once(`sweep-${held[0]?.effect.id ?? ""}`, () => remove(actor, held, true));
  if (areas.length > 0) await once(`sweep-${areas[0]?.document.id ?? ""}`, () => clear(areas));
}

let isSweepDue = false;

/** A hundred deleted tokens have it done once. */
export function sweepSpells(): void {
  if (isSweepDue || !isOpen()) return;
  isSweepDue = true;
  enqueue(() => {
    isSweepDue = false;
    return sweep();
  });
}

export function onEffectDeleted(effect: ActiveEffect.Implementation, options: object): void {
  const condition = foundry.utils.getProperty(effect, CONDITION_FLAG);
  if (v.is(StoredCondition, condition) && condition.sustained && !isByCard(options)) sweepSpells();
}

export function followSpells(actor: Actor): void {
  if (conditionsOn(actor).some(({ link, sustainer = actor.uuid }) => link && hasEnded(sustainer, link))) sweepSpells();
}
