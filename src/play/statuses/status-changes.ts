// The changes that give a status, and that end statuses or a spell's areas.

import { conditionsOn, type AppliedCondition } from "../../data/actors/statuses";
import { redrawAreas } from "../../foundry/areas";
import { isEndedBy } from "../../rules/character/status-changes";
import { registerChange, type ChangeOf } from "../commit/change-handlers";
import { lockMessage } from "../commit/lock-reasons";
import {
  applyStatus,
  deleteStatusEffect,
  isOutOfAction,
  isSameCondition,
  removeHeldStatuses,
  removeStatusesWhere,
  restoreStatuses,
} from "./apply-statuses";
import { circlesOf, deleteMapAreas, mapAreasOn } from "./map-areas";

function idsOf(effects: { _id?: string | null }[]): string[] {
  return effects.flatMap(({ _id }) => _id ?? []);
}

function statusesEndedBy(change: ChangeOf<"end">, actor: SR6Actor): AppliedCondition[] {
  return conditionsOn(actor).filter((held) => isEndedBy(change, held));
}

registerChange("status", {
  on: ["Actor"],
  async apply({ type, ...condition }, { document: actor, card, id }) {
    const replaced = await applyStatus(actor, condition, id, card.id);
    if (actor.effects.has(id)) return { replaced, provides: [id], needs: idsOf(replaced) };
    // The actor had the status already, so this card depends on the card that gave it.
    const standing = conditionsOn(actor).filter((held) => isSameCondition(held, condition));
    return { replaced, needs: idsOf(standing.map(({ effect }) => effect)) };
  },
  async revert({ status, link }, { document: actor, card, id }, replaced) {
    await deleteStatusEffect(actor, id);
    // Dispelling or quickening may have put another status in the place of a spell's own.
    if (link === "") await removeStatusesWhere(actor, (held) => held.link === card.id && held.status === status, true);
    await restoreStatuses(actor, replaced, true);
  },
  exists: ({ document, id }) => document.effects.has(id),
  whyAltered: (_change, { document, id, entry, name, isRedone }) =>
    isRedone && entry.provides && !document.effects.has(id) ? lockMessage("ended", name) : undefined,
});

registerChange("end", {
  on: ["Actor", "Scene"],
  async apply(change, { document }) {
    if (document.documentName === "Scene") {
      const areas = mapAreasOn(document).filter(({ link }) => link && link === change.link);
      const replaced = areas.map((area) => area.document.toObject());
      await deleteMapAreas(areas);
      return { replaced };
    }
    const replaced = await removeHeldStatuses(document, statusesEndedBy(change, document), !!change.link);
    return { replaced, needs: idsOf(replaced) };
  },
  // An interrupted commit may have left an earlier change with the same key, so what has this id is deleted too.
  async revert(_change, { document, id }, replaced) {
    if (document.documentName === "Scene") {
      await deleteMapAreas(circlesOf(document, id));
      return redrawAreas(document, replaced);
    }
    await deleteStatusEffect(document, id);
    return restoreStatuses(document, replaced, true);
  },
  backup(change, document) {
    const ended = document.documentName === "Actor" ? statusesEndedBy(change, document) : [];
    const effects = [...new Set(ended.map(({ effect }) => effect))].filter(({ parent }) => parent === document);
    return effects.length > 0 ? effects.map((effect) => effect.toObject()) : undefined;
  },
  // A spell that is given back to a caster who has passed out would only be dropped again.
  whyAltered: ({ link, status }, { document, name }) =>
    link && status === "sustaining" && document.documentName === "Actor" && isOutOfAction(document)
      ? lockMessage("out", name)
      : undefined,
});
