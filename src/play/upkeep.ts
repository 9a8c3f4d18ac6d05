// What the passing of turns, rounds and time does to statuses. The active GM's client sees to it.

import * as v from "valibot";
import { conditionsOn, type Held } from "../data/conditions";
import { AREA_FLAG, areasOn } from "../foundry/areas";
import { updatePaths } from "../foundry/casts";
import { applyVisibility } from "../foundry/compat";
import { localize } from "../foundry/localize";
import { footprintOf } from "../foundry/map";
import { conditionLabel, statuses, strongest } from "../rules/character/statuses";
import { Affliction, afflicting } from "../rules/combat/affliction";
import { afflictionIn, Cloud } from "../rules/combat/blast";
import { CLOUD_ROUNDS } from "../rules/combat/substance";
import { restingEdge } from "../rules/edge/actions";
import { MOST_TARGETS } from "../rules/limits";
import { phrase, type Text } from "../rules/text";
import { performNow } from "./act";
import { once } from "./claims";
import { remove } from "./conditions";
import { characterOf, purseOf } from "./participants";

type Actor = Actor.Implementation;
type Combat = Combat.Implementation;

/** What is to befall each actor. It all goes on one card. */
class Afflictions {
  readonly #byActor = new Map<Actor, Affliction[]>();

  add(actor: Actor, ...afflictions: Affliction[]): void {
    if (afflictions.length > 0) this.#byActor.set(actor, [...(this.#byActor.get(actor) ?? []), ...afflictions]);
  }

  /** Takes statuses off, and notes what follows them. */
  async expire(actor: Actor, held: Held[]): Promise<void> {
    this.add(actor, ...held.flatMap(({ sequel }) => (v.is(Affliction, sequel) ? [sequel] : [])));
    await remove(actor, held);
  }

  async post(label: Text): Promise<void> {
    const action = afflicting(label, new Map([...this.#byActor].map(([{ uuid }, own]) => [uuid, own])));
    const actors = [...this.#byActor.keys()];
    for (let from = 0; from < actors.length; from += MOST_TARGETS) {
      await performNow(null, action, { targets: actors.slice(from, from + MOST_TARGETS), visibility: "public" });
    }
  }
}

function actorsIn(combat: Combat): Actor[] {
  return [...new Set(combat.combatants.contents.flatMap(({ actor }) => (actor && characterOf(actor) ? [actor] : [])))];
}

function ongoingOn(actor: Actor): Held[] {
  const isPaused = characterOf(actor)?.modifiers.cause("suspended") !== undefined;
  return isPaused ? [] : strongest(conditionsOn(actor)).filter(({ status }) => statuses[status]?.ongoing);
}

function afflictionOf({ status, level, track, cause, lastRound, until }: Held, round: number): Affliction {
  const rounds = lastRound === undefined ? undefined : lastRound - round + 1;
  const seconds = until === undefined ? undefined : until - game.time.worldTime;
  return { type: "ongoing", condition: { status, level, track, cause, rounds, seconds } };
}

const Lingering = v.object({ cloud: v.optional(Cloud), fight: v.string(), round: v.number() });

/** Clears the blasts of the round, and thins its clouds. Gas is resisted once, by whoever it reaches or walks in. */
async function tendAreas(combat: Combat, afflictions: Afflictions): Promise<void> {
  const scene = combat.scene ?? canvas.scene;
  for (const { document, data, centre } of scene ? areasOn(scene) : []) {
    if (!scene || !v.is(Lingering, data) || data.fight !== combat.id) continue;
    const { cloud } = data;
    const age = combat.round - data.round + 1;
    if (!cloud || age > CLOUD_ROUNDS) {
      await document.delete();
      continue;
    }
    const exposed = [...cloud.exposed];
    for (const token of scene.tokens) {
      const { actor } = token;
      const { x, y, z } = footprintOf(token, scene);
      const affliction = afflictionIn(cloud, Math.hypot(x - centre.x, y - centre.y, z - (cloud.z ?? z)), age);
      if (!actor || !characterOf(actor) || !affliction || (cloud.dose && exposed.includes(actor.uuid))) continue;
      afflictions.add(actor, affliction);
      if (cloud.dose) exposed.push(actor.uuid);
    }
    if (exposed.length > cloud.exposed.length) await updatePaths(document, { [`${AREA_FLAG}.cloud.exposed`]: exposed });
  }
}

/** Call it once the next round has begun. */
export async function endRound(combat: Combat, round: number, goal: string): Promise<void> {
  const actors = actorsIn(combat);
  await once(actors[0], goal, async () => {
    const afflictions = new Afflictions();
    for (const actor of actors) {
      afflictions.add(actor, ...ongoingOn(actor).map((held) => afflictionOf(held, round)));
      await afflictions.expire(
        actor,
        conditionsOn(actor).filter(({ lastRound = Infinity }) => lastRound <= round),
      );
      if (actor.statuses.has("nauseated")) afflictions.add(actor, { type: "nausea" });
    }
    await tendAreas(combat, afflictions);
    await afflictions.post(phrase("SR6.Upkeep.round", { round }));
  });
}

export async function endTurn(actor: Actor, goal: string): Promise<void> {
  const over = conditionsOn(actor).filter(({ status }) => statuses[status]?.endsWith === "turn");
  if (over.length > 0) await once(actor, goal, () => remove(actor, over));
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
  await once(actors[0], `${combat.id ?? ""}-end`, async () => {
    const afflictions = new Afflictions();
    for (const actor of actors) {
      await afflictions.expire(
        actor,
        conditionsOn(actor).filter(({ status, lastRound }) => lastRound !== undefined || statuses[status]?.endsWith),
      );
      const character = characterOf(purseOf(actor));
      const value = character && Math.min(character.edge.value, restingEdge(character));
      if (value !== null) await purseOf(actor).update({ system: { edge: { value } } });
    }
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
  const isOver = ({ until = Infinity }: Held): boolean => until <= now;
  const tokens = [...new Set([game.scenes.active, canvas.scene])].flatMap((scene) => scene?.tokens.contents ?? []);
  const everyone = new Set([...game.actors, ...tokens.flatMap(({ actor }) => actor ?? [])]);
  const actors = [...everyone].filter((actor) => characterOf(actor) && conditionsOn(actor).some(isOver));
  await once(actors[0], `time-${now}`, async () => {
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
