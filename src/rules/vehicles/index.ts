import { registerModifierTargets } from "../core/modifier-targets";
import { registerActions } from "../registry";
import { breakdownAction, crashTestAction, handlingTestAction } from "./crashes";
import { CREW_ACTIONS, driveAction, releaseControlAction, VEHICLE_TEST_ACTIONS } from "./driving";
import { PURSUIT_ACTIONS } from "./pursuit";
import { MOD_TARGETS } from "./vehicle";
import "./actor-types";

registerActions(driveAction, handlingTestAction, crashTestAction, ...PURSUIT_ACTIONS, ...VEHICLE_TEST_ACTIONS);
registerActions(releaseControlAction, breakdownAction, ...CREW_ACTIONS);
registerModifierTargets(MOD_TARGETS);
