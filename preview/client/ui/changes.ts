import { Hooks, utils } from "../core/index.ts";

/** Calls back once after any documents of these kinds have been created, updated or deleted. */
export function onChange(documentNames: string[], callback: () => void): void {
  const soon = utils.debounce(callback, 0);
  for (const name of documentNames) {
    for (const action of ["create", "update", "delete"]) Hooks.on(action + name, () => soon());
  }
}
