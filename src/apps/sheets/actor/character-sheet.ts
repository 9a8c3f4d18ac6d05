import type { ActorData } from "../../../data/actors/character";
import { actorDataOf } from "../../../data/actors/models";
import { ActorSheetBase } from "../../../foundry/casts";
import { tryOrNotify } from "../../../foundry/localize";
import { copyFor } from "../../../foundry/secret-blocks";
import { template } from "../../../foundry/system";
import { appearanceOf } from "../../../play/secrets/knowledge";
import { afterDrawing, beforeDrawing, inputOf, partsSafeToRedraw } from "../../common/dom";
import { saveOrRestoreInput } from "../../common/fields";
import { enableLazySelects } from "../../common/lazy-selects";
import { changedParts } from "../changed-parts";
import { absentPanels, characterContext, limitedContext } from "./character-context";
import {
  enableRollDrags,
  handleItemDrop,
  onCharacterChange,
  onCharacterClick,
  readCharacterForm,
} from "./character-controls";
import { actorControls, actorPanels, type OpenActorSheet } from "./registry";

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;
type RenderOptions = foundry.applications.sheets.ActorSheetV2.RenderOptions & {
  isFirstRender: boolean;
  parts?: string[];
};

const CORE_TABS = [
  { id: "rolls", order: 0, template: "character/rolls" },
  { id: "traits", order: 60, template: "character/traits" },
  { id: "biography", order: 100, template: "character/biography" },
];

function allTabs(): typeof CORE_TABS {
  const added = actorPanels.flatMap(({ id, tab }) => (tab ? { id, ...tab } : []));
  return [...CORE_TABS, ...added].sort((a, b) => a.order - b.order);
}

const LIMITED_SIZE = { width: 440, height: 420 };
const LIMITED_PARTS = { limited: { template: template("character/limited"), scrollable: [""] } };

/**
 * The sheet of a character. The class holds only the sheet's state and Foundry's overrides. Foundry stores a user's choice
 * of sheet by this class's name: never rename it.
 */
export class CharacterSheet extends ActorSheetBase implements OpenActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["sr6", "sr6-sheet", "sr6-character"],
    position: { width: 820, height: 740 },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  /** Each tab adds a part after these. */
  static override PARTS: typeof ActorSheetBase.PARTS = {
    header: { template: template("character/header") },
    vitals: { template: template("character/vitals"), scrollable: [""] },
    tabs: { template: template("parts/tabs") },
  };

  /** The ids of the expanded items, and the names of the expanded panels. */
  readonly unfolded = new Set<string>();
  #isEditing = this.#system.isBlank;

  get isEditing(): boolean {
    return this.isEditable && this.#isEditing;
  }

  set isEditing(isEditing: boolean) {
    this.#isEditing = isEditing;
  }

  get isLimited(): boolean {
    return this.document.limited;
  }

  override get title(): string {
    return this.isLimited ? appearanceOf(this.document).name : super.title;
  }

  get #system(): ActorData {
    const system = actorDataOf(this.document);
    if (!system) throw new TypeError(`${this.document.uuid} is not a character.`);
    return system;
  }

  shows(panel: string): boolean {
    return this.tabGroups.primary === panel;
  }

  redrawPanel(panel: string): void {
    const drawn =
      this.rendered && this.shows(panel) && this.element.querySelector(`.tab[data-tab=${panel}], .sr6-${panel}`);
    const part = drawn && drawn.closest<HTMLElement>("[data-application-part]")?.dataset.applicationPart;
    if (part) void this.render({ parts: [part] });
  }

  override changeTab(...given: Parameters<foundry.applications.api.ApplicationV2["changeTab"]>): void {
    super.changeTab(...given);
    for (const { id, onlyInView } of actorPanels) if (onlyInView) this.redrawPanel(id);
  }

  protected override _getTabsConfig(): foundry.applications.api.ApplicationV2.TabsConfiguration {
    return { tabs: allTabs().map(({ id }) => ({ id })), initial: "rolls", labelPrefix: "SR6.Tab" };
  }

  protected override _configureRenderOptions(options: Partial<RenderOptions>): void {
    super._configureRenderOptions(options);
    if (!options.isFirstRender) options.parts = partsSafeToRedraw(this.element, options.parts);
    else if (this.isLimited) Object.assign(options, { position: { ...options.position, ...LIMITED_SIZE } });
  }

  protected override _configureRenderParts(options: object): typeof ActorSheetBase.PARTS {
    if (this.isLimited) return foundry.utils.deepClone(LIMITED_PARTS);
    const parts = { ...super._configureRenderParts(options) };
    if (parts.tabs) for (const tab of allTabs()) parts[tab.id] = { template: template(tab.template), scrollable: [""] };
    return parts;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const context = await super._prepareContext(options);
    const system = this.#system;
    if (this.isLimited) return Object.assign(context, await limitedContext(system));
    const absent = absentPanels(system, this.isEditing);
    if (absent.includes(this.tabGroups.primary ?? "")) this.tabGroups.primary = "rolls";
    return Object.assign(context, await characterContext(this, system, this._prepareTabs("primary"), absent));
  }

  protected override async _preRender(context: Context, options: RenderOptions): Promise<void> {
    await super._preRender(context, options);
    if (!options.isFirstRender) await beforeDrawing(this.element);
  }

  protected override async _renderHTML(context: Context, options: RenderOptions): Promise<Record<string, HTMLElement>> {
    return changedParts(this, await super._renderHTML(context, options), options);
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    enableRollDrags(this, this.element);
    enableLazySelects(this.element);
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    // The user's permission may have changed since the last render, and with it the set of parts.
    for (const part of this.element.querySelectorAll<HTMLElement>("[data-application-part]")) {
      if ((part.dataset.applicationPart === "limited") !== this.isLimited) part.remove();
    }
    afterDrawing(this.element);
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (event.button === 0) onCharacterClick(this, event, target);
  }

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    if (onCharacterChange(this, event)) super._onChangeForm(config, event);
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    formData: foundry.applications.ux.FormDataExtended,
  ): object {
    return readCharacterForm(super._processFormData(event, form, formData));
  }

  protected override _processSubmitData(
    event: SubmitEvent,
    form: HTMLFormElement,
    changes: foundry.applications.ux.FormDataExtended,
    options?: object,
  ): Promise<void> {
    return saveOrRestoreInput(inputOf(event), this.document, () =>
      super._processSubmitData(event, form, changes, options),
    );
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (await handleItemDrop(this, item, event)) return null;
    const source = item.toObject();
    const copy = copyFor(this.document, item, source);
    if (JSON.stringify(copy) === JSON.stringify(source)) return super._onDropItem(event, item);
    // Create the filtered copy here. Foundry's own drop would copy the item's secrets too, and the new owner could read
    // them.
    return (await Item.implementation.create(copy, { parent: this.document })) ?? null;
  }

  protected override async _onDropActor(_event: DragEvent, dropped: Actor.Implementation): Promise<null> {
    for (const controls of actorControls) await tryOrNotify(() => controls.onDropActor?.(this, dropped));
    return null;
  }
}
