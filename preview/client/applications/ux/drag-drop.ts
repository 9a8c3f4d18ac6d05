type Action = "dragstart" | "dragend" | "dragover" | "dragenter" | "dragleave" | "drop";
type Permission = "dragstart" | "drop";

interface Configuration {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<Permission, (selector: string | null) => boolean>>;
  callbacks?: Partial<Record<Action, (event: DragEvent) => unknown>>;
}

export class DragDrop {
  dragSelector: string | null;
  dropSelector: string | null;
  permissions: NonNullable<Configuration["permissions"]>;
  callbacks: NonNullable<Configuration["callbacks"]>;

  constructor({ dragSelector = null, dropSelector = null, permissions = {}, callbacks = {} }: Configuration = {}) {
    this.dragSelector = dragSelector;
    this.dropSelector = dropSelector;
    this.permissions = permissions;
    this.callbacks = callbacks;
  }

  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  /** Handlers are assigned rather than added: binding again replaces them, also those of another DragDrop. */
  bind(html: HTMLElement): this {
    const canDrag = this.can("dragstart", this.dragSelector);
    for (const element of this.dragSelector ? html.querySelectorAll<HTMLElement>(this.dragSelector) : []) {
      element.draggable = canDrag;
      element.ondragstart = canDrag ? (event) => this._handleDragStart(event) : null;
      element.ondragend = canDrag ? (event) => this.callback(event, "dragend") : null;
    }
    const selector = this.dropSelector;
    const canDrop = this.can("drop", selector);
    for (const element of !selector || html.matches(selector) ? [html] : html.querySelectorAll<HTMLElement>(selector)) {
      element.ondragover = canDrop ? (event) => this._handleDragOver(event) : null;
      element.ondragenter = canDrop ? (event) => this.callback(event, "dragenter") : null;
      element.ondragleave = canDrop ? (event) => this.callback(event, "dragleave") : null;
      element.ondrop = canDrop ? (event) => this._handleDrop(event) : null;
    }
    return this;
  }

  callback(event: DragEvent, action: Action): void {
    this.callbacks[action]?.(event);
  }

  can(action: Permission, selector: string | null): boolean {
    return this.permissions[action]?.(selector) ?? true;
  }

  protected _handleDragStart(event: DragEvent): void {
    this.callback(event, "dragstart");
    if (event.dataTransfer?.items.length) event.stopPropagation();
  }

  protected _handleDragOver(event: DragEvent): void {
    event.preventDefault();
    this.callback(event, "dragover");
  }

  protected _handleDrop(event: DragEvent): void {
    event.preventDefault();
    this.callback(event, "drop");
  }
}

export function setDragData(event: DragEvent, data: object): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

/** Drops data on the middle of an element, for users who cannot drag. */
export function simulateDrop(target: HTMLElement, data: object): void {
  const { left, top, width, height } = target.getBoundingClientRect();
  const at = { clientX: left + width / 2, clientY: top + height / 2 };
  const event = new DragEvent("drop", { ...at, dataTransfer: new DataTransfer(), bubbles: true, cancelable: true });
  setDragData(event, data);
  target.dispatchEvent(event);
}

/** What was dragged, or an empty object if it was not a JSON object. */
export function getDragData(event: DragEvent): Record<string, unknown> {
  try {
    const data: unknown = JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
    return typeof data === "object" ? { ...data } : {};
  } catch {
    return {};
  }
}
