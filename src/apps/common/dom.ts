// A window can be moved to another browser window, so nothing here uses `document` or `instanceof`.

/** The nearest element that matches, from where an event happened. */
export function closestToEvent(event: Event, selector: string): HTMLElement | null {
  return (event.target as Partial<Element> | null)?.closest?.<HTMLElement>(selector) ?? null;
}

export function inputOf(event: Event): HTMLInputElement | null {
  return closestToEvent(event, "*")?.closest("input") ?? null;
}

/** What is being dropped, as Foundry describes it. */
export function dragDataOf(event: DragEvent): Partial<Record<string, unknown>> {
  const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  return typeof data === "object" && data ? data : {};
}

/** The second click of a double click would do it twice, or land on whatever the first has put there. */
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

/** What each field held when Enter was last pressed in it. */
const entered = new WeakMap<HTMLInputElement, string>();

/** A value that has been entered must not be typed again, over what a card has since made of it. */
function isBeingTyped(input: HTMLInputElement): boolean {
  return input.value !== input.defaultValue && input.value !== entered.get(input);
}

/** Chromium also leaves a field that a redraw is about to remove, which would store half a number. This waits to see which it is. */
function changeIfLeft(input: HTMLInputElement): void {
  queueMicrotask(() => input.isConnected && input.dispatchEvent(new Event("change", { bubbles: true })));
}

/** A value that is set by script raises no `change` on leaving the field, so that is done here. */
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

/** Follows the focus. The function that it gives hands it to a control's successor, after a redraw has replaced it. */
function followFocus(root: HTMLElement): () => void {
  let focused: HTMLElement | null = null;
  root.addEventListener("focusin", (event) => {
    // Foundry puts the focus back by name, but with the caret at the start. The control that was replaced still knows better.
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

/** Foundry shows a tooltip only on hover, and would take the arrow keys for panning the map. */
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
  // Foundry disables every control for a user who may only look, also those that change nothing.
  for (const button of root.querySelectorAll<HTMLButtonElement>("button[data-looking]")) button.disabled = false;
  // Without this, Foundry takes Tab and Space on anything but a form's own controls as its shortcuts.
  for (const control of root.querySelectorAll<HTMLElement>("button, summary, [tabindex]"))
    control.dataset.keyboardFocus = "true";
  restorers.get(root)?.();
}

const LONGEST_CLICK = 600;

/** Call before a redraw. It waits out a click that is half made, which would be lost with the button under it. */
export async function beforeDrawing(root: HTMLElement | null | undefined): Promise<void> {
  if (!root?.querySelector("button:active")) return;
  await new Promise((resolve) => {
    setTimeout(resolve, LONGEST_CLICK);
    root.addEventListener("click", () => setTimeout(resolve), { once: true, capture: true });
  });
}

/** These parts of a sheet, less any whose rich text is being edited: a redraw would throw that away. */
export function partsSafeToRedraw(root: HTMLElement | null | undefined, parts: string[] = []): string[] {
  const editor = root?.querySelector('prose-mirror [contenteditable="true"]');
  return parts.filter(
    (part) => part !== editor?.closest<HTMLElement>("[data-application-part]")?.dataset.applicationPart,
  );
}
