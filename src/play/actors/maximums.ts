// Adjusts current Edge, reserves and ammunition when their maximum is edited, so that a new character does not start drained.

import { actorDataOf } from "../../data/actors/models";
import { SummonedData } from "../../data/actors/summoned";
import { ATTRIBUTES, type Attribute } from "../../rules/character/attributes";
import { RESERVES } from "../../rules/character/reserves";
import { isGrunt } from "../../rules/character/stat-block";

const { getProperty, hasProperty, setProperty } = foundry.utils;

const EDGE = "system.edge.value";
const EDGE_ATTRIBUTE = "system.attributes.edge.base";

/** When the Edge attribute is typed in, each rank gained adds a point, and each one lost takes a point above the new rank. */
export function syncEdgeWithAttribute(actor: Actor.Implementation, changed: object): void {
  const system = actorDataOf(actor);
  if (!system || system instanceof SummonedData || isGrunt(system.block)) return;
  const [rank, held] = [Number(getProperty(changed, EDGE_ATTRIBUTE)), system.stored.edge.value];
  const ranks = rank - system.stored.attributes.edge.base;
  if (!ranks || hasProperty(changed, EDGE)) return;
  const most = ranks > 0 ? Math.max(system.edge.max, rank) : held;
  setProperty(changed, EDGE, Math.min(most, ranks > 0 ? held + ranks : Math.max(rank, held + ranks)));
}

/** Keeps full reserves full when an attribute changes, by clearing their stored value: with none, a reserve is always full. */
export function keepReservesFull(actor: Actor.Implementation, changed: object): void {
  const system = actorDataOf(actor);
  if (!system) return;
  const typedIn = (id: Attribute): number => Number(getProperty(changed, `system.attributes.${id}.base`));
  if (!ATTRIBUTES.some((id) => typedIn(id) && typedIn(id) !== system.stored.attributes[id].base)) return;
  for (const id of RESERVES) {
    const path = `system.reserves.${id}.value`;
    const stored = system.stored.reserves[id].value;
    if (stored !== null && stored >= system.reserves[id].max && !hasProperty(changed, path))
      setProperty(changed, path, null);
  }
}

/** Keeps a full gun full when its capacity is raised. */
export function keepLoaded({ _source: stored }: { _source: object }, changed: object): void {
  const [loaded, holds] = ["value", "max"].map((key) => Number(getProperty(stored, `system.ammo.${key}`)));
  const most = Number(getProperty(changed, "system.ammo.max"));
  const isUntouched = (getProperty(changed, "system.ammo.value") ?? loaded) === loaded;
  if (loaded === holds && most > Number(holds) && isUntouched) setProperty(changed, "system.ammo.value", most);
}
