// The consequences that change stored Matrix data.

import { registerSettablePaths, type Consequence, type PathsMatching, type StoredValue } from "../changes/consequence";
import type { MatrixAccess } from "../character/matrix-access";
import { captioned, phrase, type Text } from "../core/text";
import type { Icon } from "../items/icon";

/** The values under `matrix` that a card can set: those of an actor, then those of a device or a file. */
const MATRIX_FIELDS = [
  ...(["alerted", "bonus.*", "flagged", "inside", "jumpedInto", "mode", "order", "preset", "silent"] as const),
  ...(["bomb", "deletes", "encryption", "note", "state", "until"] as const),
];
type MatrixField = PathsMatching<(typeof MATRIX_FIELDS)[number]>;
type Link = Partial<MatrixAccess>;

const setUnderMatrix = registerSettablePaths(...MATRIX_FIELDS.map((field) => `matrix.${field}` as const));
export const setCrashed = registerSettablePaths("crashed");

/** Changes the MatrixAccess that the actor with this UUID has to a network. */
export function changeAccess(key: string, uuid: string | null, to: string, link: Link, label?: Text): Consequence {
  return { key: `${key}-${uuid}-${to}`, uuid, change: { type: "link", network: to, link }, label };
}

export function setMatrixValue(uuid: string | null, field: MatrixField, value: StoredValue, label?: Text): Consequence {
  return { ...setUnderMatrix(`${field}-${uuid}`, uuid, `matrix.${field}`, value), label };
}

export function setDeviceState({ uuid, name }: { uuid: string; name: Text }, state: Icon["state"]): Consequence {
  const what = phrase(`SR6.DeviceState.${state || "working"}`);
  return setMatrixValue(uuid, "state", state, captioned(name, what));
}
