// What a blast or a spell leaves on the map, and how it goes again.

import * as v from "valibot";
import { AREA_FLAG, areasOn, drawArea, type Area } from "../foundry/areas";
import { updatePaths } from "../foundry/casts";
import { derivedId } from "../rules/ids";
import { footprintOf } from "../foundry/map";
import { SECONDS_A_ROUND } from "../rules/combat/affliction";
import { afflictionIn, Cloud } from "../rules/combat/blast";
import { CLOUD_ROUNDS } from "../rules/combat/substance";
import type { Change } from "../rules/exchange/consequence";
import type { Afflictions } from "./afflictions";
import { characterOf } from "./participants";

type Scene = Scene.Implementation;

/** In a fight it is counted in rounds. Outside one it only waits for the clock. */
const Lingering = v.object({
  cloud: v.optional(Cloud),
  fight: v.optional(v.string()),
  round: v.optional(v.number()),
  until: v.optional(v.number()),
  /** For a sustained spell: its card, and its caster's UUID. */
  link: v.optional(v.string()),
  sustainer: v.optional(v.string()),
});
type Lingering = v.InferOutput<typeof Lingering>;

export function lingeringOn(scene: Scene | null | undefined): (Area & Lingering)[] {
  return (scene ? areasOn(scene) : []).flatMap((area) =>
    v.is(Lingering, area.data) ? [{ ...area, ...area.data }] : [],
  );
}

export async function clear(areas: Area[]): Promise<void> {
  for (const { document } of areas) await document.delete();
}

const WIDE = 4;

/** The middle of a wide circle is hard to judge, so the landing point gets a circle of its own. */
export function circlesOf(scene: Scene, id: string): Area[] {
  return areasOn(scene).filter(({ document }) => document.id === id || document.id === derivedId(id));
}

export async function showBlast(
  scene: Scene,
  id: string,
  change: Extract<Change, { type: "area" }>,
  link: string,
): Promise<void> {
  const { seconds, sustainer } = change;
  const combat = game.combats.find((one) => one.started && (one.scene ?? scene) === scene);
  const until = game.time.worldTime + (seconds ?? SECONDS_A_ROUND * (change.cloud ? CLOUD_ROUNDS : 1));
  const passing = combat && !seconds ? { fight: combat.id, round: combat.round } : { until };
  const when = sustainer ? { link, sustainer } : passing;
  if (circlesOf(scene, id).length > 0) return;
  await drawArea(scene, id, change, { ...when, cloud: change.cloud });
  if (change.radius > WIDE) await drawArea(scene, derivedId(id), { ...change, radius: 1 }, when);
}

/** Clears the blasts of the last round, and thins its clouds. Gas is resisted once, by whoever it reaches or walks in. */
export async function thinClouds(combat: Combat.Implementation, afflictions: Afflictions): Promise<void> {
  const scene = combat.scene ?? canvas.scene;
  for (const { document, centre, cloud, fight, round = 0 } of lingeringOn(scene)) {
    const age = combat.round - round + 1;
    if (!scene || fight !== combat.id) continue;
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
