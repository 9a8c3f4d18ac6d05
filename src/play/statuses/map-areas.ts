// Draws and removes the areas that a blast or a spell leaves on the map.

import * as v from "valibot";
import { AREA_FLAG, areasOn, drawArea, type Area } from "../../foundry/areas";
import { SECONDS_A_ROUND } from "../../rules/core/clock";
import { CLOUD_ROUNDS } from "../../rules/damage/substance";
import { derivedId } from "../../rules/util/ids";
import { registerChange } from "../commit/change-handlers";
import { deleteUnlessDeleted } from "../commit/races";
import { combatOnScene } from "../turns/combats";

const MapAreaFlags = v.object({
  cloud: v.optional(v.unknown()),
  /** For an area counted in rounds: the id of the combat that counts them, or empty while there is none. */
  fight: v.optional(v.string()),
  /** The round of that combat in which the area appeared. */
  round: v.optional(v.number()),
  /** The world time at which the area ends. */
  until: v.optional(v.number()),
  /** For a sustained spell: its card, and its caster's UUID. */
  link: v.optional(v.string()),
  sustainer: v.optional(v.string()),
});
type MapArea = Area & v.InferOutput<typeof MapAreaFlags>;

export function mapAreasOn(scene: Scene): MapArea[] {
  return areasOn(scene).flatMap((area) => (v.is(MapAreaFlags, area.data) ? [{ ...area, ...area.data }] : []));
}

/** The scenes that have, or have had, such an area. */
let scenesWithAreas: Set<Scene> | undefined;

function noteScene(scene: Scene | null): void {
  if (scene && mapAreasOn(scene).length > 0) scenesWithAreas?.add(scene);
}

export function registerMapAreaHooks(): void {
  Hooks.on("createScene", noteScene);
  Hooks.on("createRegion", ({ parent }) => noteScene(parent));
  Hooks.on("createMeasuredTemplate", ({ parent }) => noteScene(parent));
}

/** The areas on every scene. Only the first call searches all scenes. */
export function allMapAreas(): MapArea[] {
  scenesWithAreas ??= new Set(game.scenes);
  return [...scenesWithAreas].flatMap((scene) => {
    const areas = game.scenes.has(scene.id ?? "") ? mapAreasOn(scene) : [];
    if (areas.length === 0) scenesWithAreas?.delete(scene);
    return areas;
  });
}

export async function deleteMapAreas(areas: Area[]): Promise<void> {
  for (const { document } of areas) await deleteUnlessDeleted(document);
}

const WIDE = 4;

const roundsOf = (cloud: unknown): number => (cloud ? CLOUD_ROUNDS : 1);

/** The circles drawn for one area. The centre of a wide circle is hard to judge, so the landing point has a circle of its own. */
export function circlesOf(scene: Scene, id: string): Area[] {
  return areasOn(scene).filter(({ document }) => document.id === id || document.id === derivedId(id));
}

registerChange("area", {
  on: ["Scene"],
  async apply(change, { document, card, id }) {
    if (circlesOf(document, id).length > 0) return {};
    const { seconds, sustainer, cloud } = change;
    const combat = combatOnScene(document);
    const until = game.time.worldTime + (seconds ?? SECONDS_A_ROUND * roundsOf(cloud));
    const passing = seconds ? { until } : { until, fight: combat?.id ?? "", round: combat?.round };
    const when = sustainer ? { link: card.id, sustainer } : passing;
    await drawArea(document, id, change, { ...when, cloud });
    if (change.radius > WIDE) await drawArea(document, derivedId(id), { ...change, radius: 1 }, when);
    return {};
  },
  revert: (_change, { document, id }) => deleteMapAreas(circlesOf(document, id)),
  exists: ({ document, id }) => circlesOf(document, id).length > 0,
});

/** The areas whose rounds are not counted by the combat running on their scene, each with the update that hands them to it. */
export function areasToRecount(): { document: Area["document"]; update: Record<string, unknown> }[] {
  return allMapAreas().flatMap(({ document, fight, round = 0, until = 0, cloud }) => {
    const combat = document.parent && combatOnScene(document.parent);
    if (fight === undefined || !combat || combat.id === fight) return [];
    const counter = game.combats.get(fight);
    const rounds = roundsOf(cloud);
    const age = counter ? counter.round - round : rounds - Math.ceil((until - game.time.worldTime) / SECONDS_A_ROUND);
    const began = combat.round - Math.max(0, age);
    return [{ document, update: { [`${AREA_FLAG}.fight`]: combat.id, [`${AREA_FLAG}.round`]: began } }];
  });
}
