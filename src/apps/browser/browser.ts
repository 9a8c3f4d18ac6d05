import type { ActorData } from "../../data/actors/character";
import { actorDataOf } from "../../data/actors/models";
import { actorAt } from "../../foundry/documents";
import { tryOrNotify, warn } from "../../foundry/localize";
import { template } from "../../foundry/system";
import { performAction } from "../../play/actions/perform";
import { totalOf } from "../../rules/core/breakdown";
import { phrase } from "../../rules/core/text";
import { afterDrawing, beforeDrawing, closestToEvent, inputOf, isDoubleClick } from "../common/dom";
import { acceptChange } from "../common/fields";
import { describeActor } from "../sheets/actor/registry";
import { mayBuy, nuyenOf, surchargesOf, usualBuyer } from "./buyers";
import { NAME_COLUMN } from "./columns";
import type { BrowserEntry } from "./entries";
import { filterFields, filtersOf, withoutFacets, type FilterValues } from "./filters";
import { ALL_KINDS } from "./kinds";
import { currentBrowserLocale } from "./locale";
import type { BrowserPicker } from "./open";
import { readBrowserEntries } from "./packs";
import { dragRow, openEntry, stepThroughRows } from "./rows";
import { BrowserIndex, type BrowserSort } from "./search";
import { viewOfBuyer, viewOfColumns, viewOfKinds, viewOfRows, type BrowserContext } from "./view";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Context = foundry.applications.api.HandlebarsApplicationMixin.RenderContext;
type RenderOptions = foundry.applications.api.ApplicationV2.RenderOptions & {
  isFirstRender: boolean;
};

/** How many rows are drawn at a time. The next batch is drawn when the user scrolls to within `MARGIN` pixels of the end. */
const BATCH = 20;
const MARGIN = 400;

const BY_NAME: BrowserSort = { column: NAME_COLUMN.id, descending: false };

/** The parts to redraw after an input. They leave out the controls, so that typing is not interrupted. */
const RESULT_PARTS = ["kinds", "results"];
const ALL_BUT_SEARCH = ["buyer", "filters", ...RESULT_PARTS];

const ACTOR_HOOKS = ["createActor", "updateActor", "deleteActor", "deleteToken"] as const;

