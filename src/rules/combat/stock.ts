export * from "../items/stock"; // TEMP
