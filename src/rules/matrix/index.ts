// Lists the Matrix's resolvers, and the Matrix actions that need no item.

import "./actor-types";
import "./item-types";
import type { Action, OutcomeResolver } from "../actions/action";
import { registerActions, registerResolvers } from "../registry";
import { CYBERCOMBAT_ACTIONS } from "./actions/cybercombat";
import { DEVICE_ACTIONS, repairDeviceAction, repairDeviceResolver, switchOnAction } from "./actions/devices";
import { FILE_ACTIONS } from "./actions/files";
import { launchIcAction, runIc, standDown } from "./actions/ic";
import { INTRUSION_ACTIONS } from "./actions/intrusion";
import { PERCEPTION_ACTIONS } from "./actions/perception";
import { PERSONA_SETUP_ACTIONS } from "./actions/persona-setup";
import { endMatrixRoundAction, matrixRoundResolver } from "./overwatch";
import { buildMatrixAction } from "./plan";
import { matrixResolverFor } from "./resolver";
import { SPRITE_ACTIONS, SPRITE_RESOLVERS } from "./resonance/sprites";
import { submerge } from "./resonance/submersion";
import { threadForm } from "./resonance/threading";

export const MATRIX_ACTION_TABLE = [
  ...INTRUSION_ACTIONS,
  ...CYBERCOMBAT_ACTIONS,
  ...DEVICE_ACTIONS,
  ...FILE_ACTIONS,
  ...PERCEPTION_ACTIONS,
  ...PERSONA_SETUP_ACTIONS,
  runIc,
];

const MATRIX_RESOLVERS: Record<string, OutcomeResolver> = {
  ...Object.fromEntries(
    [...MATRIX_ACTION_TABLE, threadForm].map((deed) => [`matrix.${deed.id}`, matrixResolverFor(deed)]),
  ),
  ...{ ...SPRITE_RESOLVERS, matrixRound: matrixRoundResolver, repairing: repairDeviceResolver },
};

const MATRIX_ACTIONS: Action[] = [
  ...MATRIX_ACTION_TABLE.map((deed) => buildMatrixAction(deed)),
  ...[...SPRITE_ACTIONS, submerge, switchOnAction, repairDeviceAction, launchIcAction, standDown, endMatrixRoundAction],
];

registerActions(...MATRIX_ACTIONS);
registerResolvers(MATRIX_RESOLVERS);
