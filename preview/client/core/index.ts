/** The data layer, as the applications and the UI see it. */
export { foundry } from "./namespace.ts";
export { CONFIG, game, ui, uiBridge } from "./globals.ts";
export type { Renderable } from "./globals.ts";
export { CONST } from "./constants.ts";
export { deprecate, generation, strict } from "./strict.ts";
export { Hooks } from "./helpers/hooks.ts";
export { fetchTemplate } from "./helpers/files.ts";
export * as utils from "./utils/index.ts";
export { fromUuid, fromUuidSync, getDocumentClass } from "./utils/uuid.ts";
export * as fields from "./data/fields.ts";
export { DataModel } from "./data/model.ts";
export { TypeDataModel } from "./data/type-model.ts";
export { ClientDocument as Document } from "./documents/client-document.ts";
export * from "./documents/index.ts";
export { CompendiumCollection } from "./collections/compendium.ts";
export { WorldCollection } from "./collections/world.ts";
export { Roll } from "./dice/roll.ts";
export type { Data } from "../../common/objects.ts";
