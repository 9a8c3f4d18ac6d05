// What all the parts of one merge work with.

import type { MergePicks } from "./changes";
import type { PurchaseTracker } from "./prices";
import type { DataModelDefaults } from "./values";

export interface MergeContext {
  models: DataModelDefaults;
  picks: MergePicks;
  purchases: PurchaseTracker;
  /** Begins the id of each change, as a character and their vehicles are merged at once. */
  scope: string;
  /** The file is of another character. */
  isStranger: boolean;
  /** The file's nuyen have moved to just what the table has, so it knows of the table's purchases. */
  isCaughtUp: boolean;
}
