// What all the parts of one merge work with.

import type { Picks } from "./changes";
import type { Purchases } from "./prices";
import type { Models } from "./values";

export interface Merging {
  models: Models;
  picks: Picks;
  purchases: Purchases;
  /** Begins the id of each change, as a character and their vehicles are merged at once. */
  scope: string;
  /** The file is of another character. */
  isStranger: boolean;
  /** The file's nuyen have moved to just what the table has, so it knows of the table's purchases. */
  isCaughtUp: boolean;
}
