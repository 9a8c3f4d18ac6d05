import { linksOf } from "../../data/matrix/icons";
import { updatePaths } from "../../foundry/casts";
import { NO_LINK, type Link } from "../../rules/character/matrix-access";
import { keysOf } from "../../rules/util/lists";

/** Changes how an actor stands with a network. Gives what those values were, for undo. */
export async function relink(
  actor: Actor.Implementation,
  network: string,
  changes: Partial<Link>,
): Promise<Partial<Link>> {
  if (Object.keys(changes).length === 0) return {};
  const links = linksOf(actor);
  const before = links.find((link) => link.network === network) ?? { ...NO_LINK, network };
  const after = { ...before, ...changes };
  const isBlank = keysOf(NO_LINK).every((key) => JSON.stringify(after[key]) === JSON.stringify(NO_LINK[key]));
  await updatePaths(actor, {
    "system.matrix.links": [...links.filter((link) => link !== before), ...(isBlank ? [] : [after])],
  });
  return Object.fromEntries(Object.entries(before).filter(([key]) => key in changes));
}
