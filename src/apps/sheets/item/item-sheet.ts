import type { ItemData } from "../../../data/items/common";
import { itemSystemOf } from "../../../data/items/models";
import { ItemSheetBase } from "../../../foundry/casts";
import { tryOrNotify } from "../../../foundry/localize";
import { template } from "../../../foundry/system";
import { afterDrawing, beforeDrawing, closestToEvent, inputOf, partsSafeToRedraw } from "../../common/dom";
import { saveOrRestoreInput } from "../../common/fields";
import type { FormConfig, FormValues, PartOptions, Submission } from "../../common/live-window";
import type * as Form from "./item-form";
import { describeItem, type ItemForm } from "./registry";

type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;
type RenderOptions = foundry.applications.sheets.ItemSheetV2.RenderOptions & PartOptions;

const TABS = ["details", "addOns", "modifiers", "description"];

/** The lazily loaded `item-form` module. It is set before the first render, and so before any handler can need it. */
let loaded: typeof Form;

/** The sheet of every kind of item. Foundry stores a user's choice of sheet by this class's name: never rename it. */
export class SR6ItemSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["sr6", "sr6-sheet", "sr6-item"],
    position: { width: 580, height: 680 },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  static override PARTS = {
    header: { template: template("item/header") },
    tabs: { template: template("parts/tabs") },
    details: { template: template("item/details"), scrollable: [""] },
    addOns: { template: template("item/add-ons"), scrollable: [""] },
    modifiers: { template: template("item/modifiers"), scrollable: [""] },
    description: { template: template("item/description"), scrollable: [""] },
  };

  static override TABS = { primary: { tabs: TABS.map((id) => ({ id })), initial: "details", labelPrefix: "SR6.Tab" } };

  /** The form of the item's type. It loads for each render, as an item's type can be changed. */
  #form: ItemForm = {};

  get #system(): ItemData {
    const system = itemSystemOf(this.document);
    if (!system) throw new TypeError(`${this.document.uuid} is not an item of this system.`);
    return system;
  }

  protected override _configureRenderOptions(options: Partial<RenderOptions>): void {
    super._configureRenderOptions(options);
    if (!options.isFirstRender) options.parts = partsSafeToRedraw(this.element, options.parts);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const context = await super._prepareContext(options);
    [loaded, this.#form] = await Promise.all([import("./item-form"), describeItem(this.document).form?.() ?? {}]);
    return Object.assign(context, await loaded.itemContext(this.#system, this.#form, this._prepareTabs("primary")));
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    // Foundry v13's item sheet accepts no drops, and v14's accepts only effects.
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      if (this.isEditable && !closestToEvent(event, "prose-mirror"))
        void tryOrNotify(() => this.#form.onDrop?.(this.document, event));
    });
  }

  protected override async _preRender(context: Context, options: RenderOptions): Promise<void> {
    await super._preRender(context, options);
    if (!options.isFirstRender) await beforeDrawing(this.element);
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    afterDrawing(this.element);
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    const clicks = { ...loaded.ITEM_CLICKS, ...this.#form.clicks };
    if (event.button === 0) clicks[target.dataset.action ?? ""]?.call(this, event, target);
  }

  protected override _onChangeForm(config: FormConfig, event: Event): void {
    if (loaded.onItemChange(this.#system, this.#form, event)) super._onChangeForm(config, event);
  }

  protected override _processFormData(event: SubmitEvent | null, form: HTMLFormElement, values: FormValues): object {
    return loaded.readItemForm(this.#system, this.#form, super._processFormData(event, form, values));
  }

  protected override async _processSubmitData(...given: Submission<object>): Promise<void> {
    const [event, form, changes] = given;
    if ((await this.#form.mayUpdate?.(this.document, changes)) === false) form.reset();
    else await saveOrRestoreInput(inputOf(event), this.document, () => super._processSubmitData(...given));
  }
}
