// All of the sheets that start-up does not need.

export { characterContext } from "./character-context";
export * from "./character-controls";
export { itemContext } from "./item-context";
export * from "./item-controls";
