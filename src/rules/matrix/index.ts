// The Matrix's share of the game: its kinds, and the actions that need no item.

import type { Action, Kind } from "../actions/action";
import { CYBERCOMBAT_DEEDS } from "./actions/cybercombat";
import { DEVICE_DEEDS, repair, repairing, switchOn } from "./actions/devices";
import { FILE_DEEDS } from "./actions/files";
import { launch, runIc, standDown } from "./actions/ic";
import { INTRUSION } from "./actions/intrusion";
import { PERCEPTION } from "./actions/perception";
import { SETUP } from "./actions/persona-setup";
import { endRound, matrixRound } from "./overwatch";
import { actionOf } from "./plan";
import { kindFor } from "./resolver";
import { SPRITE_ACTIONS, SPRITE_KINDS } from "./resonance/sprites";
import { submerge } from "./resonance/submersion";
import { thread } from "./resonance/threading";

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
