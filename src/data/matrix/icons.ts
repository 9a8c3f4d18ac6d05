// Reads an actor's stored Matrix data: its icons, its access to other networks, and its master.

import { actorAt } from "../../foundry/documents";
import { NO_ACCESS, NO_BACKDOOR, type MatrixAccess } from "../../rules/character/matrix-access";
import type { Icon } from "../../rules/items/icon";
import { VEHICLE_DEVICE_ID } from "../../rules/vehicles/vehicle";
import type { ActorData } from "../actors/character";
import { actorDataOf } from "../actors/models";
import { itemDataOf } from "../items/common";
import { isPhysical } from "../items/physical";
import { vehicleOf } from "../vehicles/vehicle";
import { FileData } from "./file";

export type StoredMatrixAccess = MatrixAccess & { network: string };

export function matrixDataOf(actor: SR6Actor | null): ActorData["matrix"] | undefined {
  return actorDataOf(actor)?.matrix;
}

export function iconsOf(actor: SR6Actor): Icon[] {
  const items = itemDataOf(actor).filter((system) => isPhysical(system) || system instanceof FileData);
  return [vehicleOf(actor), ...items].flatMap((system) => system?.icon ?? []);
}

/** The actor's links to networks that still exist. One made through a deleted device loses its access and backdoor. */
export function storedAccessOf(actor: SR6Actor | null): StoredMatrixAccess[] {
  return (matrixDataOf(actor)?.links ?? []).flatMap((link) => {
    const network = actorAt(link.network);
    if (!network) return [];
    const isLost = link.device && link.device !== VEHICLE_DEVICE_ID && !network.items.has(link.device);
    return [isLost ? { ...link, ...NO_ACCESS, ...NO_BACKDOOR } : { ...link }];
  });
}

/** The actor whose network this actor's network is slaved to, or nested in. */
export function masterOf(actor: SR6Actor): SR6Actor | null {
  return actorAt(matrixDataOf(actor)?.master);
}

/** Whether joining `master` would make the actor's network part of itself. */
export function wouldLoopNetwork(actor: SR6Actor, master: string): boolean {
  const seen = new Set([actor]);
  for (let next = actorAt(master); next; next = masterOf(next)) {
    if (seen.has(next)) return true;
    seen.add(next);
  }
  return false;
}
