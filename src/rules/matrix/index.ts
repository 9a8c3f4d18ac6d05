// The Matrix's share of the game: its kinds, and the actions that need no item.

import type { Action, Kind } from "../exchange/action";
import { CYBERCOMBAT_DEEDS } from "./cybercombat";
import { DEVICE_DEEDS, repair, repairing, switchOn } from "./devices";
import { FILE_DEEDS } from "./files";
import { launch, runIc, standDown } from "./ic";
import { INTRUSION } from "./intrusion";
import { kindFor } from "./outcome";
import { endRound, matrixRound } from "./overwatch";
import { PERCEPTION } from "./perception";
import { actionOf } from "./plan";
import { SETUP } from "./setup";
import { SPRITE_ACTIONS, SPRITE_KINDS } from "./sprites";
import { submerge } from "./submersion";
import { thread } from "./threading";

export const DEEDS = [
  ...INTRUSION,
  ...CYBERCOMBAT_DEEDS,
  ...DEVICE_DEEDS,
  ...FILE_DEEDS,
  ...PERCEPTION,
  ...SETUP,
  runIc,
];

export const MATRIX_KINDS: Record<string, Kind> = {
  ...Object.fromEntries([...DEEDS, thread].map((deed) => [`matrix.${deed.id}`, kindFor(deed)])),
  ...{ ...SPRITE_KINDS, matrixRound, repairing },
};

export const MATRIX_ACTIONS: Action[] = [
  ...DEEDS.map((deed) => actionOf(deed)),
  ...[...SPRITE_ACTIONS, submerge, switchOn, repair, launch, standDown, endRound],
];
