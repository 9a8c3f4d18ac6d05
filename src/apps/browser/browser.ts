import { pickBy } from "es-toolkit";
import type { ActorData } from "../../data/actors/character";
import { actorDataOf } from "../../data/actors/models";
import { actorAt, isActor, isItem, loadDocument } from "../../foundry/documents";
import { localize, tryOrNotify } from "../../foundry/localize";
import { selectedTokens } from "../../foundry/map";
import { template } from "../../foundry/system";
import { performAction } from "../../play/actions/perform";
import { phrase, refusal } from "../../rules/core/text";
import { afterDrawing, clickHandler, closestToEvent, inputOf } from "../common/dom";
import { acceptChange } from "../common/fields";
import { LiveWindow, type RenderContext, type RenderOptions } from "../common/live-window";
import { describeActor } from "../sheets/actor/registry";
import { openSheet } from "../sheets/common";
import { NAME_COLUMN, type BrowserLocale } from "./columns";
import type { BrowserEntry } from "./entries";
import { filterFields, filtersOf, withoutFacets, type FilterValues } from "./filters";
import { ALL_KINDS } from "./kinds";
import { readBrowserEntries } from "./packs";
import type { BrowserPicker } from "./picker";
import { BrowserIndex, type BrowserSort } from "./search";
import { mayBuy, meansOf, viewOfBuyer, viewOfRows, viewOfTable, type BrowserContext, type BrowserState } from "./view";

/** How many rows are drawn at a time. The next batch is drawn when the user scrolls to within `MARGIN` pixels of the end. */
const BATCH = 20;
const MARGIN = 400;

const BY_NAME: BrowserSort = { column: NAME_COLUMN.id, descending: false };

/** The parts to redraw after an input. They leave out the controls, so that typing is not interrupted. */
const RESULT_PARTS = ["kinds", "results"];
const ALL_BUT_SEARCH = ["buyer", "filters", ...RESULT_PARTS];

const ITEM_HOOKS = ["createItem", "updateItem", "deleteItem"] as const;
const ACTOR_HOOKS = ["createActor", "updateActor", "deleteActor", "deleteToken"] as const;

function currentBrowserLocale(): BrowserLocale {
  const { i18n } = game;
  const numbers = new Intl.NumberFormat(i18n.lang);
  const collator = new Intl.Collator(i18n.lang, { numeric: true });
  return {
    say: localize,
    number: (value) => numbers.format(value),
    compare: (a, b) => collator.compare(a, b),
    name(word, ...prefixes) {
      const key = prefixes.map((prefix) => `${prefix}.${word}`).find((one) => i18n.has(one));
      return key ? i18n.localize(key) : word;
    },
  };
}

async function openEntry(uuid: string): Promise<void> {
  const entry = await loadDocument(uuid);
  const sheet = isItem(entry) || isActor(entry) ? entry.sheet : null;
  if (!sheet) throw refusal("SR6.Browser.gone");
  if (sheet instanceof foundry.applications.api.ApplicationV2) await openSheet({ sheet });
  else sheet.render(true);
}

function dragRow(event: DragEvent): void {
  const { type, uuid } = closestToEvent(event, "tr[data-uuid]")?.dataset ?? {};
  if (uuid) event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
}

/** Up and Down move the focus from the search field through the rows, staying on the same button if the next row has it. */
function stepThroughRows(root: HTMLElement, event: KeyboardEvent): void {
  const from = closestToEvent(event, "[name=search], tbody button");
  const isDown = event.key === "ArrowDown";
  if (!from || event.isComposing || (!isDown && event.key !== "ArrowUp")) return;
  event.preventDefault();
  event.stopPropagation();
  const row = from.closest("tr");
  const below = row ? row.nextElementSibling : root.querySelector("tbody tr");
  const next = isDown ? below : row?.previousElementSibling;
  const same = next?.querySelector<HTMLElement>(`[data-action="${from.dataset.action ?? ""}"]`);
  const beyond = isDown ? null : root.querySelector<HTMLElement>("[name=search]");
  (same ?? next?.querySelector("button") ?? beyond)?.focus();
}

