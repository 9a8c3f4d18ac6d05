// Initiative is not an exchange: it is Foundry's own number on a combatant, kept in step with its actor.

import { readTally } from "../../data/tallies";
import { SR6Roll } from "../../dice/roll";
import {
  applyVisibility,
  chosenVisibility,
  visibilityIn,
  visibilityOption,
  type Visibility,
} from "../../foundry/compat";
import { localize } from "../../foundry/localize";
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
import { addUp } from "../../rules/util/lists";
import { characterOf } from "../actions/participants";
import { readAt } from "../read-at";
import { groupIdOf, initiativeGroupOf, isAbleToAct } from "./groups";
import { tieBreakUpdates, turnEntriesOf } from "./turn-order";

type Combat = Combat.Implementation;
type Combatant = Combatant.Implementation;

function storedInitiativeOf(combatant: Combatant): Initiative | undefined {
  return readAt(Initiative, combatant, `flags.${SYSTEM_ID}.initiative`);
}

/**
 * A group's current initiative base and dice: the best among the members who can still act. This is the only place that
 * reads them from an actor.
 */
function initiativeBasisOf(
  combat: Combat,
  group: Combatant[],
  rolled?: Initiative,
): { base: number; dice: number; halved: boolean } | undefined {
  const able = group.filter(isAbleToAct);
  // Initiative that one member buys with Edge counts for the whole group.
  const actors = [...new Set(group.flatMap(({ actor }) => actor ?? []))];
  const bought = addUp(actors.map((actor) => initiativeBoughtIn(readTally(actor, "rounds"), combat.id ?? "")));
  const each = (able.length > 0 ? able : group).flatMap(({ actor }) => {
    const character = characterOf(actor);
    if (!character) return [];
    const base = initiativeBase(character, bought, currentLiveInitiative());
    const dice = initiativeDice(character, rolled, currentLiveInitiative());
    return [{ base, dice, halved: isInitiativeHalved(character) }];
  });
  const mean = ({ base, dice, halved }: (typeof each)[number]): number => (base + 3.5 * dice) / (halved ? 2 : 1);
  return each.toSorted((a, b) => mean(b) - mean(a))[0];
}

async function storeScores(
  combat: Combat,
  scores: { group: Combatant[]; score: number; initiative: Initiative }[],
  others: { _id: string }[] = [],
): Promise<void> {
  const scored = scores.flatMap(({ group, score, initiative }) => {
    const flags: object = { [SYSTEM_ID]: { initiative } };
    return group.filter(({ isOwner }) => isOwner).map(({ id }) => ({ _id: id ?? "", initiative: score, flags }));
  });
  const updates = [...scored, ...others.filter(({ _id }) => !scored.some((update) => update._id === _id))];
  if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", updates);
}

/**
 * Only the rolls of the runners and their spirits, sprites and drones are posted. An NPC's roll would show its base and
 * dice, and even a whispered roll tells everyone that someone hidden is there.
 */
function isPosted({ actor, hidden, token }: Combatant): boolean {
  return !!actor?.hasPlayerOwner && actor.type !== "npc" && !hidden && !token?.hidden;
}

async function postInitiativeRoll(
  { name }: Combatant,
  roll: SR6Roll,
  initiative: Initiative,
  visibility: Visibility,
): Promise<void> {
  const key = initiative.halved ? "SR6.Sheet.halvedInitiative" : "SR6.Target.initiative";
  const flavor = foundry.utils.escapeHTML(localize(phrase(key, { score: initiativeScoreOf(initiative) })));
  const data = { speaker: { alias: name }, flavor, rolls: [roll], flags: { core: { initiativeRoll: true } } };
  applyVisibility(data, visibility);
  await ChatMessage.implementation.create(data, visibilityOption(visibility));
}

/** The faces of this many initiative dice, under a ruleset that does not roll them. */
function fixedInitiativeDice(count: number): number[] | undefined {
  const { initiativeDie } = currentRuleset();
  return initiativeDie === undefined ? undefined : Array<number>(count).fill(initiativeDie);
}

export async function rollInitiative(combat: Combat, ids: string[], messageOptions: object = {}): Promise<void> {
  const visibility = visibilityIn(messageOptions) ?? chosenVisibility();
  const units = new Map(
    ids
      .flatMap((id) => combat.combatants.get(id) ?? [])
      .filter(({ isOwner }) => isOwner)
      .map((one) => [groupIdOf(one.token) || one.id, one]),
  );
  const rolled = [];
  for (const combatant of units.values()) {
    const group = initiativeGroupOf(combatant);
    const { base = 0, dice = 1, halved } = initiativeBasisOf(combat, group) ?? {};
    const fixed = fixedInitiativeDice(dice);
    const roll = fixed
      ? undefined
      : await new SR6Roll(`${dice}d6 ${base < 0 ? "-" : "+"} ${Math.abs(base)}`).evaluate({
          allowInteractive: visibility !== "blind",
        });
    const initiative = { base, dice: fixed ?? roll?.faces ?? [], halved };
    rolled.push({ combatant, roll, group, initiative, score: initiativeScoreOf(initiative) });
  }
  await storeScores(combat, rolled);
  for (const { combatant, roll, initiative } of rolled)
    if (roll && isPosted(combatant)) await postInitiativeRoll(combatant, roll, initiative, visibility);
}

/**
 * Adjusts the scores to changes in the actors: a die gained is rolled, and a die lost takes off its roll. A hand edit is
 * kept.
 */
export async function syncInitiative(combat: Combat): Promise<void> {
  const scores = [];
  const seen = new Set<Combatant>();
  // The best score comes first, so a group formed since the roll takes that score.
  for (const { combatant } of turnEntriesOf(combat).sort((a, b) => compareRanks(a.rank, b.rank))) {
    if (combatant.initiative === null || seen.has(combatant)) continue;
    const group = initiativeGroupOf(combatant);
    const stored = storedInitiativeOf(combatant);
    const now = initiativeBasisOf(combat, group, stored);
    for (const member of group) seen.add(member);
    if (!now) continue;
    // The dice behind a typed-in score are unknown, so they count as 0.
    const rolled = stored ?? { ...now, dice: Array<number>(now.dice).fill(0) };
    const more = now.dice - rolled.dice.length;
    const gained = more > 0 ? (fixedInitiativeDice(more) ?? (await SR6Roll.pool(more, true)).faces) : [];
    const initiative = { ...now, dice: [...rolled.dice, ...gained].slice(0, now.dice) };
    const score = combatant.initiative + initiativeScoreOf(initiative) - initiativeScoreOf(rolled);
    if (JSON.stringify(initiative) !== JSON.stringify(stored) || group.some((member) => member.initiative !== score)) {
      scores.push({ group, score, initiative });
    }
  }
  await storeScores(combat, scores, tieBreakUpdates(combat));
}
