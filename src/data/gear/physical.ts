export * from "../items/physical"; // TEMP
