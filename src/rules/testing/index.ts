// A table without Foundry, for the rules' tests.

export * from "./cards";
export * from "./runners";
export * from "./items";
