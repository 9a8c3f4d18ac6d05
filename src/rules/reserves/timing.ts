// How long an extended action takes.

import { timeTaken, type Interval } from "../core/clock";
import { phrase, type Text } from "../core/text";
import type { AttemptStep } from "./steps";

type Timing = Pick<AttemptStep, "time" | "doubling" | "duration" | "deadline" | "shortest">;

/**
 * How long an extended action takes. `above` is the score's margin over the difficulty, and each point of it halves the
 * time, unless the character took extra time.
 */
export function extendedActionTime(interval: Interval | undefined, above: number, timing: Timing): Text {
  const { time = 0, doubling, duration = 1, deadline = "", shortest = 0 } = timing;
  const factor = time > 0 ? (doubling ? 2 : 10) ** time : 0.5 ** above;
  if (interval && !deadline) return timeTaken(interval, Math.max(shortest, duration * factor));
  const share = Math.max(shortest, factor);
  return share < 1
    ? phrase("SR6.Reserves.fraction", { parts: 1 / share, deadline })
    : phrase("SR6.Reserves.multiple", { times: share, deadline });
}
