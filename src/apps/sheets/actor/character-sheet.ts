import { omit } from "es-toolkit";
import type { ActorData } from "../../../data/actors/character";
import { actorDataOf } from "../../../data/actors/models";
import { systemOf } from "../../../data/items/models";
import { ActorSheetBase } from "../../../foundry/casts";
import { tryOrNotify, warn } from "../../../foundry/localize";
import { copyFor } from "../../../foundry/secret-blocks";
import { template } from "../../../foundry/system";
import { appearanceOf } from "../../../play/secrets/knowledge";
import { SKILLS } from "../../../rules/character/skills";
import { phrase } from "../../../rules/core/text";
import { afterDrawing, beforeDrawing, closestToEvent, inputOf, partsSafeToRedraw } from "../../common/dom";
import { acceptChange, parseAt, saveOrRestoreInput } from "../../common/fields";
import { enableLazySelects } from "../../common/lazy-selects";
import type { FormConfig, FormValues, PartOptions, Submission } from "../../common/live-window";
import { describeItem } from "../item/registry";
import { ACTOR_CLICKS, enableRollDrags } from "./character-actions";
import { actorContext, limitedContext } from "./character-context";
import { actorControls, actorPanels, describeActor, type OpenActorSheet } from "./registry";
import { parseSpecialization } from "./specializations";

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;
type RenderOptions = foundry.applications.sheets.ActorSheetV2.RenderOptions & PartOptions;

const CORE_TABS = [
  { id: "rolls", order: 0, template: "character/rolls" },
  { id: "traits", order: 60, template: "character/traits" },
  { id: "biography", order: 100, template: "character/biography" },
];

function allTabs(): typeof CORE_TABS {
  const added = actorPanels.flatMap(({ id, tab }) => (tab ? { id, ...tab } : []));
  return [...CORE_TABS, ...added].sort((a, b) => a.order - b.order);
}

/** The parts that every actor's sheet begins with. */
export const TOP_PARTS = {
  header: { template: template("character/header") },
  vitals: { template: template("character/vitals"), scrollable: [""] },
};

const LIMITED_SIZE = { width: 440, height: 420 };

function canHold(actor: SR6Actor, item: SR6Item): boolean {
  if (item.actor === actor || describeItem(item).alsoOn?.includes(actor.type)) return true;
  return describeActor(actor).holds?.(item) !== false;
}

