import { mergeChanges } from "../common/changes.ts";
import { deepEqual, isPlainObject, recordsOf, type Data } from "../common/objects.ts";

const DELTA_FIELDS = ["name", "img", "system", "ownership", "flags"];

/**
 * Records in a token's delta what an operation did to its actor. An item or effect that was touched is copied
 * into the delta whole, and from then on no longer follows the base actor.
 */
export function recordInDelta(token: Data, before: Data, after: Data, actorChanges: Data[]): Data {
  const delta = isPlainObject(token.delta) ? token.delta : {};
  for (const changes of actorChanges) {
    const kept = Object.entries(changes).filter(([key]) => DELTA_FIELDS.includes(key.replace(/^==/, "")));
    mergeChanges(delta, Object.fromEntries(kept));
  }
  for (const key of ["items", "effects"]) {
    const byId = (holder: Data): Map<unknown, Data> => new Map(recordsOf(holder[key]).map((one) => [one._id, one]));
    const [own, old, current] = [byId(delta), byId(before), byId(after)];
    for (const id of old.keys()) if (!current.has(id)) own.set(id, { _id: id, _tombstone: true });
    for (const [id, source] of current) if (!deepEqual(source, old.get(id))) own.set(id, source);
    delta[key] = [...own.values()];
  }
  return (token.delta = delta);
}
