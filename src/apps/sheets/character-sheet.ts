import { CharacterData } from "../../data/character";
import { StatusData } from "../../data/items/status";
import { ActorSheetBase } from "../../foundry/casts";
import { attempt, warn } from "../../foundry/localize";
import { template } from "../../foundry/system";
import { characterOf } from "../../play/participants";
import { ATTRIBUTES } from "../../rules/character/attributes";
import { SKILLS } from "../../rules/character/skills";
import { phrase } from "../../rules/text";
import { afterDrawing, beforeDrawing, undisturbed, inputOf, isRepeat, nearest } from "../dom";
import { acceptChange } from "../fields";
import { draggedRoll, rollAction, type RollDrag } from "../rolling";
import { loadPartials } from "../templates";
import { CHARACTER_ACTIONS, pin } from "./character-actions";
import { CharacterView } from "./character-view";
import { EFFECT_ACTIONS, enrich, openSheet, viewOfEffects } from "./common";
import { specializationTyped } from "./specializations";
import { statusChoices, viewOfConditions } from "./status-view";
import { viewOfEdge, viewOfMonitors } from "./vitals";

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;
type RenderOptions = foundry.applications.sheets.ActorSheetV2.RenderOptions & {
  isFirstRender: boolean;
  parts?: string[];
};

const TABS = ["rolls", "gear", "traits", "biography"];
const LIMITED_SIZE = { width: 440, height: 420 };
const LIMITED_PARTS = { limited: { template: template("character/limited"), scrollable: [""] } };

