// The consequences that change stored Matrix data.

import { setValue, type Consequence } from "../changes/consequence";
import type { MatrixAccess } from "../character/matrix-access";
import type { Text } from "../core/text";

/** Changes the MatrixAccess that the actor with this UUID has to a network. */
export function changeAccess(
  key: string,
  uuid: string | null,
  network: string,
  link: Partial<MatrixAccess>,
  label?: Text,
): Consequence {
  return { key: `${key}-${uuid}-${network}`, uuid, change: { type: "link", network, link }, label };
}

/** Sets one of the values that an actor, a device or a file has under `matrix`. */
export function setMatrixValue(
  uuid: string | null,
  field: string,
  value: string | number | boolean | string[],
  label?: Text,
): Consequence {
  return { ...setValue(`${field}-${uuid}`, uuid, `matrix.${field}`, value), label };
}
