// The state that all the steps of one merge share.

import type { MergePicks } from "./changes";
import type { PurchaseTracker } from "./prices";
import type { DataModelDefaults } from "./values";

export interface MergeContext {
  models: DataModelDefaults;
  picks: MergePicks;
  purchases: PurchaseTracker;
  /** The prefix of each change's id, as a character and their vehicles are merged together. */
  scope: string;
  /** True if the file is of another character. */
  isStranger: boolean;
  /** True if the file's nuyen have changed to exactly the table's, which means that the file has the table's purchases. */
  isCaughtUp: boolean;
}