/** The compendium browser: one window that searches every pack and the world's items. */
class CompendiumBrowser extends LiveWindow {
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
      openEntry: clickHandler((_app, { uuid = "" }) => openEntry(uuid)),
      pick: clickHandler((app: CompendiumBrowser, { uuid = "" }): unknown => app.#picker?.add(uuid)),
      buy: clickHandler((app: CompendiumBrowser, data, event): unknown => app.#trade("gear.buy", data, event)),
      find: clickHandler((app: CompendiumBrowser, data, event): unknown => app.#trade("gear.search", data, event)),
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

  get #buyer(): SR6Actor | undefined {
    const actor = actorAt(this.#buyerUuid);
    return mayBuy(actor) ? actor : undefined;
  }

  get #openerBuyer(): string | undefined {
    return this.#opener && describeActor(this.#opener.parent).buyer?.(this.#opener);
  }

  /** Opens the browser as it was last left, unless a `kind` is given. */
  async show(from?: SR6Actor, kind?: string, picker?: BrowserPicker): Promise<void> {
    this.#opener = actorDataOf(from);
    const buyer = actorAt(this.#openerBuyer) ?? from;
    const usual = [game.user.character, ...selectedTokens().map(({ actor }) => actor)];
    this.#picker = picker;
    this.#buyerUuid = [buyer, this.#buyer, ...usual].find(mayBuy)?.uuid ?? null;
    if (kind !== undefined) {
      // An earlier search would hide what is asked for.
      this.#controls = {};
      this.#turnTo(kind);
    }
    await this.#restart(Object.keys(CompendiumBrowser.PARTS), true);
    this.#focus("search");
    await this.#read();
  }

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    this.#drawRows = await foundry.applications.handlebars.getTemplate(template("browser/rows"));
    const context = await super._prepareContext(options);
    const controls = this.#controls;
    const draws = (part: string): boolean => options.parts.includes(part);
    const buyerView = draws("buyer") && this.#viewOfBuyer();
    if (buyerView) this.#drawnBuyer = JSON.stringify(buyerView);
    const state = this.#state;
    const { index, tab, means } = state;
    const found = index.find(tab.kind, filtersOf(controls, tab.kind, means), this.#sort);
    this.#found = found.entries;
    const lack = tab.entries.length > 0 ? "SR6.Browser.noMatch" : "SR6.Browser.noEntries";
    return Object.assign(context, {
      search: controls.search,
      buyer: buyerView,
      ...viewOfTable(state, found, this.#sort),
      filters: draws("filters") && filterFields(state, controls),
      rows: this.#rows(0),
      hasMore: this.#shown < found.entries.length,
      empty: found.entries.length === 0 && (this.#isRead ? lack : "SR6.Browser.loading"),
      isFiltered: Object.keys(controls).length > 0,
    } satisfies BrowserContext);
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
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
    this.follow("updateCompendium", reread);
    for (const hook of ACTOR_HOOKS) this.follow(hook, () => this.#followBuyers());
    for (const hook of ITEM_HOOKS)
      this.follow(hook, ({ parent }: SR6Item) => {
        if (!parent) reread();
      });
  }

  protected override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    // Set the text in place: a screen reader only announces changes in an element that is not replaced.
    const status = this.element.querySelector("[role=status]");
    const count = this.#found.length;
    const text = this.#locale.say(phrase("SR6.Browser.count", { count, number: this.#locale.number(count) }));
    if (status && this.#isRead) status.textContent = text;
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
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
      this.#controls = pickBy({ ...this.#controls, [name]: value }, Boolean);
      void this.#restart(RESULT_PARTS);
    }
  }

  get #state(): BrowserState {
    const [index, picker] = [this.#index, this.#picker];
    const means = picker ? this.#nuyen : this.#nuyen && meansOf(this.#nuyen, this.#buyer, this.#kind);
    return { index, tab: index.tab(this.#kind), locale: this.#locale, means, picker };
  }

  #viewOfBuyer(): BrowserContext["buyer"] {
    const picking = this.#picker?.state();
    if (!picking) this.#picker = undefined;
    this.#nuyen = picking?.nuyen ?? actorDataOf(this.#buyer)?.nuyen;
    return picking ?? viewOfBuyer(this.#buyer, this.#locale);
  }

  /** Redraws only if the buyer's part has changed. A fight updates actors all the time, but seldom in anything shown here. */
  #followBuyers(): void {
    if (JSON.stringify(this.#viewOfBuyer()) !== this.#drawnBuyer) void this.render({ parts: ALL_BUT_SEARCH });
  }

  #rows(from: number): string {
    return this.#drawRows?.({ rows: viewOfRows(this.#found.slice(from, this.#shown), this.#state) }) ?? "";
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

  async #trade(action: string, { uuid }: DOMStringMap, { shiftKey }: MouseEvent): Promise<void> {
    const buyer = this.#buyer;
    if (!buyer) {
      this.#focus("buyer");
      throw refusal("SR6.Browser.noBuyer");
    }
    const { type, source } = this.#found.find((entry) => entry.uuid === uuid) ?? {};
    const isCargo = action === "gear.buy" && source?.documentName !== "Actor" && type !== "lifestyle";
    const into = isCargo && this.#openerBuyer === buyer.uuid ? this.#opener?.parent.uuid : undefined;
    await performAction(buyer, action, { options: { ware: uuid, into } }, !shiftKey);
  }
}

export const browser = new CompendiumBrowser();
