import { ActorData } from "../../../data/actors/character";
import { ActorSheetBase } from "../../../foundry/casts";
import { copyFor } from "../../../foundry/secret-blocks";
import { template } from "../../../foundry/system";
import { appearanceOf } from "../../../play/secrets/knowledge";
import { afterDrawing, beforeDrawing, inputOf, partsSafeToRedraw } from "../../common/dom";
import { saveOrRestoreInput } from "../../common/fields";
import { enableLazySelects } from "../../common/lazy-selects";
import type { MatrixSelection } from "../../matrix/icons-view";
import { changedParts } from "../changed-parts";
import { characterContext } from "./character-context";
import {
  CHARACTER_CLICKS,
  enableRollDrags,
  handleActorDrop,
  handleItemDrop,
  onCharacterChange,
  readCharacterForm,
} from "./character-controls";

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;
type RenderOptions = foundry.applications.sheets.ActorSheetV2.RenderOptions & {
  isFirstRender: boolean;
  parts?: string[];
};

const TABS = ["rolls", "magic", "matrix", "fleet", "gear", "life", "traits", "advancement", "biography"];
const LIMITED_SIZE = { width: 440, height: 420 };
const LIMITED_PARTS = { limited: { template: template("character/limited"), scrollable: [""] } };

/**
 * The sheet of a character. The class holds only the sheet's state and Foundry's overrides. Foundry stores a user's choice
 * of sheet by this class's name: never rename it.
 */
export class CharacterSheet extends ActorSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["sr6", "sr6-sheet", "sr6-character"],
    position: { width: 820, height: 740 },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  static override PARTS: typeof ActorSheetBase.PARTS = {
    header: { template: template("character/header") },
    vitals: { template: template("character/vitals"), scrollable: [""] },
    tabs: { template: template("parts/tabs") },
    rolls: { template: template("character/rolls"), scrollable: [""] },
    magic: { template: template("character/magic"), scrollable: [""] },
    matrix: { template: template("character/matrix"), scrollable: [""] },
    fleet: { template: template("character/fleet"), scrollable: [""] },
    gear: { template: template("character/gear"), scrollable: [""] },
    life: { template: template("character/life"), scrollable: [""] },
    traits: { template: template("character/traits"), scrollable: [""] },
    advancement: { template: template("character/advancement"), scrollable: [""] },
    biography: { template: template("character/biography"), scrollable: [""] },
  };

  static override TABS = { primary: { tabs: TABS.map((id) => ({ id })), initial: "rolls", labelPrefix: "SR6.Tab" } };

  /** The ids of the expanded items, and the names of the expanded panels. */
  readonly unfolded = new Set<string>();
  /** The network or icon that is selected in the Matrix panel. */
  chosen: Partial<MatrixSelection> = {};
  #isEditing = this.#system.isBlank;

  get isEditing(): boolean {
    return this.isEditable && this.#isEditing;
  }

  set isEditing(isEditing: boolean) {
    this.#isEditing = isEditing;
  }

  /** Whether to show the limited sheet. A host shows it to everyone but its owners. */
  get isLimited(): boolean {
    const { limited, type, isOwner, pack } = this.document;
    return limited || (type === "host" && !isOwner && !(pack && game.user.isGM));
  }

  override get title(): string {
    return this.isLimited ? appearanceOf(this.document).name : super.title;
  }

  /** Whether the Matrix panel is in view. Building the panel searches the world's actors, so it is drawn only then. */
  get showsMatrix(): boolean {
    return this.tabGroups.primary === "matrix";
  }

  get showsAdvancement(): boolean {
    return this.tabGroups.primary === "advancement";
  }

  get tabs(): Record<string, object> {
    return this._prepareTabs("primary");
  }

  get #system(): ActorData {
    const { system } = this.document;
    if (!(system instanceof ActorData)) throw new TypeError(`${this.document.uuid} is not a character.`);
    return system;
  }

  choose(chosen: Partial<MatrixSelection>): void {
    this.chosen = chosen;
    this.redrawMatrix();
  }

  redrawMatrix(): void {
    const part =
      this.rendered && this.showsMatrix
        ? this.element.querySelector(".sr6-matrix")?.closest<HTMLElement>("[data-application-part]")
        : undefined;
    if (part) void this.render({ parts: [part.dataset.applicationPart ?? ""] });
  }

  override changeTab(...given: Parameters<foundry.applications.api.ApplicationV2["changeTab"]>): void {
    super.changeTab(...given);
    if (this.showsAdvancement) void this.render({ parts: ["advancement"] });
    this.redrawMatrix();
  }

  protected override _configureRenderOptions(options: Partial<RenderOptions>): void {
    super._configureRenderOptions(options);
    if (!options.isFirstRender) options.parts = partsSafeToRedraw(this.element, options.parts);
    else if (this.isLimited) Object.assign(options, { position: { ...options.position, ...LIMITED_SIZE } });
  }

  protected override _configureRenderParts(options: object): typeof ActorSheetBase.PARTS {
    return this.isLimited ? foundry.utils.deepClone(LIMITED_PARTS) : super._configureRenderParts(options);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const context = await super._prepareContext(options);
    return Object.assign(context, await characterContext(this, this.#system));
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
    enableRollDrags(this);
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
    if (event.button === 0) CHARACTER_CLICKS[target.dataset.action ?? ""]?.call(this, event, target);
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
    await handleActorDrop(this, dropped);
    return null;
  }
}
