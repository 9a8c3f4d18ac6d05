import { parseHTML } from "../dom.ts";
import { loadTemplates, renderTemplate } from "../handlebars/templates.ts";
import type { ApplicationV2 } from "./application.ts";
import { mergeOptions } from "./options.ts";
import type { ClosingOptions, Context, FormConfiguration, RenderOptions } from "./types.ts";

interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormConfiguration>;
}

interface PartState {
  focus?: string;
  scrollPositions: [element: HTMLElement, top: number, left: number][];
}

/** A part's selectors use the empty string for the part's own element. */
const within = (part: HTMLElement, selector: string): HTMLElement | null =>
  selector === "" ? part : part.querySelector<HTMLElement>(selector);

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    protected _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return mergeOptions([(this.constructor as typeof HandlebarsApplication).PARTS]) as Record<string, Part>;
    }

    #describe(partId: string): Part {
      const part = this.#descriptors[partId];
      if (!part) throw new Error(`Part "${partId}" is not a supported template part for ${this.constructor.name}`);
      return part;
    }

    protected override async _preRender(context: Context, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((partId) => this.#describe(partId));
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    protected _preparePartContext(partId: string, context: Context, _options: RenderOptions): Promise<Context> {
      context.partId = `${this.id}-${partId}`;
      return Promise.resolve(context);
    }

    protected override async _renderHTML(context: Context, options: RenderOptions): Promise<unknown> {
      const rendered: Record<string, HTMLElement> = {};
      for (const partId of options.parts ?? []) {
        const part = this.#describe(partId);
        const html = await renderTemplate(part.template, await this._preparePartContext(partId, context, options));
        rendered[partId] = this.#parse(partId, part, html);
      }
      return rendered;
    }

    #parse(partId: string, part: Part, html: string): HTMLElement {
      const holder = document.createElement("div");
      holder.append(parseHTML(html));
      if (part.root) return holder;
      const element = holder.firstElementChild;
      if (holder.childElementCount !== 1 || !(element instanceof HTMLElement)) {
        throw new Error(`Template part "${partId}" must render a single HTML element.`);
      }
      element.dataset.applicationPart = partId;
      if (part.id) element.id = `${this.id}-${part.id}`;
      element.classList.add(...(part.classes ?? []));
      return element;
    }

    protected override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
      for (const [partId, element] of Object.entries(result as Record<string, HTMLElement>)) {
        const { root } = this.#describe(partId);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${partId}"]`);
        const placed = root ? content : element;
        const state: PartState = { scrollPositions: [] };
        if (prior) this._preSyncPartState(partId, element, prior, state);
        if (root) content.replaceChildren(...element.childNodes);
        else if (prior) prior.replaceWith(element);
        else content.append(element);
        if (prior) this._syncPartState(partId, placed, prior, state);
        this.#parts[partId] = placed;
        this._attachPartListeners(partId, placed, options);
      }
    }

    /** Focus is found again by id or name only: a button with neither loses it, as in Foundry. */
    protected _preSyncPartState(partId: string, next: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused && name) state.focus = `${focused.tagName}[name="${CSS.escape(name)}"]`;
      state.scrollPositions = (this.#describe(partId).scrollable ?? []).flatMap((selector) => {
        const [from, to] = [within(prior, selector), within(next, selector)];
        return from && to ? [[to, from.scrollTop, from.scrollLeft]] : [];
      });
    }

    protected _syncPartState(_partId: string, next: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) next.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [element, top, left] of state.scrollPositions) element.scrollTo({ top, left });
    }

    protected _attachPartListeners(partId: string, element: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#describe(partId).forms ?? {})) {
        const form = element.matches(selector) ? element : element.querySelector(selector);
        if (!form) throw new Error(`Template part "${partId}" has no form that matches "${selector}"`);
        form.addEventListener("submit", (event) => void this._onSubmitForm(config, event));
        form.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    protected override _tearDown(options: ClosingOptions): void {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