/** The sheet of a character. Foundry stores a user's choice of sheet by this class's name: never rename it. */
export class CharacterSheet extends ActorSheetBase implements OpenActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["sr6", "sr6-sheet", "sr6-character"],
    position: { width: 820, height: 740 },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  /** Each tab adds a part after these. */
  static override PARTS: typeof ActorSheetBase.PARTS = { ...TOP_PARTS, tabs: { template: template("parts/tabs") } };

  /** The ids of the expanded items, and the names of the expanded panels. */
  readonly unfolded = new Set<string>();
  /** The markup of each part at its last render. */
  readonly #drawn = new Map<string, string>();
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
    if (this.isLimited) return { limited: { template: template("character/limited"), scrollable: [""] } };
    const parts = { ...super._configureRenderParts(options) };
    if (parts.tabs) for (const tab of allTabs()) parts[tab.id] = { template: template(tab.template), scrollable: [""] };
    return parts;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const base = await super._prepareContext(options);
    const system = this.#system;
    if (this.isLimited) return Object.assign(base, await limitedContext(system));
    const absent = actorPanels.filter((panel) => panel.isShown?.(system, this.isEditing) === false).map(({ id }) => id);
    if (absent.includes(this.tabGroups.primary ?? "")) this.tabGroups.primary = "rolls";
    const tabs = omit(this._prepareTabs("primary"), absent);
    return Object.assign(base, await actorContext(this, system, absent), { tabs });
  }

  protected override async _preRender(context: Context, options: RenderOptions): Promise<void> {
    await super._preRender(context, options);
    if (!options.isFirstRender) await beforeDrawing(this.element);
  }

  /** After a document update, only changed parts are replaced. Any other render replaces all, and so resets what was typed. */
  protected override async _renderHTML(context: Context, options: RenderOptions): Promise<Record<string, HTMLElement>> {
    const isUpdate = !options.isFirstRender && Boolean(options.renderContext);
    const changed = Object.entries(await super._renderHTML(context, options)).filter(([id, { outerHTML }]) => {
      // Foundry disables the controls after rendering them, so the markup alone does not show a change of permission.
      const markup = `${String(this.isEditable)}${outerHTML}`;
      const isSame = isUpdate && this.#drawn.get(id) === markup;
      this.#drawn.set(id, markup);
      return !isSame;
    });
    return Object.fromEntries(changed);
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    enableRollDrags(this, this.element);
    enableLazySelects(this.element);
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    // The user's permission may have changed since the last render, and with it the set of parts.
    for (const part of this.element.querySelectorAll<HTMLElement>("[data-application-part]"))
      if ((part.dataset.applicationPart === "limited") !== this.isLimited) part.remove();
    afterDrawing(this.element);
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (event.button !== 0) return;
    for (const { clicks } of [{ clicks: ACTOR_CLICKS }, ...actorControls])
      clicks?.[target.dataset.action ?? ""]?.call(this, event, target);
  }

  /** A select that has no stored field is handled here, and does not submit the form. */
  protected override _onChangeForm(config: FormConfig, event: Event): void {
    const actor = this.document;
    const select = closestToEvent(event, "select")?.closest("select");
    const change = select && actorControls.map((controls) => controls.onSelect?.(actor, select)).find(Boolean);
    if (change) void tryOrNotify(() => change);
    else if (select?.matches("[data-statuses]") && select.value)
      void actor.toggleStatusEffect(select.value, { active: true });
    else if (acceptChange(inputOf(event))) super._onChangeForm(config, event);
  }

  protected override _processFormData(event: SubmitEvent | null, form: HTMLFormElement, values: FormValues): object {
    const data = super._processFormData(event, form, values);
    for (const name of Object.keys(data).filter((key) => key.includes(":"))) Reflect.deleteProperty(data, name);
    for (const path of SKILLS.map((id) => `system.skills.${id}`)) {
      parseAt(data, `${path}.specializations`, (list) => list.split(/[,;]/).map(parseSpecialization).filter(Boolean));
      parseAt(data, `${path}.expertise`, parseSpecialization);
    }
    return data;
  }

  protected override _processSubmitData(...given: Submission<FormValues>): Promise<void> {
    const [event] = given;
    return saveOrRestoreInput(inputOf(event), this.document, () => super._processSubmitData(...given));
  }

  /** A GM's custom status item is applied as a status, not added to the inventory. */
  protected override async _onDropItem(event: DragEvent, item: SR6Item): Promise<SR6Item | null> {
    const actor = this.document;
    const status = systemOf(item, "status");
    if (status && item.pack) warn(phrase("SR6.Invalid.statusInPack", { name: item.name }));
    else if (!this.isEditable) return null;
    else if (status) await actor.toggleStatusEffect(status.statusId, { active: true });
    else if (!canHold(actor, item)) warn(phrase("SR6.Invalid.cannotHold", { name: actor.name, item: item.name }));
    else return this.#takeItem(event, item);
    return null;
  }

  async #takeItem(event: DragEvent, item: SR6Item): Promise<SR6Item | null> {
    const parent = this.document;
    for (const controls of actorControls)
      if (controls.onDropItem && (await tryOrNotify(() => controls.onDropItem?.(parent, item, event))) !== false)
        return null;
    const source = item.toObject();
    const copy = copyFor(parent, item, source);
    if (JSON.stringify(copy) === JSON.stringify(source)) return super._onDropItem(event, item);
    // Create the filtered copy here: Foundry's own drop would copy the item's secrets too, for the new owner to read.
    return (await Item.implementation.create(copy, { parent })) ?? null;
  }

  protected override async _onDropActor(_event: DragEvent, dropped: SR6Actor): Promise<null> {
    for (const controls of actorControls) await tryOrNotify(() => controls.onDropActor?.(this, dropped));
    return null;
  }
}
