import { distanceBetween, metresPerUnit, type TokenFootprint } from "../rules/core/range";

/** An actor's token on the scene that the user is viewing. A selected token is preferred. */
export function tokenOf(actor: SR6Actor): SR6Token | undefined {
  if (actor.token) return actor.token;
  if (!canvas.ready) return undefined;
  const selected = canvas.tokens?.controlled.find((token) => token.actor === actor);
  return selected?.document ?? canvas.scene?.tokens.contents.find((token) => token.actorLink && token.actor === actor);
}

/** An actor's token on the active scene, which need not be the one that this user is viewing. Falls back to `tokenOf`. */
export function activeSceneTokenOf(actor: SR6Actor): SR6Token | undefined {
  const isOwn = ({ actorId, actorLink }: SR6Token): boolean => actorLink && actorId === actor.id;
  return actor.token ?? game.scenes.active?.tokens.find(isOwn) ?? tokenOf(actor);
}

export function targetedTokens(): SR6Token[] {
  return [...game.user.targets].map((token) => token.document);
}

export function metresPerPixel({ grid }: Scene): number {
  return (grid.distance * metresPerUnit(grid.units)) / grid.size;
}

export function footprintOf({ x, y, width, height, elevation }: SR6Token, scene: Scene): TokenFootprint {
  const { size, distance, units } = scene.grid;
  const unit = metresPerUnit(units);
  const square = distance * unit;
  return {
    x: (x / size + width / 2) * square,
    y: (y / size + height / 2) * square,
    z: elevation * unit,
    overhang: (Math.max(0, Math.min(width, height) - 1) / 2) * square,
  };
}

/** The distance between two tokens. Undefined unless both are on the same scene. */
export function metresBetween(from?: SR6Token, to?: SR6Token): number | undefined {
  const scene = from?.parent;
  if (!scene || to?.parent !== scene) return undefined;
  return distanceBetween(footprintOf(from, scene), footprintOf(to, scene));
}

export function selectedTokens(): SR6Token[] {
  return (canvas.ready && canvas.tokens?.controlled.map((token) => token.document)) || [];
}