/** The compendium browser: one window that searches every pack and the world's items. */
class CompendiumBrowser extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "sr6-browser",
    classes: ["sr6", "sr6-browser"],
    window: { title: "SR6.Browser.title", icon: "fa-solid fa-magnifying-glass", resizable: true },
    position: { width: 1120, height: 700 },
    actions: {
      showKind(this: CompendiumBrowser, _event: Event, { dataset }: HTMLElement): Promise<void> {
        this.#turnTo(dataset.kind ?? ALL_KINDS);
        return this.#restart(["filters", ...RESULT_PARTS]);
      },
      sortBy(this: CompendiumBrowser, _event: Event, { dataset: { column = "" } }: HTMLElement): Promise<void> {
        this.#sort = { column, descending: this.#sort.column === column && !this.#sort.descending };
        return this.#restart(RESULT_PARTS);
      },
      async clearFilters(this: CompendiumBrowser): Promise<void> {
        this.#controls = {};
        await this.#restart(["search", "filters", ...RESULT_PARTS]);
        this.#focus("search");
      },
      showMore(this: CompendiumBrowser): void {
        this.#drawMore();
      },
      openEntry(event: MouseEvent, { dataset: { uuid = "" } }: HTMLElement): void {
        if (!isDoubleClick(event)) void tryOrNotify(() => openEntry(uuid));
      },
      buy(this: CompendiumBrowser, event: MouseEvent, { dataset }: HTMLElement): void {
        this.#trade("gear.buy", event, dataset.uuid);
      },
      pick(this: CompendiumBrowser, event: MouseEvent, { dataset: { uuid = "" } }: HTMLElement): void {
        if (!isDoubleClick(event)) void this.#picker?.add(uuid);
      },
      find(this: CompendiumBrowser, event: MouseEvent, { dataset }: HTMLElement): void {
        this.#trade("gear.search", event, dataset.uuid);
      },
    },
  };

  static override PARTS = {
    search: { template: template("browser/search") },
    buyer: { template: template("browser/buyer") },
    kinds: { template: template("browser/kinds"), scrollable: [""] },
    filters: { template: template("browser/filters") },
    results: { template: template("browser/results"), scrollable: [""] },
  };

  readonly #locale = currentBrowserLocale();
  #index = new BrowserIndex([], this.#locale);
  #isRead = false;
  /** Counts how often the packs have been read, so that a slow read cannot overwrite a later one. */
  #readings = 0;
  #kind = ALL_KINDS;
  #controls: FilterValues = {};
  #sort = BY_NAME;
  #buyerUuid: string | null = null;
  /** The actor whose sheet opened the browser. If another buys for it, as for a vehicle, what they buy goes into it. */
  #opener: ActorData | undefined;
  #picker: BrowserPicker | undefined;
  /** The nuyen that the buyer or the picker had at the last render. */
  #nuyen: number | undefined;
  #drawnBuyer = "";
  #found: BrowserEntry[] = [];
  #shown = BATCH;
  #drawRows?: Handlebars.TemplateDelegate;
  #unhook: (() => void)[] = [];

  get #buyer(): Actor.Implementation | undefined {
    const actor = actorAt(this.#buyerUuid);
    return mayBuy(actor) ? actor : undefined;
  }

  get #openerBuyer(): string | undefined {
    return this.#opener && describeActor(this.#opener.parent).buyer?.(this.#opener);
  }

  async show(from: Actor.Implementation | undefined, kind: string | undefined, picker?: BrowserPicker): Promise<void> {
    this.#opener = actorDataOf(from);
    const buyer = actorAt(this.#openerBuyer ?? null) ?? from;
    this.#picker = picker;
    this.#buyerUuid = (mayBuy(buyer) ? buyer : (this.#buyer ?? usualBuyer()))?.uuid ?? null;
    if (kind !== undefined) {
      // An earlier search would hide what is asked for.
      this.#controls = {};
      this.#turnTo(kind);
    }
    await this.#restart(Object.keys(CompendiumBrowser.PARTS), true);
    this.#focus("search");
    await this.#read();
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    this.#drawRows = await foundry.applications.handlebars.getTemplate(template("browser/rows"));
    const context = await super._prepareContext(options);
    const [index, locale, controls] = [this.#index, this.#locale, this.#controls];
    const draws = (part: string): boolean => options.parts.includes(part);
    const buyerView = draws("buyer") && this.#viewOfBuyer();
    if (buyerView) this.#drawnBuyer = JSON.stringify(buyerView);
    const tab = index.tab(this.#kind);
    const found = index.find(tab.kind, filtersOf(controls, tab.kind, this.#means), this.#sort);
    this.#found = found.entries;
    const lack = tab.entries.length > 0 ? "SR6.Browser.noMatch" : "SR6.Browser.noEntries";
    return Object.assign(context, {
      search: controls.search,
      buyer: buyerView,
      kinds: viewOfKinds(index, tab, found, locale),
      filters: draws("filters") && filterFields(index, tab, controls, this.#means !== undefined, locale),
      columns: viewOfColumns(tab, this.#sort),
      hasPrices: tab.hasPrices || this.#picker !== undefined,
      rows: this.#rows(0),
      hasMore: this.#shown < found.entries.length,
      empty: found.entries.length === 0 && (this.#isRead ? lack : "SR6.Browser.loading"),
      isFiltered: Object.keys(controls).length > 0,
    } satisfies BrowserContext);
  }

  protected override async _preRender(context: Context, options: { isFirstRender?: boolean }): Promise<void> {
    await super._preRender(context, options);
    if (!options.isFirstRender) await beforeDrawing(this.element);
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const root = this.element;
    root.addEventListener("input", (event) => this.#onInput(event));
    root.addEventListener("change", (event) => {
      acceptChange(inputOf(event));
      this.#onInput(event);
    });
    root.addEventListener("scroll", (event) => this.#onScroll(event), { capture: true, passive: true });
    root.addEventListener("keydown", (event) => stepThroughRows(root, event));
    root.addEventListener("dragstart", dragRow);

    // Debounced, because an import updates a pack many times in a row.
    const reread = foundry.utils.debounce(() => void (this.rendered && tryOrNotify(() => this.#read())), 200);
    const packHook = Hooks.on("updateCompendium", reread);
    this.#unhook = ACTOR_HOOKS.map((hook) => {
      const id = Hooks.on(hook, () => this.#followBuyers());
      return () => Hooks.off(hook, id);
    });
    this.#unhook.push(() => Hooks.off("updateCompendium", packHook));
    for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
      const id = Hooks.on(hook, ({ parent }: Item.Implementation) => {
        if (!parent) reread();
      });
      this.#unhook.push(() => Hooks.off(hook, id));
    }
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    afterDrawing(this.element);
    // Set the text in place: a screen reader only announces changes in an element that is not replaced.
    const status = this.element.querySelector("[role=status]");
    const count = this.#found.length;
    const text = this.#locale.say(phrase("SR6.Browser.count", { count, number: this.#locale.number(count) }));
    if (status && this.#isRead) status.textContent = text;
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    for (const unhook of this.#unhook) unhook();
    this.#buyerUuid = null;
  }

  async #read(): Promise<void> {
    const reading = ++this.#readings;
    const entries = await readBrowserEntries();
    if (reading !== this.#readings) return;
    this.#index = new BrowserIndex(entries, this.#locale);
    this.#isRead = true;
    await this.render({ parts: ALL_BUT_SEARCH });
  }

  #turnTo(kind: string): void {
    if (kind === this.#kind) return;
    this.#kind = kind;
    this.#controls = withoutFacets(this.#controls);
    this.#sort = BY_NAME;
  }

  /** Renders these parts, with the results back at their first batch and scrolled to the top. */
  async #restart(parts: string[], force = false): Promise<void> {
    this.#shown = BATCH;
    if (this.rendered) this.element.querySelector(".sr6-results")?.scrollTo({ top: 0 });
    await this.render({ parts, force });
  }

  #focus(name: string): void {
    if (this.rendered) this.element.querySelector<HTMLElement>(`[name=${name}]`)?.focus();
  }

  #onInput(event: Event): void {
    const control = closestToEvent(event, "[name]")?.closest<HTMLInputElement | HTMLSelectElement>("input, select");
    if (!control) return;
    const { name } = control;
    const value = control.matches("[type=checkbox]:not(:checked)") ? "" : control.value;
    if (name === "buyer") {
      this.#buyerUuid = value;
      this.#followBuyers();
    } else if (value !== (this.#controls[name] ?? "")) {
      this.#controls = Object.fromEntries(
        Object.entries({ ...this.#controls, [name]: value }).filter(([, set]) => set),
      );
      void this.#restart(RESULT_PARTS);
    }
  }

  /** The highest list price that the buyer can pay for the kind that is shown. */
  get #means(): number | undefined {
    const percent = this.#picker ? 0 : totalOf(surchargesOf(this.#buyer, this.#kind));
    return this.#nuyen && (this.#nuyen * 100) / Math.max(1, 100 + percent);
  }

  #viewOfBuyer(): BrowserContext["buyer"] {
    const picking = this.#picker?.state();
    if (!picking) this.#picker = undefined;
    this.#nuyen = picking?.nuyen ?? nuyenOf(this.#buyer);
    return picking ?? viewOfBuyer(this.#buyer, this.#locale);
  }

  /**
   * Redraws only if the buyer's part has changed. Actors are updated all the time in a fight, but seldom in anything shown
   * here.
   */
  #followBuyers(): void {
    if (JSON.stringify(this.#viewOfBuyer()) !== this.#drawnBuyer) void this.render({ parts: ALL_BUT_SEARCH });
  }

  #rows(from: number): string {
    const tab = this.#index.tab(this.#kind);
    const rows = viewOfRows(this.#found.slice(from, this.#shown), tab, this.#means, this.#locale, this.#picker);
    return this.#drawRows?.({ rows }) ?? "";
  }

  #onScroll(event: Event): void {
    const list = closestToEvent(event, ".sr6-results");
    if (list && list.scrollTop > 0 && list.scrollHeight - list.scrollTop - list.clientHeight < MARGIN) this.#drawMore();
  }

  /** Appends the next batch of rows in place. A full redraw would take the scroll bar from under the pointer. */
  #drawMore(): void {
    const body = this.element.querySelector("tbody");
    if (!body || body.rows.length !== this.#shown || this.#shown >= this.#found.length) return;
    this.#shown += BATCH;
    body.insertAdjacentHTML("beforeend", this.#rows(body.rows.length));
    if (this.#shown >= this.#found.length) this.element.querySelector("[data-action=showMore]")?.remove();
    afterDrawing(this.element);
  }

  #trade(action: string, event: MouseEvent, uuid: string | undefined): void {
    const buyer = this.#buyer;
    if (isDoubleClick(event)) return;
    const { type, source } = this.#found.find((entry) => entry.uuid === uuid) ?? {};
    const isCargo = action === "gear.buy" && source?.documentName !== "Actor" && type !== "lifestyle";
    const into = isCargo && this.#openerBuyer === buyer?.uuid ? this.#opener?.parent.uuid : undefined;
    if (buyer) void tryOrNotify(() => performAction(buyer, action, { options: { ware: uuid, into } }, !event.shiftKey));
    else {
      warn(phrase("SR6.Browser.noBuyer"));
      this.#focus("buyer");
    }
  }
}

let browser: CompendiumBrowser | undefined;

/** Opens the browser as it was last left, unless a `kind` is given. */
export function showBrowser(buyer?: Actor.Implementation, kind?: string, picker?: BrowserPicker): Promise<void> {
  browser ??= new CompendiumBrowser();
  return browser.show(buyer, kind, picker);
}
