export type Child = Node | string | number | false | null | undefined;

/** Attributes by name. `true` sets a bare attribute, a function listens to the event `on<type>`, the rest is left out. */
export type Attributes = Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>;

/** Builds an element. Strings become text nodes, so users' text can never turn into markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Child | Child[])[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  for (const child of children.flat()) {
    if (child !== false && child !== null && child !== undefined) {
      element.append(typeof child === "number" ? String(child) : child);
    }
  }
  return element;
}

/** Parses markup that the caller trusts or has cleaned. */
export function parseHTML(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return document.adoptNode(template.content);
}

export function icon(classes: string): HTMLElement {
  return h("i", { class: classes, inert: true });
}

/** A button that shows only an icon, and so is named by a label and a tooltip. */
export function iconButton(name: string, label: string, attributes: Attributes = {}): HTMLButtonElement {
  const classes = ["icon", "fa-solid", `fa-${name}`, attributes.class].filter((part) => typeof part === "string");
  return h("button", {
    type: "button",
    "aria-label": label,
    "data-tooltip-text": label,
    ...attributes,
    class: classes.join(" "),
  });
}

/** A labelled row of a standard form. */
export function formRow(label: string, input: HTMLElement, hint?: string): HTMLElement {
  input.setAttribute("aria-label", label);
  return h(
    "div",
    { class: "form-group" },
    h("label", { onclick: () => input.focus() }, label),
    h("div", { class: "form-fields" }, input),
    hint ? h("p", { class: "hint" }, hint) : null,
  );
}

export function select(
  attributes: Attributes,
  choices: [value: string, label: string][],
  chosen: string,
): HTMLSelectElement {
  const options = choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  return h("select", attributes, options);
}

/** The nearest element around an event's target that matches. In a popped-out window it is no `instanceof Element`. */
export function closest(event: Event, selector: string): HTMLElement | null {
  return (event.target as Partial<Element> | null)?.closest?.<HTMLElement>(selector) ?? null;
}

/** Whether keys that are pressed on this target belong to it rather than to the table's shortcuts. */
export function takesKeys(target: EventTarget | null): target is HTMLElement {
  return target instanceof HTMLElement && (target.isContentEditable || target.matches("input, select, textarea"));
}

/** Follows a pointer from the event that pressed it, reporting how far it has come, until it is released. */
export function followPointer(
  start: PointerEvent,
  onMove: (dx: number, dy: number) => void,
  onRelease?: () => void,
): void {
  const following = new AbortController();
  const { signal } = following;
  const move = (event: PointerEvent): void => onMove(event.clientX - start.clientX, event.clientY - start.clientY);
  const release = (): void => {
    following.abort();
    onRelease?.();
  };
  window.addEventListener("pointermove", move, { signal });
  window.addEventListener("pointerup", release, { signal });
  window.addEventListener("pointercancel", release, { signal });
}

/** Replaces an element's children, and returns the focus to the new element with the same `data-focus` key. */
export function redraw(container: HTMLElement, children: Node[]): void {
  const key = container.querySelector<HTMLElement>("[data-focus]:focus")?.dataset.focus;
  const scrolled = container.querySelector(".scrollable")?.scrollTop ?? 0;
  container.replaceChildren(...children);
  if (scrolled) container.querySelector(".scrollable")?.scrollTo({ top: scrolled });
  if (key) container.querySelector<HTMLElement>(`[data-focus="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}
