import { actorsRelatedTo } from "../../data/actors/actor-index";
import { vehicleOf } from "../../data/vehicles/vehicle";
import { recordOf } from "../../rules/util/lists";
import { withSpeedPenalty } from "../../rules/vehicles/control";
import { participantOf } from "../actions/participants";
import { registerActorExtension } from "../actors/actor-extensions";
import { registerCreatedActor } from "../actors/create-actor";
import { registerControlListeners } from "./control-loss";
import { controlledVehicleOf, driverOf, droneGroupOf, passengersOf, riggerOf, vehicleRiddenBy } from "./occupants";
import { createVehicle, ownedVehicleCopies, vehicleFingerprint, WAITING_VEHICLES_FLAG } from "./owned-vehicles";

registerActorExtension({
  participantPart({ parent: actor }, id, { round }) {
    const system = vehicleOf(actor);
    if (!system) return undefined;
    const operator = driverOf(actor);
    return {
      ...(operator ? { operator: operator.uuid } : { fleeting: true }),
      crew() {
        const rigger = riggerOf(system);
        return {
          aboard: passengersOf(actor).map((one, index) => participantOf(`${id}-aboard${index}`, one, { round })),
          rigger: rigger ? participantOf(`${id}-rigger`, rigger, { round }) : undefined,
          pursuers: actorsRelatedTo(actor, "quarry").map(({ uuid }) => uuid),
        };
      },
    };
  },
  characterOf(system, view) {
    const own = vehicleOf(system.parent);
    if (own) return controlledVehicleOf(own, view);
    const ridden = vehicleOf(vehicleRiddenBy(system.parent));
    return ridden ? withSpeedPenalty(view(system), ridden.vehicle) : undefined;
  },
  operatorOf: driverOf,
  groupOf: (actor) => (actor.type === "vehicle" ? droneGroupOf(actor) : undefined),
  relationships: {
    fields: {
      ...recordOf(["owner", "riding", "drive.controller", "drive.quarry", "drive.order", "drive.note"], () => ""),
      "drive.round": "",
      "drive.speed": 0,
      "drive.from": 0,
      "drive.gaps": [],
      "drive.mode": "autopilot",
    },
  },
  copiedAlong(original, copy = {}) {
    if (foundry.utils.getProperty(copy, `${WAITING_VEHICLES_FLAG}.length`)) return {};
    const garage = ownedVehicleCopies(original);
    return garage.length > 0 ? { [WAITING_VEHICLES_FLAG]: garage } : {};
  },
});

registerCreatedActor("vehicle", { create: createVehicle, fingerprint: vehicleFingerprint });

registerControlListeners();
