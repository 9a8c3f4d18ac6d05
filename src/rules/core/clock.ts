// World time is in seconds, and its days begin at 0.

export const SECONDS = { minute: 60, hour: 3600, day: 86_400 };

const HOUR_OF = { dawn: 6, dusk: 18 };
export type Twilight = keyof typeof HOUR_OF;

function secondOfDay(time: number): number {
  return ((time % SECONDS.day) + SECONDS.day) % SECONDS.day;
}

/** Seconds until the next dawn or dusk. Exactly at dawn or dusk, the next one is a whole day away. */
export function secondsUntil(twilight: Twilight, now: number): number {
  return secondOfDay(HOUR_OF[twilight] * SECONDS.hour - now) || SECONDS.day;
}

export function clockAt(time: number): { day: number; hour: number; minute: number } {
  const second = secondOfDay(time);
  return {
    day: Math.floor(time / SECONDS.day) + 1,
    hour: Math.floor(second / SECONDS.hour),
    minute: Math.floor((second % SECONDS.hour) / SECONDS.minute),
  };
}

export const SECONDS_A_ROUND = 3;
