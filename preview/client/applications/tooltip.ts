import { cleanHTML } from "../../common/html.ts";
import { game } from "../core/index.ts";
import { closest, h } from "./dom.ts";

const DIRECTIONS = Object.freeze({ UP: "UP", DOWN: "DOWN", LEFT: "LEFT", RIGHT: "RIGHT", CENTER: "CENTER" });
const HAS_TOOLTIP = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";

interface ActivateOptions {
  text?: string;
  html?: string | HTMLElement;
  cssClass?: string;
  direction?: string;
}

/** Tooltips open on hover only. A system that wants them on focus must activate them itself. */
export class TooltipManager {
  static TOOLTIP_MARGIN_PX = 5;
  static TOOLTIP_ACTIVATION_MS = 500;
  static TOOLTIP_DIRECTIONS = DIRECTIONS;

  tooltip: HTMLElement = h("aside", { id: "tooltip", role: "tooltip", popover: "manual" });
  element: HTMLElement | null = null;
  #pending: number | undefined;
  #hovered: HTMLElement | null = null;

  activateEventListeners(): void {
    document.body.append(this.tooltip);
    document.addEventListener("pointerover", (event) => {
      const element = closest(event, HAS_TOOLTIP);
      if (element === this.#hovered) return;
      const delay = this.element ? 0 : TooltipManager.TOOLTIP_ACTIVATION_MS;
      this.#hovered = element;
      this.deactivate();
      if (element) this.#pending = window.setTimeout(() => this.activate(element), delay);
    });
  }

  activate(element: HTMLElement, options: ActivateOptions = {}): void {
    if ("content" in options) throw new Error("The tooltip option content is deprecated since v13: use html");
    if (options.text && options.html) throw new Error("Cannot provide both text and html to TooltipManager#activate");
    this.deactivate();
    if (!element.isConnected || !this.#fill(element, options)) return;
    const inherited = (name: string): string | undefined =>
      element.closest(`[${name}]`)?.getAttribute(name) ?? undefined;
    this.element = element;
    element.setAttribute("aria-describedby", "tooltip");
    this.tooltip.className = `active themed theme-dark ${options.cssClass ?? inherited("data-tooltip-class") ?? ""}`;
    this.tooltip.showPopover();
    this._setAnchor(options.direction ?? inherited("data-tooltip-direction") ?? this._determineDirection());
  }

  deactivate(): void {
    this.clearPending();
    if (!this.element) return;
    this.element.removeAttribute("aria-describedby");
    this.element = null;
    this.tooltip.classList.remove("active");
    this.tooltip.hidePopover();
  }

  clearPending(): void {
    clearTimeout(this.#pending);
  }

  /** Returns whether there is anything to show. */
  #fill({ dataset, ariaLabel }: HTMLElement, options: ActivateOptions): boolean {
    const html = options.text ? undefined : (options.html ?? dataset.tooltipHtml);
    const text = options.text ?? dataset.tooltipText;
    if (html instanceof HTMLElement) this.tooltip.replaceChildren(html);
    else if (html) this.tooltip.innerHTML = cleanHTML(html);
    else if (text || !dataset.tooltip) this.tooltip.textContent = text ?? ariaLabel;
    else if (game.i18n.has(dataset.tooltip)) this.tooltip.innerHTML = game.i18n.localize(dataset.tooltip);
    else this.tooltip.innerHTML = cleanHTML(dataset.tooltip);
    return this.tooltip.hasChildNodes();
  }

  protected _determineDirection(): string {
    const bottom = this.element?.getBoundingClientRect().bottom ?? 0;
    return bottom + this.tooltip.offsetHeight > window.innerHeight ? DIRECTIONS.UP : DIRECTIONS.DOWN;
  }

  protected _setAnchor(direction: string): void {
    if (!this.element) return;
    const gap = TooltipManager.TOOLTIP_MARGIN_PX;
    const box = this.element.getBoundingClientRect();
    const { style } = this.tooltip;
    style.left = style.top = "0";
    const { offsetWidth: width, offsetHeight: height } = this.tooltip;
    const x = { LEFT: box.left - width - gap, RIGHT: box.right + gap }[direction] ?? box.left + (box.width - width) / 2;
    const y = { UP: box.top - height - gap, DOWN: box.bottom + gap }[direction] ?? box.top + (box.height - height) / 2;
    style.left = `${Math.max(gap, Math.min(x, window.innerWidth - width - gap))}px`;
    style.top = `${Math.max(gap, Math.min(y, window.innerHeight - height - gap))}px`;
  }
}
