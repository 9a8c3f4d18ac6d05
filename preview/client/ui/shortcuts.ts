import { instances } from "../applications/api/application.ts";
import { takesKeys } from "../applications/dom.ts";
import { closeMenu } from "../applications/ux/context-menu.ts";
import { board } from "../canvas/board.ts";
import { canvas } from "../canvas/canvas.ts";
import { closeHud } from "../canvas/hud.ts";
import { executeSlot } from "./hotbar.ts";

/** Escape dismisses the topmost thing there is. Like Foundry's, it closes every window at once. */
function dismiss(target: EventTarget | null): void {
  if (closeMenu() || closeHud() || board.areaTool.cancel()) return;
  const windows = [...instances.values()].filter((app) => app.hasFrame);
  if (takesKeys(target)) target.blur();
  else if (windows.length) for (const app of windows) void app.close({ closeKey: true });
  else canvas.tokens.releaseAll();
}

export function activateShortcuts(): void {
  window.addEventListener("keydown", (event) => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") dismiss(event.target);
    if (takesKeys(event.target)) return;
    const digit = /^Digit(\d)$/.exec(event.code)?.[1];
    if (digit) executeSlot(Number(digit) || 10);
    else if (event.code === "KeyT") board.targetHovered(event.shiftKey);
  });
}
