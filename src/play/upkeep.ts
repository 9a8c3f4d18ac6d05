// What the passing of turns, rounds and time does to statuses. The active GM's client sees to it.

import { actorsWith } from "../data/actor-index";
import { conditionsOn, type Held } from "../data/conditions";
import { updatePaths } from "../foundry/casts";
import { applyVisibility } from "../foundry/compat";
import { localize } from "../foundry/localize";
import { SYSTEM_ID } from "../foundry/system";
import { conditionLabel, statuses, strongest } from "../rules/character/statuses";
import { trimmedEdge } from "../rules/edge/actions";
import { phrase, type Text } from "../rules/text";
import { Afflictions } from "./afflictions";
import { once } from "./claims";
import { amend, remove } from "./conditions";
import { clear, lingeringOn, thinClouds } from "./lingering";
import { endMatrixRound } from "./overwatch";
import { characterOf, purseOf } from "./participants";

type Actor = Actor.Implementation;
type Combat = Combat.Implementation;

const LAST_ENDED = `flags.${SYSTEM_ID}.lastEnded`;

function actorsIn(combat: Combat): Actor[] {
  return [...new Set(combat.combatants.contents.flatMap(({ actor }) => (actor && characterOf(actor) ? [actor] : [])))];
}

function ongoingOn(actor: Actor): Held[] {
  const isPaused = characterOf(actor)?.modifiers.cause("suspended") !== undefined;
  return isPaused ? [] : strongest(conditionsOn(actor)).filter(({ status }) => statuses[status]?.ongoing);
}

/** A poison fades whether or not its card has been rolled. */
async function suffer(actor: Actor, held: Held, afflictions: Afflictions): Promise<void> {
  const { status, level = 1, track } = held;
  afflictions.add(actor, { type: "ongoing", condition: { status, level, track } });
  if (statuses[status]?.ongoing === "fading")
    await (level > 1 ? amend(held, { level: level - 1 }) : remove(actor, [held]));
}

/** Call it once the next round has begun. */
export async function endRound(combat: Combat, round: number, goal: string): Promise<void> {
  const actors = actorsIn(combat);
  // Stepping back a turn and on again must not end the round twice.
  if (round <= Number(foundry.utils.getProperty(combat, LAST_ENDED) ?? 0)) return;
  await once(goal, async () => {
    await updatePaths(combat, { [LAST_ENDED]: round });
    const afflictions = new Afflictions();
    for (const actor of actors) {
      for (const held of ongoingOn(actor)) await suffer(actor, held, afflictions);
      await afflictions.expire(
        actor,
        conditionsOn(actor).filter(({ lastRound = Infinity }) => lastRound <= round),
      );
      if (actor.statuses.has("nauseated")) afflictions.add(actor, { type: "nausea" });
    }
    await thinClouds(combat, afflictions);
    await afflictions.post(phrase("SR6.Upkeep.round", { round }));
    await endMatrixRound(combat);
  });
}

export async function endTurn(actor: Actor, goal: string): Promise<void> {
  const over = conditionsOn(actor).filter(({ status }) => statuses[status]?.endsWith === "turn");
  if (over.length > 0) await once(goal, () => remove(actor, over));
}

async function tellGM(lines: Text[]): Promise<void> {
  const data: ChatMessage.CreateData = {
    content: lines.map((line) => `<p>${foundry.utils.escapeHTML(localize(line))}</p>`).join(""),
  };
  applyVisibility(data, "gm");
  await ChatMessage.implementation.create(data);
}

/** Spare Edge goes, and so does every status that is counted in rounds or has no meaning outside a fight. */
export async function endFight(combat: Combat): Promise<void> {
  const actors = actorsIn(combat);
  await once(`${combat.id ?? ""}-end`, async () => {
    const afflictions = new Afflictions();
    for (const actor of actors) {
      await afflictions.expire(
        actor,
        conditionsOn(actor).filter(({ status, lastRound }) => lastRound !== undefined || statuses[status]?.endsWith),
      );
      const character = characterOf(purseOf(actor));
      const value = character && trimmedEdge(character);
      if (value !== null) await purseOf(actor).update({ system: { edge: { value } } });
    }
    await clear(lingeringOn(combat.scene ?? canvas.scene).filter(({ fight }) => fight === combat.id));
    await afflictions.post(phrase("SR6.Upkeep.fight"));
    const left = actors.flatMap((actor) =>
      ongoingOn(actor).map((held) =>
        phrase("SR6.Sheet.named", { name: actor.token?.name ?? actor.name, what: conditionLabel(held) }),
      ),
    );
    if (left.length > 0) await tellGM([phrase("SR6.Upkeep.remaining"), ...left]);
  });
}

export async function passTime(now: number): Promise<void> {
  const isOver = ({ until = Infinity }: { until?: number }): boolean => until <= now;
  const areas = game.scenes.contents.flatMap(lingeringOn).filter(isOver);
  const everyone = actorsWith("timed").filter((actor) => characterOf(actor));
  const actors = everyone.filter((actor) => conditionsOn(actor).some(isOver));
  if (actors.length + areas.length === 0) return;
  await once(`time-${now}`, async () => {
    await clear(areas);
    const afflictions = new Afflictions();
    for (const actor of actors) await afflictions.expire(actor, conditionsOn(actor).filter(isOver));
    await afflictions.post(phrase("SR6.Upkeep.time"));
  });
}

/** Ends a status now, and brings on what follows it. */
export async function hasten(actor: Actor, held: Held): Promise<void> {
  const afflictions = new Afflictions();
  await afflictions.expire(actor, [held]);
  await afflictions.post(conditionLabel(held));
}

export async function testSurprise(actors: Actor[]): Promise<void> {
  const afflictions = new Afflictions();
  for (const actor of new Set(actors)) if (characterOf(actor)) afflictions.add(actor, { type: "surprise" });
  await afflictions.post(phrase("SR6.Test.surprise"));
}
