// A window can be moved to another browser window, so nothing here uses `document` or `instanceof`.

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

/**
 * Whether this is the second (or a later) click of a double click. Handlers ignore it, or it would repeat the action or hit
 * whatever the first click put under the pointer.
 */
export function isDoubleClick(event: MouseEvent): boolean {
  return event.detail > 1;
}

function identityOf(element: HTMLElement): string {
  const { tooltip, tooltipText, label, keyboardFocus, left, ...data } = Object.fromEntries(
    Object.entries(element.dataset),
  );
  const radio = element.matches("[type=radio]") ? element.getAttribute("value") : null;
  return JSON.stringify([element.tagName, element.getAttribute("name"), radio, data]);
}

/** The value of each input when Enter was last pressed in it. */
const entered = new WeakMap<HTMLInputElement, string>();

/**
 * Whether an input holds unsaved typing. A value submitted with Enter does not count: restoring it after a redraw would
 * overwrite what a card has changed since.
 */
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

/** Restores unsaved typing after a redraw. A value set by script fires no `change` on blur, so this fires one. */
function resumeTyping(input: HTMLInputElement, value: string): void {
  input.value = value;
  input.addEventListener("blur", () => input.value === value && isBeingTyped(input) && changeIfLeft(input), {
    once: true,
  });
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
    // Foundry restores the focus by name, but with the caret at the start. Keep the replaced control, which still has the
    // right caret position.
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

/**
 * Adds keyboard support: tooltips on focus, and arrow keys within a group of buttons. Foundry shows tooltips only on hover,
 * and would use the arrow keys to pan the map.
 */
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

/**
 * Call before a redraw. If a button is being pressed, this waits for the click, which would be lost if the button were
 * replaced.
 */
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
  return parts.filter(
    (part) => part !== editor?.closest<HTMLElement>("[data-application-part]")?.dataset.applicationPart,
  );
}
