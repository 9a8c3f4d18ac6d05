// A window can be moved to another browser window, so nothing here uses `document` or `instanceof`.

import { tryOrNotify } from "../../foundry/localize";

/** The closest element to an event's target that matches the selector. */
export function closestToEvent(event: Event, selector: string): HTMLElement | null {
  return (event.target as Partial<Element> | null)?.closest?.<HTMLElement>(selector) ?? null;
}

export function inputOf(event: Event): HTMLInputElement | null {
  return closestToEvent(event, "*")?.closest("input") ?? null;
}

/** The drag data of a drop event, as Foundry parses it. */
export function dragDataOf(event: DragEvent): Partial<Record<string, unknown>> {
  const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  return typeof data === "object" && data ? data : {};
}

/** Handlers ignore a double click's later clicks, which would repeat the action or hit whatever the first one uncovered. */
export function isDoubleClick(event: MouseEvent): boolean {
  return event.detail > 1;
}

export type ClickHandler<App> = (this: App, event: PointerEvent, target: HTMLElement) => void;

/** What a button does. `data` is the button's dataset. */
export type ButtonWork<App> = (app: App, data: DOMStringMap, event: PointerEvent) => unknown;

/** Makes a handler that ignores double clicks, and tells the user of any refusal or error. */
export function clickHandler<App>(work: ButtonWork<App>): ClickHandler<App> {
  return function (event, { dataset }) {
    if (!isDoubleClick(event)) void tryOrNotify(() => work(this, dataset, event));
  };
}

function identityOf(element: HTMLElement): string {
  const { tooltip, tooltipText, label, keyboardFocus, left, ...data } = element.dataset;
  const radio = element.matches("[type=radio]") ? element.getAttribute("value") : null;
  return JSON.stringify([element.tagName, element.getAttribute("name"), radio, data]);
}

/** The value of each input when Enter was last pressed in it. */
const entered = new WeakMap<HTMLInputElement, string>();

/** Whether an input holds unsaved typing. What Enter has submitted does not count: a card may have changed the value since. */
function isBeingTyped(input: HTMLInputElement): boolean {
  return input.value !== input.defaultValue && input.value !== entered.get(input);
}

/**
 * Fires `change` only if the user really left the input. Chromium also blurs an input that a redraw is about to remove,
 * which would save a half-typed number, so this waits to see whether the input is still there.
 */
function changeIfLeft(input: HTMLInputElement): void {
  queueMicrotask(() => input.isConnected && input.dispatchEvent(new Event("change", { bubbles: true })));
}

/** Restores unsaved typing after a redraw. A value set by script fires no `change` on blur or Enter, so this fires one. */
function resumeTyping(input: HTMLInputElement, value: string): void {
  input.value = value;
  const onBlur = (): unknown => input.value === value && isBeingTyped(input) && changeIfLeft(input);
  input.addEventListener("blur", onBlur, { once: true });
  // In a form, Enter submits.
  input.addEventListener("keydown", ({ key }) => key === "Enter" && !input.form && onBlur());
}

function followTyping(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    const input = inputOf(event);
    if (input && event.key === "Enter") entered.set(input, input.value);
  });
  const holdBack = (event: Event): void => {
    const input = inputOf(event);
    if (!event.isTrusted || input?.type !== "text") return;
    event.stopPropagation();
    changeIfLeft(input);
  };
  root.addEventListener("change", holdBack, { capture: true });
}

/** Tracks the focused control. Call the returned function after a redraw, to focus the control that replaced it. */
function followFocus(root: HTMLElement): () => void {
  let focused: HTMLElement | null = null;
  root.addEventListener("focusin", (event) => {
    // Foundry restores the focus by name, but not the caret. Keep the replaced control, which still has its position.
    if (!focused || focused.isConnected) focused = closestToEvent(event, "*");
  });
  root.addEventListener("focusout", () => {
    const left = focused;
    queueMicrotask(() => {
      if (focused === left && left?.isConnected && !left.matches(":focus")) focused = null;
    });
  });
  return () => {
    if (!focused || focused.isConnected) return;
    const typing = focused.closest("input");
    const identity = identityOf(focused);
    const controls = [...root.querySelectorAll<HTMLInputElement>("button, input, select, [tabindex]")];
    const successor = controls.find((control) => identityOf(control) === identity);
    focused = successor ?? null;
    (successor ?? root.querySelector<HTMLElement>("[data-home]"))?.focus({ preventScroll: true });
    if (!typing || successor?.type !== "text") return;
    if (isBeingTyped(typing)) resumeTyping(successor, typing.value);
    successor.setSelectionRange(typing.selectionStart, typing.selectionEnd);
  };
}

const ARROWS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Adds tooltips on focus, which Foundry shows only on hover, and arrow keys among buttons, which would pan the map. */
function enableKeys(root: HTMLElement): void {
  root.addEventListener("focusin", (event) => {
    const element = closestToEvent(event, "[data-tooltip]:focus-visible, [data-tooltip-text]:focus-visible");
    if (element) game.tooltip.activate(element);
  });
  root.addEventListener("focusout", () => game.tooltip.deactivate());
  root.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    const button = closestToEvent(event, "[data-arrows] button");
    if (!step || !button) return;
    const buttons = [...(button.closest("[data-arrows]")?.querySelectorAll<HTMLElement>("button") ?? [])];
    buttons.at((buttons.indexOf(button) + step) % buttons.length)?.focus();
    event.preventDefault();
    event.stopPropagation();
  });
}

const restorers = new WeakMap<HTMLElement, () => void>();

/** Call after each drawing of a window or a card. It makes the keyboard work there, and keeps the focus in place. */
export function afterDrawing(root: HTMLElement): void {
  if (!restorers.has(root)) {
    restorers.set(root, followFocus(root));
    followTyping(root);
    enableKeys(root);
  }
  // Foundry disables every control for a user who cannot edit. Enable again the buttons that change nothing.
  for (const button of root.querySelectorAll<HTMLButtonElement>("button[data-looking]")) button.disabled = false;
  // Without this, Foundry takes Tab and Space on anything but a form's own controls as its shortcuts.
  for (const control of root.querySelectorAll<HTMLElement>("button, summary, [tabindex]"))
    control.dataset.keyboardFocus = "true";
  restorers.get(root)?.();
}

const LONGEST_CLICK = 600;

/** Call before a redraw. It waits for the click of a button that is being pressed, which replacing the button would lose. */
export async function beforeDrawing(root: HTMLElement | null | undefined): Promise<void> {
  if (!root?.querySelector("button:active")) return;
  await new Promise((resolve) => {
    setTimeout(resolve, LONGEST_CLICK);
    root.addEventListener("click", () => setTimeout(resolve), { once: true, capture: true });
  });
}

/** The given parts of a sheet, except one whose rich text is being edited: a redraw would discard the edit. */
export function partsSafeToRedraw(root: HTMLElement | null | undefined, parts: string[] = []): string[] {
  const editor = root?.querySelector('prose-mirror [contenteditable="true"]');
  const edited = editor?.closest<HTMLElement>("[data-application-part]")?.dataset.applicationPart;
  return parts.filter((part) => part !== edited);
}
