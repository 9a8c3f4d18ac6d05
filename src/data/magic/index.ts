import { registerActorModels } from "../actors/models";
import { registerItemModels } from "../items/models";
import { FocusData } from "./focus";
import { AdeptPowerData, CritterPowerData, MentorData } from "./powers";
import { PreparationData, RitualData, SpellData } from "./spells";
import { SpiritData } from "./spirit";

declare module "../items/models" {
  interface ItemModels {
    focus: FocusData;
    mentor: MentorData;
    adeptPower: AdeptPowerData;
    critterPower: CritterPowerData;
    spell: SpellData;
    ritual: RitualData;
    preparation: PreparationData;
  }
}

registerItemModels({
  focus: FocusData,
  mentor: MentorData,
  adeptPower: AdeptPowerData,
  critterPower: CritterPowerData,
  spell: SpellData,
  ritual: RitualData,
  preparation: PreparationData,
});

declare module "../actors/models" {
  interface ActorModels {
    spirit: SpiritData;
  }
}

registerActorModels({ spirit: SpiritData });
