import { registerItemModels } from "../items/models";
import { ContactData, FactionData } from "./contact-faction";

declare module "../items/models" {
  interface ItemModels {
    contact: ContactData;
    faction: FactionData;
  }
}

registerItemModels({ contact: ContactData, faction: FactionData });
