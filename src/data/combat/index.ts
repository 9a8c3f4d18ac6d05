import { registerItemModels } from "../items/models";
import { AmmoData, ExplosiveData, ToxinData } from "./ammo-explosive-toxin";
import { ArmorData } from "./armor";
import { WeaponData } from "./weapon";

declare module "../items/models" {
  interface ItemModels {
    ammo: AmmoData;
    explosive: ExplosiveData;
    toxin: ToxinData;
    armor: ArmorData;
    weapon: WeaponData;
  }
}

registerItemModels({
  ammo: AmmoData,
  explosive: ExplosiveData,
  toxin: ToxinData,
  armor: ArmorData,
  weapon: WeaponData,
});
