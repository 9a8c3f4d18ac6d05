// Initiative is not an exchange: it is Foundry's own number on a combatant, kept in step with its actor.

import { maxBy, sumBy, uniq } from "es-toolkit";
import { readTally } from "../../data/tallies";
import { SR6Roll } from "../../dice/roll";
import { applyVisibility, chosenVisibility, visibilityIn, visibilityOption } from "../../foundry/compat";
import { localizeHTML } from "../../foundry/localize";
import { currentLiveInitiative, currentRuleset } from "../../foundry/settings";
import { SYSTEM_ID } from "../../foundry/system";
import { initiativeBoughtIn } from "../../rules/actions/action-economy";
import { phrase } from "../../rules/core/text";
import {
  Initiative,
  initiativeBase,
  initiativeDice,
  initiativeScoreOf,
  isInitiativeHalved,
} from "../../rules/turns/initiative";
import { compareRanks } from "../../rules/turns/turn-order";
import { characterOf } from "../actions/participants";
import { readAt } from "../read-at";
import { groupIdOf, initiativeGroupOf, isAbleToAct } from "./groups";
import { tieBreakUpdates, turnEntriesOf } from "./turn-order";

/** An initiative before it is rolled: `dice` is the number of dice. */
type InitiativeBasis = Omit<Initiative, "dice"> & { dice: number };

/** A group's current base and dice: the best among the members who can still act. Nothing else reads them from an actor. */
function initiativeBasisOf(combat: SR6Combat, group: SR6Combatant[], rolled?: Initiative): InitiativeBasis | undefined {
  const able = group.filter(isAbleToAct);
  // Initiative that one member buys with Edge counts for the whole group.
  const actors = uniq(group.flatMap(({ actor }) => actor ?? []));
  const bought = sumBy(actors, (actor) => initiativeBoughtIn(readTally(actor, "rounds"), combat.id ?? ""));
  const characters = (able.length > 0 ? able : group).flatMap(({ actor }) => characterOf(actor) ?? []);
  const each = characters.map((character) => ({
    base: initiativeBase(character, bought, currentLiveInitiative()),
    dice: initiativeDice(character, rolled, currentLiveInitiative()),
    halved: isInitiativeHalved(character),
  }));
  return maxBy(each, ({ base, dice, halved }) => (base + 3.5 * dice) / (halved ? 2 : 1));
}

/** The updates that give a group's members their score. */
function scoreUpdates(group: SR6Combatant[], initiative: Initiative, score: number): { _id: string }[] {
  const flags: object = { [SYSTEM_ID]: { initiative } };
  return group.filter(({ isOwner }) => isOwner).map(({ id }) => ({ _id: id ?? "", initiative: score, flags }));
}

/**
 * Only the rolls of the runners and their spirits, sprites and drones are posted. An NPC's roll would show its base and
 * dice, and even a whispered roll tells everyone that someone hidden is there.
 */
function isPosted({ actor, hidden, token }: SR6Combatant): boolean {
  return !!actor?.hasPlayerOwner && actor.type !== "npc" && !hidden && !token?.hidden;
}

function flavorOf(initiative: Initiative): string {
  const key = initiative.halved ? "SR6.Sheet.halvedInitiative" : "SR6.Target.initiative";
  return localizeHTML(phrase(key, { score: initiativeScoreOf(initiative) }));
}

/** The faces of this many initiative dice, under a ruleset that does not roll them. */
function fixedInitiativeDice(count: number): number[] | undefined {
  const { initiativeDie } = currentRuleset();
  return initiativeDie === undefined ? undefined : Array<number>(count).fill(initiativeDie);
}

export async function rollInitiative(combat: SR6Combat, ids: string[], messageOptions: object = {}): Promise<void> {
  const visibility = visibilityIn(messageOptions) ?? chosenVisibility();
  const owned = ids.flatMap((id) => combat.combatants.get(id) ?? []).filter(({ isOwner }) => isOwner);
  const units = new Map(owned.map((one) => [groupIdOf(one.token) || one.id, one]));
  const updates = [];
  const rolled = [];
  for (const combatant of units.values()) {
    const group = initiativeGroupOf(combatant);
    const { base = 0, dice = 1, halved } = initiativeBasisOf(combat, group) ?? {};
    const fixed = fixedInitiativeDice(dice);
    const formula = `${dice}d6 ${base < 0 ? "-" : "+"} ${Math.abs(base)}`;
    const roll = fixed ? undefined : await new SR6Roll(formula).evaluate({ allowInteractive: visibility !== "blind" });
    const initiative = { base, dice: fixed ?? roll?.faces ?? [], halved };
    updates.push(...scoreUpdates(group, initiative, initiativeScoreOf(initiative)));
    if (roll) rolled.push({ combatant, roll, initiative });
  }
  if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", updates);
  for (const { combatant, roll, initiative } of rolled) {
    if (!isPosted(combatant)) continue;
    const flags = { core: { initiativeRoll: true } };
    const data = { speaker: { alias: combatant.name }, flavor: flavorOf(initiative), rolls: [roll], flags };
    applyVisibility(data, visibility);
    await ChatMessage.implementation.create(data, visibilityOption(visibility));
  }
}

/** Adjusts the scores to changes in the actors: a die gained is rolled, and one lost is taken off. A hand edit is kept. */
export async function syncInitiative(combat: SR6Combat): Promise<void> {
  const scored: { _id: string }[] = [];
  const seen = new Set<SR6Combatant>();
  // The best score comes first, so a group formed since the roll takes that score.
  for (const { combatant } of turnEntriesOf(combat).sort((a, b) => compareRanks(a.rank, b.rank))) {
    if (combatant.initiative === null || seen.has(combatant)) continue;
    const group = initiativeGroupOf(combatant);
    const stored = readAt(Initiative, combatant, `flags.${SYSTEM_ID}.initiative`);
    const now = initiativeBasisOf(combat, group, stored);
    for (const member of group) seen.add(member);
    if (!now) continue;
    // The dice behind a typed-in score are unknown, so they count as 0.
    const rolled = stored ?? { ...now, dice: Array<number>(now.dice).fill(0) };
    const more = now.dice - rolled.dice.length;
    const gained = more > 0 ? (fixedInitiativeDice(more) ?? (await SR6Roll.pool(more, true)).faces) : [];
    const initiative = { ...now, dice: [...rolled.dice, ...gained].slice(0, now.dice) };
    const score = combatant.initiative + initiativeScoreOf(initiative) - initiativeScoreOf(rolled);
    if (JSON.stringify(initiative) !== JSON.stringify(stored) || group.some((member) => member.initiative !== score))
      scored.push(...scoreUpdates(group, initiative, score));
  }
  const updates = [...scored, ...tieBreakUpdates(combat).filter(({ _id }) => !scored.some((one) => one._id === _id))];
  if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", updates);
}
