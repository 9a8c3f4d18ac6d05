// What the clock does to magic. The active GM's client sees to it.

import { actorsWith } from "../data/actor-index";
import { conditionsOn } from "../data/conditions";
import { PreparationData } from "../data/items/spells";
import { derivedId } from "../rules/ids";
import { fadingAt } from "../rules/magic/astral";
import { once } from "./claims";
import { impose, remove } from "./conditions";
import { characterOf } from "./participants";
import { servantsDue, unsummon } from "./servants";

type Actor = Actor.Implementation;
type Work = () => Promise<unknown>;

function spoiling(actor: Actor): Work[] {
  const spoiled = actor.items.filter(
    ({ system }) => system instanceof PreparationData && system.preparation.potency < 1,
  );
  // An unlinked token's may have gone already, with that of the actor behind it.
  return spoiled.map(
    ({ id }) =>
      async () =>
        actor.items.get(id ?? "")?.delete(),
  );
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

export async function ageMagic(now: number): Promise<void> {
  const everyone = actorsWith("timed", "status.projecting", "status.fading").filter((actor) => characterOf(actor));
  const due = servantsDue(now);
  const works = [
    ...everyone.flatMap((actor) => [...spoiling(actor), ...fading(actor, now)]),
    ...due.map((spirit) => () => unsummon(spirit)),
  ];
  if (works.length === 0) return;
  await once(`magic-${now}`, async () => {
    for (const work of works) await work();
  });
}
