// What the clock does to magic. The active GM's client sees to it.

import { actorsWith, worldActorsWith } from "../../data/actors/actor-index";
import { conditionsOn } from "../../data/actors/statuses";
import { sustainedBy } from "../../data/magic/magic-state";
import { PreparationData } from "../../data/magic/spells";
import { SpiritData } from "../../data/magic/spirit";
import { fadingAt } from "../../rules/magic/astral";
import { depart } from "../../rules/magic/spirits/spirit-services";
import { derivedId } from "../../rules/util/ids";
import { characterOf } from "../actions/participants";
import { performUnlessDeleted } from "../actions/perform";
import { servantsDue, unsummon } from "../actors/create-actor";
import { deleteUnlessDeleted } from "../commit/races";
import { allOnce, once, type Work } from "../commit/tab-lock";
import { isOnStage } from "../secrets/knowledge";
import { impose, remove } from "../statuses/apply-statuses";
import { fightAround } from "../turns/action-economy";

type Actor = Actor.Implementation;

function spoiling(actor: Actor): Work[] {
  const spoiled = actor.items.filter(
    ({ system }) => system instanceof PreparationData && system.preparation.potency < 1,
  );
  // An unlinked token's may have gone already, with that of the actor behind it.
  return spoiled.map((item) => () => deleteUnlessDeleted(item));
}

/** With no Essence left, a magician who is still away dies. */
function fading(actor: Actor, now: number): Work[] {
  const [projecting, held] = ["projecting", "fading"].map((id) =>
    conditionsOn(actor).find(({ status }) => status === id),
  );
  const change = fadingAt(now, projecting, held);
  const work: Work = async () => {
    await remove(actor, held ? [held] : []);
    if (change?.level) await impose(actor, { status: "fading", ...change }, derivedId("fading"));
    if (projecting && characterOf(actor)?.essence.total === 0)
      await impose(actor, { status: "dead" }, derivedId("faded"));
  };
  return change ? [work] : [];
}

/** The last service is done once the spirit is in no fight and sustains nothing. */
function hasServed(actor: Actor): boolean {
  const { system }: { system: unknown } = actor;
  if (!(system instanceof SpiritData) || system.services > 0 || system.minion || system.hasLeft) return false;
  return !fightAround(actor)?.started && sustainedBy(actor).length === 0;
}

/** Each leaves on a card, which can be undone. Call it in turn, when a fight is over or time has passed. */
export async function releaseSpirits(): Promise<void> {
  for (const spirit of worldActorsWith("summoned").filter(hasServed)) {
    const visibility = isOnStage(spirit) ? "public" : "gm";
    await once(`served-${spirit.id ?? ""}-${spirit._stats.modifiedTime ?? 0}-${game.time.worldTime}`, async () => {
      if (hasServed(spirit)) await performUnlessDeleted(spirit, depart, { visibility });
    });
  }
}

export async function ageMagic(now: number): Promise<void> {
  const everyone = actorsWith("timed", "status.projecting", "status.fading").filter((actor) => characterOf(actor));
  const due = servantsDue(now);
  await allOnce(`magic-${now}`, [
    ...everyone.flatMap((actor) => [...spoiling(actor), ...fading(actor, now)]),
    ...due.map((spirit) => () => unsummon(spirit)),
  ]);
}
