import { registerImportedItemTypes } from "../register";

registerImportedItemTypes({ contact: { isPersonal: true }, faction: { isPersonal: true } });
