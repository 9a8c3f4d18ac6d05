import { registerActorModels } from "../actors/models";
import { VehicleData } from "./vehicle";

declare module "../actors/models" {
  interface ActorModels {
    vehicle: VehicleData;
  }
}

registerActorModels({ vehicle: VehicleData });
