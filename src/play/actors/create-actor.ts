// Creates and deletes the actors that cards bring: spirits, sprites, IC and vehicles. Only a GM can.

import { worldActorsWith } from "../../data/actors/actor-index";
import { SummonedData } from "../../data/actors/summoned";
import { actorSource, updatePaths } from "../../foundry/casts";
import { isActor, loadDocument } from "../../foundry/documents";
import { SYSTEM_ID } from "../../foundry/system";
import { phrase, refusal } from "../../rules/core/text";
import { registerChange, type ChangeOf } from "../commit/change-handlers";
import { builtOnMessage, laterUseOf, lockMessage } from "../commit/lock-reasons";
import { deleteUnlessDeleted, updateUnlessDeleted } from "../commit/races";
import { shownActor } from "../secrets/knowledge";
import { linkedTokensOf } from "../secrets/on-stage";

const DEPARTED = `flags.${SYSTEM_ID}.departed`;

/** How a card creates an actor of one type. */
interface CreatedActorType {
  /** Creates a copy of `template` with this id, for `master`. */
  create(master: SR6Actor, id: string, template: SR6Actor, change: ChangeOf<"summon">): Promise<void>;
  /** A string that shows whether the actor has changed since it was created, which locks its card. */
  fingerprint(actor: SR6Actor): string | undefined;
  /** Undoes whatever `create` did besides the actor, its tokens and its combatants. */
  revert?(actor: SR6Actor): Promise<void>;
}

const createdTypes = new Map<string, CreatedActorType>();

export function registerCreatedActor(type: string, created: CreatedActorType): void {
  createdTypes.set(type, created);
}

function fingerprintOf(actor: SR6Actor | undefined): string | undefined {
  return actor && createdTypes.get(actor.type)?.fingerprint(actor);
}

async function createActor(master: SR6Actor, id: string, change: ChangeOf<"summon">): Promise<void> {
  const standing = game.actors.get(id);
  if (standing) return Object.keys(change.data).length > 0 ? updatePaths(standing, { system: change.data }) : undefined;
  const template = await loadDocument(change.model);
  const created = isActor(template) && createdTypes.get(template.type);
  if (!created) throw refusal("SR6.Cannot.noSpiritTypes");
  return created.create(master, id, template, change);
}

registerChange("summon", {
  on: ["Actor"],
  async apply(change, { document, id }) {
    await createActor(document, id, change);
    return { replaced: fingerprintOf(game.actors.get(id)) };
  },
  async revert(_change, { id }, _replaced, successor) {
    // A spirit whose services only go up or down is kept, and not created again.
    const made = successor?.type === "summon" ? undefined : game.actors.get(id);
    if (!made) return;
    await createdTypes.get(made.type)?.revert?.(made);
    await deleteCreatedActor(made);
  },
  exists: ({ id }) => game.actors.has(id),
  whyAltered(_change, { card, id, entry: { replaced } }) {
    const made = game.actors.get(id);
    if (!made) return phrase("SR6.Lock.madeIsGone");
    const later = laterUseOf(made, card);
    if (later) return builtOnMessage(later, shownActor(made)?.name);
    return replaced && replaced !== fingerprintOf(made) ? lockMessage("changed", shownActor(made)?.name) : undefined;
  },
});

/** Creates an actor with the id that its data gives. A module can stop that, and Foundry then says nothing. */
export async function createWithId(data: { name: unknown }): Promise<SR6Actor> {
  const made = await Actor.implementation.create(actorSource(data), { keepId: true });
  if (!made) throw refusal("SR6.Refusal.notMade", { name: String(data.name) });
  return made;
}

/** The ownership for what `master` creates. A player who may only look at an NPC or a host is not shown what it creates. */
export function inheritedOwnership(master: SR6Actor): SR6Actor["ownership"] {
  return master.hasPlayerOwner ? master.ownership : { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
}

export async function deleteCreatedActor(made: SR6Actor): Promise<void> {
  // Delete the combatants first. Foundry would delete them with the token, but from each tab of a GM who has two.
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.filter(({ actor }) => actor === made));
  for (const document of [...combatants, ...(made.isToken ? [] : linkedTokensOf(made)), made])
    await deleteUnlessDeleted(document);
}

/** Hides a departed spirit's or sprite's tokens, or shows them on undo. To allow undo, it is deleted only once time moves on. */
export async function syncDepartedTokens(actor: SR6Actor): Promise<void> {
  const { system }: { system: unknown } = actor;
  if (!(system instanceof SummonedData)) return;
  const hidden = system.hasLeft;
  for (const token of linkedTokensOf(actor)) {
    const isDue = hidden ? !token.hidden : foundry.utils.getProperty(token, DEPARTED) === true;
    if (isDue) await updateUnlessDeleted(token, { hidden, [DEPARTED]: hidden });
  }
}

/** The summoned actors that have left, or whose time is up. */
export function expiredSummons(now: number): SR6Actor[] {
  return worldActorsWith("summoned").filter(({ system }) => system instanceof SummonedData && system.isDone(now));
}
