import { registerItemModels } from "../items/models";
import { AugmentationData } from "./augmentation";
import { GearData } from "./gear";
import { LicenseData, LifestyleData, SinData } from "./sin-license-lifestyle";

declare module "../items/models" {
  interface ItemModels {
    augmentation: AugmentationData;
    gear: GearData;
    sin: SinData;
    license: LicenseData;
    lifestyle: LifestyleData;
  }
}

registerItemModels({
  augmentation: AugmentationData,
  gear: GearData,
  sin: SinData,
  license: LicenseData,
  lifestyle: LifestyleData,
});
