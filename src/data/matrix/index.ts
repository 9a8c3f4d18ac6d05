import { registerActorModels } from "../actors/models";
import { registerItemModels } from "../items/models";
import { DeviceData } from "./device";
import { FileData } from "./file";
import { HostData, IcData, SpriteData } from "./matrix-actors";
import { ProgramData } from "./program";
import { ComplexFormData, SpritePowerData } from "./resonance";

declare module "../items/models" {
  interface ItemModels {
    device: DeviceData;
    file: FileData;
    program: ProgramData;
    complexForm: ComplexFormData;
    spritePower: SpritePowerData;
  }
}

registerItemModels({
  device: DeviceData,
  file: FileData,
  program: ProgramData,
  complexForm: ComplexFormData,
  spritePower: SpritePowerData,
});

declare module "../actors/models" {
  interface ActorModels {
    sprite: SpriteData;
    host: HostData;
    ic: IcData;
  }
}

registerActorModels({ sprite: SpriteData, host: HostData, ic: IcData });
