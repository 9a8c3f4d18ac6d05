import { ItemData } from "../../../data/items/common";
import { ItemSheetBase } from "../../../foundry/casts";
import { template } from "../../../foundry/system";
import { afterDrawing, beforeDrawing, inputOf, partsSafeToRedraw } from "../../common/dom";
import { saveOrRestoreInput } from "../../common/fields";
import type * as Form from "./item-form";

type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;
type RenderOptions = foundry.applications.sheets.ItemSheetV2.RenderOptions & {
  isFirstRender: boolean;
  parts?: string[];
};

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

  get #system(): ItemData {
    const { system, uuid } = this.document;
    if (!(system instanceof ItemData)) throw new TypeError(`${uuid} is not an item of this system.`);
    return system;
  }

  protected override _configureRenderOptions(options: Partial<RenderOptions>): void {
    super._configureRenderOptions(options);
    if (!options.isFirstRender) options.parts = partsSafeToRedraw(this.element, options.parts);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const context = await super._prepareContext(options);
    loaded = await import("./item-form");
    return Object.assign(context, await loaded.itemContext(this, this.#system, this._prepareTabs("primary")));
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    loaded.enableModDrops(this, this.element);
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
    if (event.button === 0) loaded.ITEM_CLICKS[target.dataset.action ?? ""]?.call(this, event, target);
  }

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    if (loaded.onItemChange(this.#system, event)) super._onChangeForm(config, event);
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    formData: foundry.applications.ux.FormDataExtended,
  ): object {
    return loaded.readItemForm(this.#system, super._processFormData(event, form, formData));
  }

  protected override async _processSubmitData(
    event: SubmitEvent,
    form: HTMLFormElement,
    changes: object,
    options?: object,
  ): Promise<void> {
    if (await loaded.mayUpdateItem(this.document, changes))
      await saveOrRestoreInput(inputOf(event), this.document, () =>
        super._processSubmitData(event, form, changes, options),
      );
    else form.reset();
  }
}
