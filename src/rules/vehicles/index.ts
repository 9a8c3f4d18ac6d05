// Lists the vehicles' resolvers, and the vehicle actions that need no item.

import "./actor-types";
import type { Action, OutcomeResolver } from "../actions/action";
import { registerActions, registerResolvers } from "../registry";
import {
  breakdownAction,
  breakdownResolver,
  crashTestAction,
  crashTestResolver,
  handlingTestAction,
  handlingTestResolver,
} from "./crashes";
import { driveAction, releaseControlAction, VEHICLE_TEST_ACTIONS } from "./driving";
import { PURSUIT_ACTIONS, PURSUIT_RESOLVERS } from "./pursuit";
import { CREW_ACTIONS, repairVehicleResolver } from "./vehicle-actions";

const VEHICLE_RESOLVERS: Record<string, OutcomeResolver> = {
  ...PURSUIT_RESOLVERS,
  handling: handlingTestResolver,
  crashTest: crashTestResolver,
  breakdown: breakdownResolver,
  mending: repairVehicleResolver,
};

const VEHICLE_ACTIONS: Action[] = [
  ...[
    driveAction,
    handlingTestAction,
    crashTestAction,
    ...PURSUIT_ACTIONS,
    ...VEHICLE_TEST_ACTIONS,
    releaseControlAction,
    breakdownAction,
  ],
  ...CREW_ACTIONS,
];

registerActions(...VEHICLE_ACTIONS);
registerResolvers(VEHICLE_RESOLVERS);
