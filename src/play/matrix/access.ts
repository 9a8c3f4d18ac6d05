import { isEqual } from "es-toolkit";
import * as v from "valibot";
import { storedAccessOf } from "../../data/matrix/icons";
import { updatePaths } from "../../foundry/casts";
import { DEFAULT_MATRIX_ACCESS, MatrixAccess } from "../../rules/character/matrix-access";
import { keysOf } from "../../rules/util/lists";
import { registerChange } from "../commit/change-handlers";

/** Changes an actor's Matrix access to a network. Returns the previous values, for undo. */
export async function updateMatrixAccess(
  actor: SR6Actor,
  network: string,
  changes: Partial<MatrixAccess>,
): Promise<Partial<MatrixAccess>> {
  if (Object.keys(changes).length === 0) return {};
  const links = storedAccessOf(actor);
  const before = links.find((link) => link.network === network) ?? { ...DEFAULT_MATRIX_ACCESS, network };
  const after = { ...before, ...changes };
  const isBlank = keysOf(DEFAULT_MATRIX_ACCESS).every((key) => isEqual(after[key], DEFAULT_MATRIX_ACCESS[key]));
  const others = links.filter((link) => link !== before);
  await updatePaths(actor, { "system.matrix.links": isBlank ? others : [...others, after] });
  return Object.fromEntries(Object.entries(before).filter(([key]) => key in changes));
}

registerChange("link", {
  on: ["Actor"],
  apply: async ({ network, link }, { document }) => ({ replaced: await updateMatrixAccess(document, network, link) }),
  revert: ({ network }, { document }, replaced) =>
    v.is(v.partial(MatrixAccess), replaced) && updateMatrixAccess(document, network, replaced),
});
