// Handles the Matrix panel's controls, and keeps what is selected in it.

import { actorDataOf } from "../../data/actors/models";
import { updatePaths } from "../../foundry/casts";
import { actorAt } from "../../foundry/documents";
import { actionsFor } from "../../play/actions/available-actions";
import { characterOf } from "../../play/actions/participants";
import { runInQueue } from "../../play/commit/queue";
import { updateMatrixAccess } from "../../play/matrix/access";
import { ACCESS_LEVELS } from "../../rules/character/matrix-access";
import { isOneOf } from "../../rules/util/lists";
import type { ActorControls, OpenActorSheet } from "../sheets/actor/registry";
import { editableHandlers } from "../sheets/common";
import type { MatrixSelection } from "./icons-view";

const selections = new WeakMap<OpenActorSheet, MatrixSelection>();

export function selectionOf(sheet: OpenActorSheet): MatrixSelection {
  return selections.get(sheet) ?? {};
}

export function select(sheet: OpenActorSheet, selection: MatrixSelection): void {
  selections.set(sheet, selection);
  sheet.redrawPanel("matrix");
}

/** Puts a value into one of a host's lists, or takes it out. */
function toggleListed(host: Actor.Implementation, list: string | undefined, value: string): Promise<void> {
  return runInQueue(async () => {
    const held = (list === "roster" || list === "spiders") && actorDataOf(host, "host")?.[list];
    if (!held || !value) return;
    await updatePaths(host, {
      [`system.${list}`]: held.includes(value) ? held.filter((own) => own !== value) : [...held, value],
    });
  });
}

export const MATRIX_CONTROLS: ActorControls = {
  clicks: {
    ...editableHandlers<OpenActorSheet>({
      unlist: (sheet, { list, value = "" }) => toggleListed(sheet.document, list, value),
    }),
    choose(_event, { dataset: { network = "", iconId: icon, fork } }) {
      const last = selectionOf(this);
      select(this, fork ? { network: last.network, fork: fork === last.fork ? undefined : fork } : { network, icon });
    },
  },

  // These selects are named `what:which:network`.
  onSelect(actor, { name, value }) {
    const [what, which, network = ""] = name.split(":");
    if (what === "list") return toggleListed(actor, which, value);
    if (what !== "link") return undefined;
    const [device = ""] = characterOf(actorAt(network))?.persona.devices ?? [];
    const changes = isOneOf(ACCESS_LEVELS, value)
      ? ({ access: value, origin: "granted", device } as const)
      : { remoteness: value };
    return runInQueue(() => updateMatrixAccess(actor, network, changes));
  },

  // While the panel is in view, a favourite or a complex form is aimed at the icon selected there.
  aim(sheet, roll) {
    const { network, icon, fork = "" } = selectionOf(sheet);
    const isAimed = sheet.shows("matrix") && actionsFor(sheet.document).some(({ id, aims }) => id === roll && aims);
    return isAimed && { targets: network ? [network, fork] : undefined, options: { icon } };
  },
};
