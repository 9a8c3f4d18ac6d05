// Adjusts current Edge, reserves and ammunition when their maximum is edited, so that a new character does not start out
// drained.

import { actorDataOf } from "../../data/actors/models";
import { SummonedData } from "../../data/actors/summoned";
import { ATTRIBUTES, type Attribute } from "../../rules/character/attributes";
import { RESERVES } from "../../rules/character/reserves";
import { isGrunt } from "../../rules/character/stat-block";

const EDGE = "system.edge.value";
const EDGE_ATTRIBUTE = "system.attributes.edge.base";

/**
 * Adjusts current Edge when the Edge attribute is typed in. Each rank gained adds a point. Each rank lost takes a point, but
 * only points above the new rank.
 */
export function syncEdgeWithAttribute(actor: Actor.Implementation, changed: object): void {
  const { getProperty, hasProperty, setProperty } = foundry.utils;
  const system = actorDataOf(actor);
  if (!system || system instanceof SummonedData || isGrunt(system.block)) return;
  const [rank, held] = [Number(getProperty(changed, EDGE_ATTRIBUTE)), system.stored.edge.value];
  const ranks = rank - system.stored.attributes.edge.base;
  if (!ranks || hasProperty(changed, EDGE)) return;
  const most = ranks > 0 ? Math.max(system.edge.max, rank) : held;
  setProperty(changed, EDGE, Math.min(most, ranks > 0 ? held + ranks : Math.max(rank, held + ranks)));
}

/**
 * Keeps full reserves full when an attribute changes, by clearing their stored value. A reserve with no stored value is full
 * at any rating.
 */
export function keepReservesFull(actor: Actor.Implementation, changed: object): void {
  const { getProperty, hasProperty, setProperty } = foundry.utils;
  const system = actorDataOf(actor);
  if (!system) return;
  const isChanged = (id: Attribute): boolean =>
    ![undefined, system.stored.attributes[id].base].includes(
      Number(getProperty(changed, `system.attributes.${id}.base`)) || undefined,
    );
  for (const id of ATTRIBUTES.some(isChanged) ? RESERVES : []) {
    const path = `system.reserves.${id}.value`;
    const stored = system.stored.reserves[id].value;
    if (stored !== null && stored >= system.reserves[id].max && !hasProperty(changed, path))
      setProperty(changed, path, null);
  }
}

/** Keeps a full gun full when its capacity is raised. */
export function keepLoaded({ _source: stored }: { _source: object }, changed: object): void {
  const { getProperty, setProperty } = foundry.utils;
  const [loaded, holds] = ["value", "max"].map((key) => Number(getProperty(stored, `system.ammo.${key}`)));
  const most = Number(getProperty(changed, "system.ammo.max"));
  const isUntouched = (getProperty(changed, "system.ammo.value") ?? loaded) === loaded;
  if (loaded === holds && most > Number(holds) && isUntouched) setProperty(changed, "system.ammo.value", most);
}
