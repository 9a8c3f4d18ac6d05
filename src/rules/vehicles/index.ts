// The vehicles' share of the game: their kinds, and the actions that need no item.

import type { Action, Kind } from "../actions/action";
import { breakdown, breakDown, crashTest, crashTesting, handle, handling } from "./crashes";
import { drive, letGo, VEHICLE_TESTS } from "./driving";
import { PURSUIT_ACTIONS, PURSUIT_KINDS } from "./pursuit";
import { KEEPING_ACTIONS, mending } from "./vehicle-actions";

export const RIGGING_KINDS: Record<string, Kind> = {
  ...PURSUIT_KINDS,
  handling,
  crashTest: crashTesting,
  breakdown,
  mending,
};

export const RIGGING_ACTIONS: Action[] = [
  ...[drive, handle, crashTest, ...PURSUIT_ACTIONS, ...VEHICLE_TESTS, letGo, breakDown],
  ...KEEPING_ACTIONS,
];
