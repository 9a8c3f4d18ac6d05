import { Failure } from "../failure.ts";
import { idOf } from "./documents.ts";
import type { JournalSource, UserSource } from "./source.ts";

// The values of Foundry's CONST.
export const LEVELS = { inherit: -1, none: 0, limited: 1, observer: 2, owner: 3 };

export function ownershipOf(given: JournalSource["ownership"], usual: number, users: readonly UserSource[]): object {
  const levels = Object.entries(given).map(([name, level]): [string, number] => {
    if (name === "default") return [name, LEVELS[level]];
    if (!users.some((user) => user.name === name)) throw new Failure(`The world has no user called "${name}".`);
    return [idOf("User", name), LEVELS[level]];
  });
  return { default: usual, ...Object.fromEntries(levels) };
}
