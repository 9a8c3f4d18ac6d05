import { game, generation } from "../../core/index.ts";

/** Who sees a roll, under each version's names. */
export const MODES = {
  public: { id: generation === 13 ? "publicroll" : "public", label: "Public Roll", icon: "globe" },
  gm: { id: generation === 13 ? "gmroll" : "gm", label: "Private GM Roll", icon: "user-secret" },
  blind: { id: generation === 13 ? "blindroll" : "blind", label: "Blind GM Roll", icon: "eye-slash" },
  self: { id: generation === 13 ? "selfroll" : "self", label: "Self Roll", icon: "user" },
  ...(generation === 14 && { ic: { id: "ic", label: "In Character", icon: "hat-wizard" } }),
};

/** The name of the core setting that holds the mode, and of the option that overrides it. */
export const MODE_KEY = generation === 13 ? "rollMode" : "messageMode";

export const currentMode = (): unknown => game.settings.get("core", MODE_KEY);
