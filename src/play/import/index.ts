import { onPlay } from "../events";
import { registerWaitingVehicleHooks } from "./waiting-vehicles";

onPlay("init", registerWaitingVehicleHooks);
