import type { Options } from "../actions/options";
import { REMOTENESS } from "../character/matrix-access";
import { partIf, sum, type Sum } from "../core/breakdown";
import { phrase } from "../core/text";
import { isOneOf, keysOf } from "../util/lists";
import type { Node } from "./network";
import { linkTo } from "./visibility";

type Remote = Pick<Node, "uuid" | "distance">;

/** A typed distance comes before the one that is noted for the network, and that before the map's. */
function fromDistance(hacker: Node, target: Remote | undefined, { distance, cable }: Options): number {
  const noted = target && linkTo(hacker, target).remoteness;
  if (cable) return 0;
  if (distance === undefined && isOneOf(keysOf(REMOTENESS), noted)) return REMOTENESS[noted][1];
  const metres = distance ?? target?.distance ?? 0;
  return Object.values(REMOTENESS).find(([reach]) => metres <= reach)?.[1] ?? 0;
}

/** All its sources, less what reduces it. There is none inside a host. */
export function noiseOf(hacker: Node, target?: Remote, options: Options = {}): Sum {
  const { inside, noise: surroundings } = hacker.network();
  const { modifiers } = hacker.character;
  if (inside) return sum([]);
  const cap = modifiers.cause("noiseCap")
    ? Math.min(...modifiers.working("noiseCap").map(({ value }) => value))
    : Infinity;
  return sum(
    [
      ...partIf(phrase("SR6.Matrix.distance"), Math.min(cap, fromDistance(hacker, target, options))),
      ...surroundings,
      ...partIf(phrase("SR6.Dialog.noise"), options.noise),
      ...modifiers.parts("noise"),
    ],
    { min: 0 },
  );
}
