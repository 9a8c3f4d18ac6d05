import { h, iconButton, parseHTML } from "../dom.ts";

/** `<prose-mirror>`: a form element for rich text. A toggled one shows its enriched children until it is opened. */
export class HTMLProseMirrorElement extends HTMLElement {
  static tagName = "prose-mirror";
  static formAssociated = true;

  readonly #content = h("div", { class: "editor-content" });
  readonly #toggle = iconButton("pen-to-square", "Edit", { class: "toggle", onclick: () => this.#edit(true) });
  readonly #save = h("button", { type: "button", class: "save", onclick: () => this.#commit() }, "Save");
  #value: string | undefined;
  #enriched = "";
  #editing = false;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#editing ? this.#content.innerHTML : (this.#value ?? this.getAttribute("value") ?? "");
  }

  set value(value: string) {
    this.#value = this.#enriched = value;
    this.#show(this.#editing);
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
    if (disabled || !this.hasAttribute("toggled")) this.#show(!disabled);
    this.#toggle.disabled = disabled;
  }

  connectedCallback(): void {
    if (this.contains(this.#content)) return;
    this.#value ??= this.getAttribute("value") ?? "";
    this.#enriched = this.innerHTML.trim() || this.#value;
    this.removeAttribute("value");
    this.classList.add("editor", "prosemirror");
    this.replaceChildren(this.#toggle, this.#save, this.#content);
    this.#toggle.disabled = this.disabled;
    this.#content.addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#commit();
    });
    this.#show(!this.disabled && (this.hasAttribute("open") || !this.hasAttribute("toggled")));
  }

  #commit(): void {
    const { value } = this;
    const changed = value !== this.#value;
    if (changed) this.#value = this.#enriched = value;
    if (this.hasAttribute("toggled")) this.#edit(false);
    this.dispatchEvent(new Event("save", { bubbles: true, cancelable: true }));
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true, cancelable: true }));
  }

  #edit(editing: boolean): void {
    this.#show(editing);
    (editing ? this.#content : this.#toggle).focus();
  }

  #show(editing: boolean): void {
    this.#editing = this.#toggle.hidden = editing;
    this.#save.hidden = !editing;
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    this.#content.contentEditable = String(editing);
    this.#content.role = editing ? "textbox" : null;
    this.#content.ariaLabel = editing ? (this.ariaLabel ?? "Rich text") : null;
    this.#content.replaceChildren(parseHTML(editing ? (this.#value ?? "") : this.#enriched));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "prose-mirror": HTMLProseMirrorElement;
  }
}
