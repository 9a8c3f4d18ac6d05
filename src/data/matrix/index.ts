import { registerItemModels } from "../items/models";
import { DeviceData } from "./device";
import { FileData } from "./file";
import { ProgramData } from "./program";
import { ComplexFormData, EchoData, SpritePowerData } from "./resonance";

declare module "../items/models" {
  interface ItemModels {
    device: DeviceData;
    file: FileData;
    program: ProgramData;
    complexForm: ComplexFormData;
    spritePower: SpritePowerData;
    echo: EchoData;
  }
}

registerItemModels({
  device: DeviceData,
  file: FileData,
  program: ProgramData,
  complexForm: ComplexFormData,
  spritePower: SpritePowerData,
  echo: EchoData,
});
