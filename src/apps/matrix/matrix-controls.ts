// Handles the Matrix panel's controls, other than its rolls.

import { HostData } from "../../data/matrix/matrix-actors";
import { updatePaths } from "../../foundry/casts";
import { actorAt } from "../../foundry/documents";
import { characterOf } from "../../play/actions/participants";
import { runInQueue } from "../../play/commit/queue";
import { updateMatrixAccess } from "../../play/matrix/access";
import { ACCESS_LEVELS } from "../../rules/character/matrix-access";
import { isOneOf } from "../../rules/util/lists";
import { editableHandlers, type Sheet } from "../sheets/common";

type Actor = Actor.Implementation;

/** Puts a value into one of a host's lists, or takes it out. */
function toggleListed(host: Actor, list: string | undefined, value: string): Promise<void> {
  return runInQueue(async () => {
    const { system }: { system: unknown } = host;
    if (!(system instanceof HostData) || (list !== "roster" && list !== "spiders") || !value) return;
    const held = system[list];
    await updatePaths(host, {
      [`system.${list}`]: held.includes(value) ? held.filter((own) => own !== value) : [...held, value],
    });
  });
}

export const MATRIX_CLICKS = editableHandlers<Sheet<Actor>>({
  unlist: ({ document: host }, { list, value = "" }) => toggleListed(host, list, value),
});

/** Applies a select that has no stored field, and is named `what:which:network`. Returns undefined for any other select. */
export function applyMatrixSelect(actor: Actor, { name, value }: HTMLSelectElement): Promise<unknown> | undefined {
  const [what, which, network = ""] = name.split(":");
  if (what === "list") return toggleListed(actor, which, value);
  if (what !== "link") return undefined;
  const [device = ""] = characterOf(actorAt(network))?.persona.devices ?? [];
  const changes = isOneOf(ACCESS_LEVELS, value)
    ? ({ access: value, origin: "granted", device } as const)
    : { remoteness: value };
  return runInQueue(() => updateMatrixAccess(actor, network, changes));
}
