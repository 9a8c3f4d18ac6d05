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

/** The mode that a macro's options ask for, if they do. */
export function visibilityIn(options: { messageMode?: unknown; rollMode?: unknown }): Visibility | undefined {
  return visibilityNamed(options.messageMode ?? options.rollMode);
}

export function applyVisibility(data: ChatMessage.CreateData, visibility: Visibility): void {
  if (isV14()) v14.ChatMessage.applyMode(data, visibility);
  else ChatMessage.applyRollMode(data, ROLL_MODES[visibility]);
}

/** Given no mode, some builds apply the user's own to a message with rolls. */
export function visibilityOption(visibility: Visibility): object {
  return isV14() ? { messageMode: visibility } : { rollMode: ROLL_MODES[visibility] };
}

export function keysChangedBy(effect: ActiveEffect.Implementation): string[] {
  return (isV14() ? v14.changesOf(effect) : effect.changes).map(({ key }) => key);
}

/** v14 shows an effect on the token only if it has a duration of Foundry's own, or asks to be shown always. */
export function showIconData(): object {
  return isV14() ? { showIcon: v14.constants.ACTIVE_EFFECT_SHOW_ICON.ALWAYS } : {};
}

/** The id of the level of its map that a token is on, or with no token, that this user sees. Only v14 has levels. */
export function sceneLevelOf(token?: TokenDocument.Implementation): string | undefined {
  const level = isV14() && foundry.utils.getProperty(token?._source ?? canvas, token ? "level" : "level.id");
  return typeof level === "string" ? level : undefined;
}

/** What puts a new token on the same level as this one. */
export function sameLevelAs(token: TokenDocument.Implementation): object {
  const level = sceneLevelOf(token);
  return level ? { level } : {};
}

/** The render options that open a window beside the one that the user is working in, which on v14 may be detached. */
export function focusedWindowOptions(): object {
  const windowId = [...foundry.applications.instances.values()]
    .filter((app) => isV14() && app.rendered && app.element.ownerDocument.hasFocus())
    .map(({ window }) => foundry.utils.getProperty(window, "windowId"))
    .find(Boolean);
  return windowId ? { window: { windowId } } : {};
}

/** This one build cannot place an unlinked token whose name is not its actor's, as every numbered one is. */
export function hasTokenNameBug(): boolean {
  return game.release.generation === 14 && game.release.build === 362;
}

/** The update that deletes one key of an object. */
export function deleteKeyUpdate(path: string, key: string): Record<string, unknown> {
  return isV14() ? { [`${path}.${key}`]: v14.operators.ForcedDeletion.create() } : { [`${path}.-=${key}`]: null };
}

/** The update that sets one key of an object, with no merging into what it held. */
export function replaceKeyUpdate(path: string, key: string, value: object): Record<string, unknown> {
  if (isV14()) return { [`${path}.${key}`]: v14.operators.ForcedReplacement.create(value) };
  return { [`${path}.==${key}`]: value };
}

/** An item's effects stay on the item, and apply to its owner from there. v14 knows no other way. */
export function keepEffectsOnItems(): void {
  if (!isV14()) CONFIG.ActiveEffect.legacyTransferral = false;
}

/** Calls `run` with the words after the command. */
export function registerChatCommand(name: string, run: (words: string) => void): void {
  const rgx = new RegExp(`^(/${name})(?:(?:\\s|&nbsp;)+([^]*))?$`, "i");
  const fn = (_command: string, match: string[]): false => {
    // v14 gives markup, as its editor has made it.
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

export function visibilityOf({ whisper, blind, author }: ChatMessage.Implementation): Visibility {
  if (whisper.length === 0) return "public";
  if (blind) return "blind";
  return whisper.every((id) => id === author?.id) ? "self" : "gm";
}
