// World time is in seconds, and its days begin at 0.

import { phrase, type Text } from "./text";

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
  const day = Math.floor(time / SECONDS.day) + 1;
  return { day, hour: Math.floor(second / SECONDS.hour), minute: Math.floor((second % SECONDS.hour) / SECONDS.minute) };
}

export const SECONDS_A_ROUND = 3;

export const INTERVALS = ["round", "minute", "tenMinutes", "halfHour", "hour", "day", "week", "month"] as const;
export type Interval = (typeof INTERVALS)[number];

/** The intervals that are not units themselves, in minutes. */
const MINUTES_IN: Partial<Record<Interval, number>> = { tenMinutes: 10, halfHour: 30 };

export function timeTaken(interval: Interval, intervals = 1): Text {
  const minutes = MINUTES_IN[interval];
  return minutes ? inUnits(minutes * intervals, "minute") : inUnits(intervals, interval);
}

/** Less than one of a unit is shown in the next smaller unit: half an hour is 30 minutes. */
function inUnits(count: number, unit: string): Text {
  const smaller = count < 1 && SMALLER[unit];
  return smaller ? inUnits(count * smaller[0], smaller[1]) : phrase(`SR6.Time.${unit}`, { count });
}

const SMALLER: Partial<Record<string, [count: number, unit: string]>> = {
  minute: [60, "second"],
  hour: [60, "minute"],
  day: [24, "hour"],
  week: [7, "day"],
  month: [30, "day"],
};
