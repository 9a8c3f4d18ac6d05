import { MODES } from "../../core/documents/message-modes.ts";
import { game, generation } from "../../core/index.ts";

/** The choices of who sees a roll, by a name that is the same in both versions. */
export const MODE_CHOICES = {
  public: { id: MODES.public, label: "Public Roll", icon: "globe" },
  gm: { id: MODES.gm, label: "Private GM Roll", icon: "user-secret" },
  blind: { id: MODES.blind, label: "Blind GM Roll", icon: "eye-slash" },
  self: { id: MODES.self, label: "Self Roll", icon: "user" },
  ...(generation === 14 && { ic: { id: "ic", label: "In Character", icon: "hat-wizard" } }),
};

export const currentMode = (): unknown => game.settings.get("core", MODES.key);

export const chooseMode = (id: string): Promise<unknown> => game.settings.set("core", MODES.key, id);
