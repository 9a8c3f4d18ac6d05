import type { Data } from "../../common/objects.ts";
import { strict } from "./strict.ts";

const PLAIN = { attenuation: 0, contrast: 0, saturation: 0, brightness: 0 };

/** What each of core's modes gives a token that takes it. */
const DEFAULTS = {
  basic: PLAIN,
  darkvision: { ...PLAIN, saturation: -1 },
  monochromatic: { ...PLAIN, saturation: -1 },
  blindness: { ...PLAIN, color: null, contrast: -0.5, saturation: -1, brightness: -1 },
  tremorsense: { ...PLAIN, contrast: 0.2, saturation: -0.3, brightness: 1 },
  lightAmplification: { ...PLAIN, saturation: -0.5, brightness: 1 },
};

/** `CONFIG.Canvas`. The modes are data only: the map draws no vision. */
export function canvasConfig(): Data {
  const visionModes = Object.entries(DEFAULTS).map(([id, defaults]): [string, Data] => [
    id,
    strict(`CONFIG.Canvas.visionModes.${id}`, {
      id,
      tokenConfig: id !== "blindness",
      vision: { defaults: { color: undefined, ...defaults } },
    }),
  ]);
  return strict("CONFIG.Canvas", { visionModes: Object.fromEntries(visionModes) });
}
