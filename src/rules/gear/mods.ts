export * from "../items/mods"; // TEMP
