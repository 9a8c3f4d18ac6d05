// Helpers that play the game without Foundry, for the rules' tests.

export * from "./cards";
export * from "./runners";
export * from "./items";
