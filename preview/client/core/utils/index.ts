export { cleanHTML } from "../../../common/html.ts";
export { deepClone, randomID } from "../../../common/objects.ts";
export { Collection } from "./collection.ts";
export { Color } from "./color.ts";
export * from "./objects.ts";
export { performIntegerSort } from "./sorting.ts";
export { escapeHTML, isNewerVersion } from "./text.ts";
export { debounce, Semaphore } from "./timing.ts";
export { fromUuid, fromUuidSync, getDocumentClass, parseUuid } from "./uuid.ts";
