import { registerModifierTargets } from "../core/modifier-targets";
import { registerActions } from "../registry";
import { breakdownAction, crashTestAction, handlingTestAction } from "./crashes";
import { driveAction, releaseControlAction, VEHICLE_TEST_ACTIONS } from "./driving";
import { PURSUIT_ACTIONS } from "./pursuit";
import { VEHICLE_TARGETS } from "./vehicle";
import { CREW_ACTIONS } from "./vehicle-actions";
import "./actor-types";

registerActions(driveAction, handlingTestAction, crashTestAction, ...PURSUIT_ACTIONS, ...VEHICLE_TEST_ACTIONS);
registerActions(releaseControlAction, breakdownAction, ...CREW_ACTIONS);
registerModifierTargets(VEHICLE_TARGETS);
