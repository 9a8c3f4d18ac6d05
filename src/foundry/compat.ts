// Every difference between v13 and v14, but for areas on the map, which are in areas.ts.

import { keysOf } from "../rules/util/lists";
import { v14 } from "./casts";

const ROLL_MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" } as const;

/** Who sees a roll. These are v14's names. */
export type Visibility = keyof typeof ROLL_MODES;
export const VISIBILITIES = keysOf(ROLL_MODES);

export function isV14(): boolean {
  return game.release.generation >= 14;
}

/** The mode that the user has chosen under the chat log. Speaking in character is public. */
export function chosenVisibility(): Visibility {
  const mode = isV14() ? game.settings.get("core", "messageMode") : game.settings.get("core", "rollMode");
  return visibilityNamed(mode) ?? "public";
}

function visibilityNamed(mode: unknown): Visibility | undefined {
  return VISIBILITIES.find((visibility) => mode === visibility || mode === ROLL_MODES[visibility]);
}

/** The roll mode that a macro's options ask for, if any. */
export function visibilityIn(options: { messageMode?: unknown; rollMode?: unknown }): Visibility | undefined {
  return visibilityNamed(options.messageMode ?? options.rollMode);
}

export function applyVisibility(data: ChatMessage.CreateData, visibility: Visibility): void {
  if (isV14()) v14.ChatMessage.applyMode(data, visibility);
  else ChatMessage.applyRollMode(data, ROLL_MODES[visibility]);
}

/** The option that sets a new message's roll mode. Without it, some builds apply the user's own mode to a message with rolls. */
export function visibilityOption(visibility: Visibility): object {
  return isV14() ? { messageMode: visibility } : { rollMode: ROLL_MODES[visibility] };
}

export function keysChangedBy(effect: ActiveEffect.Implementation): string[] {
  return (isV14() ? v14.changesOf(effect) : effect.changes).map(({ key }) => key);
}

/** Effect data that shows its icon on the token. Otherwise, v14 shows it only if the effect has a Foundry duration. */
export function showIconData(): object {
  return isV14() ? { showIcon: v14.constants.ACTIVE_EFFECT_SHOW_ICON.ALWAYS } : {};
}

/** The id of the scene level that a token is on, or with no token, of the level in view. Only v14 has levels. */
export function sceneLevelOf(token?: SR6Token): string | undefined {
  const level = isV14() && foundry.utils.getProperty(token?._source ?? canvas, token ? "level" : "level.id");
  return typeof level === "string" ? level : undefined;
}

/** Token data that puts a new token on the same scene level as this one. */
export function sameLevelAs(token: SR6Token): object {
  const level = sceneLevelOf(token);
  return level ? { level } : {};
}

/** The render options that open an application in the browser window that has focus, which on v14 may be a detached one. */
export function focusedWindowOptions(): object {
  const windowId = [...foundry.applications.instances.values()]
    .filter((app) => isV14() && app.rendered && app.element.ownerDocument.hasFocus())
    .map(({ window }) => foundry.utils.getProperty(window, "windowId"))
    .find(Boolean);
  return windowId ? { window: { windowId } } : {};
}

/** Foundry 14.362 cannot place an unlinked token whose name differs from its actor's, which includes every numbered token. */
export function hasTokenNameBug(): boolean {
  return game.release.generation === 14 && game.release.build === 362;
}

/** The update that deletes one key of an object. */
export function deleteKeyUpdate(path: string, key: string): Record<string, unknown> {
  return isV14() ? { [`${path}.${key}`]: v14.operators.ForcedDeletion.create() } : { [`${path}.-=${key}`]: null };
}

/** The update that replaces one key of an object, instead of merging into its old value. */
export function replaceKeyUpdate(path: string, key: string, value: object): Record<string, unknown> {
  if (isV14()) return { [`${path}.${key}`]: v14.operators.ForcedReplacement.create(value) };
  return { [`${path}.==${key}`]: value };
}

/** Makes an item's effects stay on the item, and apply to its owner from there. v14 always works this way. */
export function keepEffectsOnItems(): void {
  if (!isV14()) CONFIG.ActiveEffect.legacyTransferral = false;
}

/** Calls `run` with the words after the command. */
export function registerChatCommand(name: string, run: (words: string) => void): void {
  const rgx = new RegExp(`^(/${name})(?:(?:\\s|&nbsp;)+([^]*))?$`, "i");
  const fn = (_command: string, match: string[]): false => {
    // v14 passes the HTML from its chat editor, so strip the markup.
    run((match[2] ?? "").replace(/<[^>]*>|&nbsp;/g, " ").trim());
    return false;
  };
  if (isV14()) {
    v14.ChatLog.CHAT_COMMANDS[name] = { rgx, fn };
    return;
  }
  Hooks.on("chatMessage", (_log, text) => {
    const match = rgx.exec(text.trim());
    return match ? fn(name, match) : true;
  });
}

export function visibilityOf({ whisper, blind, author }: SR6Message): Visibility {
  if (whisper.length === 0) return "public";
  if (blind) return "blind";
  return whisper.every((id) => id === author?.id) ? "self" : "gm";
}
