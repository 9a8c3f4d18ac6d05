// Registers the Matrix's Edge actions, and its actions that need no item.

import { registerActions } from "../registry";
import { CYBERCOMBAT_ACTIONS } from "./actions/cybercombat";
import { DEVICE_ACTIONS, repairDeviceAction, switchOnAction } from "./actions/devices";
import { FILE_ACTIONS } from "./actions/files";
import { launchIcAction, runIc, standDown } from "./actions/ic";
import { INTRUSION_ACTIONS } from "./actions/intrusion";
import { PERCEPTION_ACTIONS } from "./actions/perception";
import { PERSONA_SETUP_ACTIONS } from "./actions/persona-setup";
import "./edge-actions";
import { endMatrixRoundAction } from "./overwatch";
import { registerMatrixActions } from "./registry";
import { SPRITE_ACTIONS } from "./resonance/sprites";
import { submerge } from "./resonance/submersion";
import "./resonance/threading";
import "./actor-types";
import "./item-types";

export { MATRIX_ACTION_TABLE } from "./registry";

registerMatrixActions(...INTRUSION_ACTIONS, ...CYBERCOMBAT_ACTIONS, ...DEVICE_ACTIONS, ...FILE_ACTIONS);
registerMatrixActions(...PERCEPTION_ACTIONS, ...PERSONA_SETUP_ACTIONS, runIc);
registerActions(...SPRITE_ACTIONS, submerge, switchOnAction, repairDeviceAction);
registerActions(launchIcAction, standDown, endMatrixRoundAction);
