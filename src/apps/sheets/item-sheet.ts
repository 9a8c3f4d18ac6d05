import { ItemData } from "../../data/items/common";
import { ItemSheetBase, updatePaths } from "../../foundry/casts";
import { deletion } from "../../foundry/compat";
import { template } from "../../foundry/system";
import { afterDrawing, beforeDrawing, undisturbed, inputOf } from "../dom";
import { acceptChange } from "../fields";
import { loadPartials } from "../templates";
import { editing, EFFECT_ACTIONS, enrich, viewOfEffects, type Sheet } from "./common";
import { modifierFields, sectionsOf } from "./item-fields";
import { readStatusList, STATUS_LISTS } from "./munition-fields";
import { specializationTyped } from "./specializations";

type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;
type RenderOptions = foundry.applications.sheets.ItemSheetV2.RenderOptions & {
  isFirstRender: boolean;
  parts?: string[];
};

const TABS = ["details", "modifiers", "description"];

/** The sheet of every kind of item. Foundry stores a user's choice of sheet by this class's name: never rename it. */
export class SR6ItemSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["sr6", "sr6-sheet", "sr6-item"],
    position: { width: 560, height: 640 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      ...EFFECT_ACTIONS,
      ...editing<Sheet<Item.Implementation>>({
        addModifier: ({ document: item }) =>
          updatePaths(item, { [`system.modifiers.${foundry.utils.randomID()}`]: { target: "dice", value: 1 } }),
        deleteModifier: ({ document: item }, { modifier = "" }) =>
          updatePaths(item, deletion("system.modifiers", modifier)),
      }),
    },
  };

  static override PARTS = {
    header: { template: template("item/header") },
    tabs: { template: template("parts/tabs") },
    details: { template: template("item/details"), scrollable: [""] },
    modifiers: { template: template("item/modifiers"), scrollable: [""] },
    description: { template: template("item/description"), scrollable: [""] },
  };

  static override TABS = { primary: { tabs: TABS.map((id) => ({ id })), initial: "details", labelPrefix: "SR6.Tab" } };

  protected override _configureRenderOptions(options: Partial<RenderOptions>): void {
    super._configureRenderOptions(options);
    if (!options.isFirstRender) options.parts = undisturbed(this.element, options.parts);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const item = this.document;
    const { system } = item;
    if (!(system instanceof ItemData)) throw new TypeError(`${item.uuid} is not an item of this system.`);
    const [context, description] = await Promise.all([
      super._prepareContext(options),
      enrich(system.description, item),
      loadPartials(),
    ]);
    return Object.assign(context, {
      name: item.name,
      img: item.img,
      type: `TYPES.Item.${item.type}`,
      description,
      tabs: this._prepareTabs("primary"),
      sections: sectionsOf(system),
      modifiers: modifierFields(system),
      effects: viewOfEffects(this),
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

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    const input = inputOf(event);
    const check = STATUS_LISTS.includes(input?.name ?? "") ? readStatusList : undefined;
    if (acceptChange(input, check)) super._onChangeForm(config, event);
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    formData: foundry.applications.ux.FormDataExtended,
  ): object {
    const { getProperty, setProperty } = foundry.utils;
    const { ticked = {}, ...data }: { ticked?: Record<string, Record<string, boolean>> } = super._processFormData(
      event,
      form,
      formData,
    );
    const read = (path: string, parse: (typed: string) => unknown): void => {
      const typed = getProperty(data, path);
      if (typeof typed === "string") setProperty(data, path, parse(typed));
    };
    for (const [list, boxes] of Object.entries(ticked))
      setProperty(
        data,
        `system.${list}`,
        Object.keys(boxes).filter((key) => boxes[key]),
      );
    for (const path of STATUS_LISTS) read(path, readStatusList);
    read("system.specialization", specializationTyped);
    read("system.fits", (typed) => typed.split(/[\s,;]+/).filter(Boolean));
    return data;
  }
}
