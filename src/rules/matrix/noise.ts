import { DISTANCE_NOISE } from "../character/matrix-access";
import { partIf, sum, type Sum } from "../core/breakdown";
import { phrase } from "../core/text";
import { isOneOf, keysOf } from "../util/lists";
import type { MatrixParticipant } from "./network";
import { linkTo } from "./visibility";

type NoiseTarget = Pick<MatrixParticipant, "uuid" | "distance">;
type NoiseOptions = Partial<{ distance: number; cable: boolean; noise: number }>;

/** A distance typed in the dialog is used first, then the one stored for the network, then the one on the map. */
function distanceNoise(hacker: MatrixParticipant, { distance, cable }: NoiseOptions, target?: NoiseTarget): number {
  const noted = target && linkTo(hacker, target).remoteness;
  if (cable) return 0;
  if (distance === undefined && isOneOf(keysOf(DISTANCE_NOISE), noted)) return DISTANCE_NOISE[noted][1];
  const metres = distance ?? target?.distance ?? 0;
  return Object.values(DISTANCE_NOISE).find(([reach]) => metres <= reach)?.[1] ?? 0;
}

/** The total noise from all sources, less noise reduction. There is no noise inside a host. */
export function noiseOf(hacker: MatrixParticipant, target?: NoiseTarget, options: NoiseOptions = {}): Sum {
  const { inside, noise: surroundings } = hacker.network();
  const { modifiers } = hacker.character;
  if (inside) return sum([]);
  const caps = modifiers.cause("noiseCap") ? modifiers.working("noiseCap").map(({ value }) => value) : [];
  const remote = partIf(phrase("SR6.Matrix.distance"), Math.min(...caps, distanceNoise(hacker, options, target)));
  const typed = partIf(phrase("SR6.Dialog.noise"), options.noise);
  return sum([...remote, ...surroundings, ...typed, ...modifiers.parts("noise")], { min: 0 });
}
