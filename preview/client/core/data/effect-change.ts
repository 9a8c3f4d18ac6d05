import { CHANGE_TYPES, EFFECT_MODES } from "../constants.ts";

/** One change of an Active Effect: with a `mode` in v13, and with a `type` and a `phase` in v14. */
export interface EffectChange {
  key: string;
  value: unknown;
  priority?: number | null;
  mode?: number;
  type?: string;
  phase?: string;
  effect?: object;
}

export function changeTypeOf({ type, mode = EFFECT_MODES.ADD }: Pick<EffectChange, "type" | "mode">): string {
  const name = Object.entries(EFFECT_MODES).find(([, value]) => value === mode)?.[0];
  return type ?? name?.toLowerCase() ?? "custom";
}

export function priorityOf(change: EffectChange): number {
  const defaults: Record<string, number> = CHANGE_TYPES;
  return change.priority ?? defaults[changeTypeOf(change)] ?? 0;
}

export function parseOrKeep(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}
