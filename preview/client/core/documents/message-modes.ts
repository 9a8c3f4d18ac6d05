import { isArray, type Data } from "../../../common/objects.ts";
import { game } from "../globals.ts";
import { generation } from "../strict.ts";

/** Each version's names for who may see a message, and for the setting and option that hold one. */
export const MODES =
  generation === 13
    ? { key: "rollMode", public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" }
    : { key: "messageMode", public: "public", gm: "gm", blind: "blind", self: "self" };

export function modeOption(options: Data): string | undefined {
  const wrongKey = generation === 13 ? "messageMode" : "rollMode";
  if (options[wrongKey] !== undefined) throw new Error(`Foundry v${generation} takes ${MODES.key}, not ${wrongKey}.`);
  return options[MODES.key] as string | undefined;
}

/** Sets `whisper` and `blind`. With no mode, or v13's "roll", the user's chosen one applies. */
export function applyVisibility(data: Data, requested?: string): Data {
  const mode = !requested || requested === "roll" ? game.settings.get("core", MODES.key) : requested;
  if (mode === MODES.self) data.whisper = [game.userId];
  else if (mode === MODES.public || (generation === 14 && mode === "ic")) data.whisper = [];
  else if (mode !== MODES.gm && mode !== MODES.blind) {
    throw new Error(`"${String(mode)}" is not a ${MODES.key} in Foundry v${generation}.`);
  } else if (!isArray(data.whisper) || data.whisper.length === 0) {
    data.whisper = game.users.filter((user) => user.isGM).map(({ id }) => id);
  }
  data.blind = mode === MODES.blind;
  return data;
}
