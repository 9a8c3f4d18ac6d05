import { registerActions } from "../registry";
import type { MatrixAction } from "./matrix-action";
import { buildMatrixAction } from "./plan";
import { registerMatrixResolver } from "./resolver";

/** The registered Matrix actions. Modules add to it, so read it when it is needed and keep no copy. */
export const MATRIX_ACTION_TABLE: MatrixAction[] = [];

/** Registers an action and a resolver for each row, both with the id `matrix.<id>`. */
export function registerMatrixActions(...rows: MatrixAction[]): void {
  for (const row of rows) {
    registerActions(buildMatrixAction(row, registerMatrixResolver(row)));
    MATRIX_ACTION_TABLE.push(row);
  }
}
