// In data format 1, every actor stored a character's fields, and spirits, sprites, hosts and IC stored an NPC's too.

import { isEqual, isPlainObject, memoize } from "es-toolkit";
import { deletePath } from "../../foundry/casts";
import { SYSTEM_ID } from "../../foundry/system";
import { NPC_FIELDS, SERVICE_FIELDS, SUMMONED_FIELDS } from "../../rules/character/actor-fields";
import { actorTypes } from "../../rules/character/actor-types";
import { fieldAt, valueOrInitial } from "../../rules/items/field-values";
import { tallies } from "../../rules/items/fields";

const TALLIES = ["karma", "heat", "reputation", "initiation", "submersion", "services"];
const FORMER_FIELDS = { ...NPC_FIELDS, ...SUMMONED_FIELDS, ...SERVICE_FIELDS, tallies: tallies(...TALLIES) };
const FORMER_PATHS = [...Object.keys(FORMER_FIELDS), ...TALLIES.map((name) => `tallies.${name}`)];

/** Each actor asks as it loads, so the answer is kept for each type. */
const unusedFieldsOf = memoize((type: string) => {
  const fields = actorTypes.get(type)?.fields;
  return FORMER_PATHS.flatMap((path) => {
    const former = fields && !fieldAt(fields, path) && fieldAt(FORMER_FIELDS, path);
    return former ? { path, former } : [];
  });
});

/**
 * Takes the fields that an actor's type does not store out of its data. Any that is not at its initial value is kept in a
 * flag. This has to run as the actor loads, because Foundry then drops whatever the schema lacks.
 */
export function setAsideUnusedFields(source: Record<string, unknown>): void {
  const { type, system } = source;
  if (typeof type !== "string" || !isPlainObject(system)) return;
  for (const { path, former } of unusedFieldsOf(type)) {
    const value = foundry.utils.getProperty(system, path);
    if (value === undefined) continue;
    if (!isEqual(valueOrInitial(former, value), valueOrInitial(former)))
      foundry.utils.setProperty(source, `flags.${SYSTEM_ID}.unusedFields.${path}`, value);
    deletePath(system, path);
  }
}
