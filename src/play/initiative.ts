// Initiative is not an exchange: it is Foundry's own number on a combatant, kept in step with its actor.

import * as v from "valibot";
import { readTally } from "../data/tallies";
import { SR6Roll } from "../dice/roll";
import { visibilityOption } from "../foundry/compat";
import { localize } from "../foundry/localize";
import { currentReadings, currentRuleset } from "../foundry/settings";
import { SYSTEM_ID } from "../foundry/system";
import { breakTie, Initiative, initiativeBase, initiativeDice, isHalved, scoreOf } from "../rules/combat/initiative";
import { initiativeBoughtIn } from "../rules/exchange/round";
import { phrase } from "../rules/text";
import { groupIdOf, isAble } from "./groups";
import { characterOf } from "./participants";

type Combat = Combat.Implementation;
type Combatant = Combatant.Implementation;

/** Those who share one initiative with a combatant, itself included. */
export function unitOf(combatant: Combatant): Combatant[] {
  const id = groupIdOf(combatant.token);
  return (id && combatant.parent.combatants.filter(({ token }) => groupIdOf(token) === id)) || [combatant];
}

function rolledBy(combatant: Combatant): Initiative | undefined {
  const stored = foundry.utils.getProperty(combatant, `flags.${SYSTEM_ID}.initiative`);
  return v.is(Initiative, stored) ? stored : undefined;
}

/** What a unit's score is made of now: the best of those who can still act. This is the one place that asks an actor. */
function standingOf(
  combat: Combat,
  unit: Combatant[],
  rolled?: Initiative,
): { base: number; dice: number; halved: boolean } | undefined {
  const able = unit.filter(({ token }) => token && isAble(token));
  const each = (able.length > 0 ? able : unit).flatMap(({ actor }) => {
    const character = characterOf(actor);
    if (!actor || !character) return [];
    const bought = initiativeBoughtIn(readTally(actor, "rounds"), combat.id ?? "");
    return [
      {
        base: initiativeBase(character, bought, currentReadings()),
        dice: initiativeDice(character, rolled, currentReadings()),
        halved: isHalved(character),
      },
    ];
  });
  const mean = ({ base, dice, halved }: (typeof each)[number]): number => (base + 3.5 * dice) / (halved ? 2 : 1);
  return each.toSorted((a, b) => mean(b) - mean(a))[0];
}

async function store(
  combat: Combat,
  scores: { unit: Combatant[]; score: number; initiative: Initiative }[],
): Promise<void> {
  const updates = scores.flatMap(({ unit, score, initiative }) => {
    const flags: object = { [SYSTEM_ID]: { initiative } };
    return unit.filter(({ isOwner }) => isOwner).map(({ id }) => ({ _id: id ?? "", initiative: score, flags }));
  });
  if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", updates);
}

/** Only the players' rolls are posted: even a whispered one would tell everyone that a hidden foe is there. */
async function announce({ actor, name }: Combatant, roll: SR6Roll, initiative: Initiative): Promise<void> {
  const key = initiative.halved ? "SR6.Sheet.halvedInitiative" : "SR6.Target.initiative";
  const flavor = foundry.utils.escapeHTML(localize(phrase(key, { score: scoreOf(initiative) })));
  if (actor?.hasPlayerOwner)
    await ChatMessage.implementation.create(
      { speaker: { alias: name }, flavor, rolls: [roll] },
      visibilityOption("public"),
    );
}

/** The faces of this many initiative dice, under a ruleset that does not roll them. */
function unrolled(count: number): number[] | undefined {
  const { initiativeDie } = currentRuleset();
  return initiativeDie === undefined ? undefined : Array<number>(count).fill(initiativeDie);
}

export async function rollInitiative(combat: Combat, ids: string[]): Promise<void> {
  const units = new Map(
    ids
      .flatMap((id) => combat.combatants.get(id) ?? [])
      .filter(({ isOwner }) => isOwner)
      .map((one) => [groupIdOf(one.token) || one.id, one]),
  );
  const rolled = [];
  for (const combatant of units.values()) {
    const unit = unitOf(combatant);
    const { base = 0, dice = 1, halved } = standingOf(combat, unit) ?? {};
    const fixed = unrolled(dice);
    const roll = fixed
      ? undefined
      : await new SR6Roll(`${dice}d6 ${base < 0 ? "-" : "+"} ${Math.abs(base)}`).evaluate();
    const initiative = { base, dice: fixed ?? roll?.faces ?? [], halved };
    rolled.push({ combatant, roll, unit, initiative, score: scoreOf(initiative) });
  }
  await store(combat, rolled);
  for (const { combatant, roll, initiative } of rolled) if (roll) await announce(combatant, roll, initiative);
}

/** Moves scores by what has changed: a die gained is rolled, and a die lost takes off its roll. A hand edit is kept. */
export async function followInitiative(combat: Combat): Promise<void> {
  const scores = [];
  const seen = new Set<Combatant>();
  // The best comes first, and so speaks for a group that has been made since the roll.
  for (const combatant of combat.combatants.contents.sort(turnOrder)) {
    if (combatant.initiative === null || seen.has(combatant)) continue;
    const unit = unitOf(combatant);
    const stored = rolledBy(combatant);
    const now = standingOf(combat, unit, stored);
    for (const member of unit) seen.add(member);
    if (!now) continue;
    // A score that was typed in has dice that nobody saw.
    const rolled = stored ?? { ...now, dice: Array<number>(now.dice).fill(0) };
    const more = now.dice - rolled.dice.length;
    const gained = more > 0 ? (unrolled(more) ?? (await SR6Roll.pool(more, true)).faces) : [];
    const initiative = { ...now, dice: [...rolled.dice, ...gained].slice(0, now.dice) };
    const score = combatant.initiative + scoreOf(initiative) - scoreOf(rolled);
    if (JSON.stringify(initiative) !== JSON.stringify(stored) || unit.some((member) => member.initiative !== score)) {
      scores.push({ unit, score, initiative });
    }
  }
  await store(combat, scores);
}

/** High to low. A group stays together, and ids, which are random, stand in for chance. */
export function turnOrder(a: Combatant, b: Combatant): number {
  const [first = a, second = b] = [a, b].map((one) => unitOf(one)[0]);
  const byChance = (one: Combatant, other: Combatant): number => ((one.id ?? "") < (other.id ?? "") ? -1 : 1);
  if (a.initiative !== b.initiative) return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity);
  return first === second
    ? byChance(a, b)
    : breakTie(characterOf(first.actor), characterOf(second.actor)) || byChance(first, second);
}