/** Foundry stores a user's choice of sheet by this class's name: never rename it. */
export class CharacterSheet extends ActorSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["sr6", "sr6-sheet", "sr6-character"],
    position: { width: 820, height: 740 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      ...CHARACTER_ACTIONS,
      ...EFFECT_ACTIONS,
      roll(this: CharacterSheet, event: PointerEvent, { dataset }: HTMLElement): void {
        if (!isRepeat(event)) void rollAction(this.document, dataset.roll ?? "", event.shiftKey);
      },
      toggleMode(this: CharacterSheet): void {
        this.#isEditing = !this.#isEditing;
        void this.render();
      },
      toggleEdge(this: CharacterSheet): void {
        this.#showsEdge = !this.#showsEdge;
        void this.render();
      },
      openItem(this: CharacterSheet, _event: Event, { dataset }: HTMLElement): void {
        void openSheet(this.document.items.get(dataset.item ?? ""));
      },
    },
  };

  static override PARTS: typeof ActorSheetBase.PARTS = {
    header: { template: template("character/header") },
    vitals: { template: template("character/vitals"), scrollable: [""] },
    tabs: { template: template("parts/tabs") },
    rolls: { template: template("character/rolls"), scrollable: [""] },
    gear: { template: template("character/gear"), scrollable: [""] },
    traits: { template: template("character/traits"), scrollable: [""] },
    biography: { template: template("character/biography"), scrollable: [""] },
  };

  static override TABS = { primary: { tabs: TABS.map((id) => ({ id })), initial: "rolls", labelPrefix: "SR6.Tab" } };

  /** A character who is still blank opens in edit mode. */
  #isEditing = this.document.items.size === 0 && ATTRIBUTES.every((id) => this.#system.attributes[id].base <= 1);
  #showsEdge = false;

  get #system(): CharacterData {
    const { system } = this.document;
    if (!(system instanceof CharacterData)) throw new TypeError(`${this.document.uuid} is not a character.`);
    return system;
  }

  protected override _configureRenderOptions(options: Partial<RenderOptions>): void {
    super._configureRenderOptions(options);
    if (!options.isFirstRender) options.parts = undisturbed(this.element, options.parts);
    else if (this.document.limited) Object.assign(options, { position: { ...options.position, ...LIMITED_SIZE } });
  }

  protected override _configureRenderParts(options: object): typeof ActorSheetBase.PARTS {
    return this.document.limited ? foundry.utils.deepClone(LIMITED_PARTS) : super._configureRenderParts(options);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const actor = this.document;
    const system = this.#system;
    const [context, biography] = await Promise.all([
      super._prepareContext(options),
      enrich(system.biography, actor),
      loadPartials(),
    ]);
    Object.assign(context, { name: actor.name, img: actor.img, biography });
    if (actor.limited) return context;

    const view = new CharacterView(actor, system);
    const edgeActions = view.group("edge");
    return Object.assign(context, {
      system,
      view,
      tabs: this._prepareTabs("primary"),
      editing: this.isEditable && this.#isEditing,
      monitors: viewOfMonitors(system),
      edge: edgeActions.length > 0 && {
        ...viewOfEdge(characterOf(actor) ?? system),
        actions: edgeActions,
        unfolded: this.#showsEdge,
      },
      tests: view.group("test"),
      conditions: viewOfConditions(actor),
      statuses: statusChoices(actor),
      manoeuvres: ["combat", "hold", "heal"].map((group) => ({
        label: `SR6.Section.${group}`,
        actions: view.group(group),
      })),
      effects: viewOfEffects(this),
      sections: {
        gear: view.sections("weapon", "ammo", "explosive", "armor", "toxin", "gear"),
        traits: view.sections("quality", "knowledge", "language"),
      },
    });
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("dragstart", (event) => this.#onDragRoll(event));
    this.element.addEventListener("drop", (event) => this.#onDropRoll(event), { capture: true });
  }

  protected override async _preRender(context: Context, options: RenderOptions): Promise<void> {
    await super._preRender(context, options);
    if (!options.isFirstRender) await beforeDrawing(this.element);
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    // The user's permission may have changed since the last render, and with it the set of parts.
    for (const part of this.element.querySelectorAll<HTMLElement>("[data-application-part]")) {
      if ((part.dataset.applicationPart === "limited") !== this.document.limited) part.remove();
    }
    afterDrawing(this.element);
  }

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    const status = nearest(event, "*")?.closest<HTMLSelectElement>("select[data-statuses]")?.value;
    if (status) void this.document.toggleStatusEffect(status, { active: true });
    else if (acceptChange(inputOf(event))) super._onChangeForm(config, event);
  }

  /** One of the GM's own statuses is put on, not carried. */
  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (!(item.system instanceof StatusData)) return super._onDropItem(event, item);
    if (item.pack) warn(phrase("SR6.Invalid.statusInPack", { name: item.name }));
    else if (this.isEditable) await this.document.toggleStatusEffect(item.system.statusId, { active: true });
    return null;
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    formData: foundry.applications.ux.FormDataExtended,
  ): object {
    const { getProperty, setProperty } = foundry.utils;
    const data = super._processFormData(event, form, formData);
    for (const path of SKILLS.map((id) => `system.skills.${id}`)) {
      const [list, expertise] = ["specializations", "expertise"].map((key) => getProperty(data, `${path}.${key}`));
      if (typeof list !== "string" || typeof expertise !== "string") continue;
      setProperty(data, `${path}.specializations`, list.split(/[,;]/).map(specializationTyped).filter(Boolean));
      setProperty(data, `${path}.expertise`, specializationTyped(expertise));
    }
    return data;
  }

  #onDragRoll(event: DragEvent): void {
    const action = nearest(event, "[data-drag]")?.dataset.drag;
    if (!action) return;
    const data: RollDrag = { type: "SR6Roll", uuid: this.document.uuid, action };
    event.dataTransfer?.setData("text/plain", JSON.stringify(data));
  }

  #onDropRoll(event: DragEvent): void {
    const roll =
      nearest(event, ".sr6-favourites") &&
      draggedRoll(foundry.applications.ux.TextEditor.implementation.getDragEventData(event));
    if (!this.isEditable || roll?.actor !== this.document) return;
    event.preventDefault();
    event.stopPropagation();
    void attempt(() => pin(roll.actor, roll.id, nearest(event, "[data-drag]")?.dataset.drag));
  }
}
