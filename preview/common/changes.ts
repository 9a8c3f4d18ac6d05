import { deepClone, isPlainObject, mapValues, type Data } from "./objects.ts";
import { DataFieldOperator, ForcedDeletion, ForcedReplacement } from "./operators.ts";

export interface Change {
  key: string;
  kind: "merge" | "replace" | "delete";
  value: unknown;
}

/** Reads the entries of an update, in either version's notation. */
export function readChanges(changes: Data): Change[] {
  return Object.entries(changes).flatMap(([key, value]): Change[] => {
    if (key.startsWith("-=")) {
      if (value !== null) throw new Error(`Removing a key with "${key}" requires the value null.`);
      return [{ key: key.slice(2), kind: "delete", value }];
    }
    if (key.startsWith("==")) return [{ key: key.slice(2), kind: "replace", value }];
    if (value instanceof ForcedDeletion) return [{ key, kind: "delete", value: null }];
    if (value instanceof ForcedReplacement) return [{ key, kind: "replace", value: DataFieldOperator.get(value) }];
    return value === undefined ? [] : [{ key, kind: "merge", value }];
  });
}

/** Applies an update in place. Objects merge; anything else, arrays included, is replaced whole. */
export function mergeChanges(target: Data, changes: Data): Data {
  for (const { key, kind, value } of readChanges(changes)) {
    if (key === "__proto__") continue;
    const current = target[key];
    if (kind === "delete") Reflect.deleteProperty(target, key);
    else if (!isPlainObject(value)) target[key] = deepClone(value);
    else target[key] = mergeChanges(kind === "merge" && isPlainObject(current) ? current : {}, value);
  }
  return target;
}

/** Rewrites the values at a path, in data or in an update. `*` stands for every key or index. */
export function rewritePath(value: unknown, path: string[], rewrite: (value: unknown) => unknown): unknown {
  if (value instanceof ForcedReplacement) {
    return ForcedReplacement.create(rewritePath(DataFieldOperator.get(value), path, rewrite));
  }
  const [head, ...rest] = path;
  if (head === undefined) return rewrite(value);
  if (Array.isArray(value)) return value.map((item) => rewritePath(item, head === "*" ? rest : path, rewrite));
  if (!isPlainObject(value)) return value;
  return mapValues(value, (inner, key) =>
    head === "*" || key === head || key === `==${head}` ? rewritePath(inner, rest, rewrite) : inner,
  );
}
