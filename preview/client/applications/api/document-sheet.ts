import { CONST, type Data, type Document, game, utils } from "../../core/index.ts";
import { pickImage } from "../sheets/image-picker.ts";
import type { FormDataExtended } from "../ux/form-data-extended.ts";
import { typeLabel } from "../labels.ts";
import { ApplicationV2 } from "./application.ts";
import type { ClosingOptions, Configuration, Context, Options, RenderOptions } from "./types.ts";

interface SheetConfiguration<Shown> extends Configuration {
  document: Shown;
  viewPermission: number;
  editPermission: number;
}

export class DocumentSheetV2<Shown extends Document = Document> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED,
    editPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
    actions: {
      editImage(this: DocumentSheetV2, _event, target) {
        return this.#editImage(target);
      },
    },
    form: {
      async handler(this: DocumentSheetV2, event, form, formData, { updateData, ...options } = {}) {
        if (!this.isEditable) return;
        const submitData = this._prepareSubmitData(event, form, formData, updateData as Data | undefined);
        await this._processSubmitData(event, form, submitData, options);
      },
    },
  };

  declare options: Readonly<SheetConfiguration<Shown>>;

  get document(): Shown {
    return this.options.document;
  }

  override get title(): string {
    const { documentName, _source, name, id } = this.document;
    return `${typeLabel(documentName, _source.type)}: ${name || id}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable(): boolean {
    if (game.packs.get(this.document.pack)?.locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission);
  }

  protected override _initializeApplicationOptions(options: Options): Configuration {
    const merged = super._initializeApplicationOptions(options) as SheetConfiguration<Shown | undefined>;
    if (!merged.document) throw new Error("A DocumentSheetV2 must be given its document, as the option `document`");
    merged.uniqueId = `${this.constructor.name}-${merged.document.uuid.replaceAll(".", "-")}`;
    return merged;
  }

  protected override _canRender(_options: RenderOptions): boolean | undefined {
    if (!this.isVisible) throw new Error(`You do not have permission to view this ${this.document.documentName}.`);
    return undefined;
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (this.hasFrame && options.renderContext) options.window = { title: this.title, ...options.window };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    };
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  /** Reaches every control in the content, buttons included. Links are left alone. */
  protected _toggleDisabled(disabled: boolean): void {
    const content = this.window.content ?? this.element;
    for (const control of this.form?.elements ?? []) {
      if (content.contains(control) && "disabled" in control) control.disabled = disabled;
    }
    for (const image of content.querySelectorAll("img[data-edit]")) image.classList.toggle("disabled", disabled);
  }

  protected override _onClose(options: ClosingOptions): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  protected _processFormData(_event: Event | null, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return utils.expandObject(formData.object);
  }

  protected _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, extra?: Data): Data {
    const changes = this._processFormData(event, form, formData);
    if (extra) utils.mergeObject(changes, extra);
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }

  protected async _processSubmitData(_event: Event, _form: HTMLFormElement, data: Data, options?: Data): Promise<void> {
    await this.document.update(data, options);
  }

  async #editImage(target: HTMLElement): Promise<void> {
    const path = target.dataset.edit;
    if (!(target instanceof HTMLImageElement) || !path) {
      throw new Error("The editImage action is available only for IMG elements with a data-edit attribute.");
    }
    if (!this.isEditable) return;
    const picked = await pickImage(target.getAttribute("src") ?? "");
    if (picked === null || !this.rendered) return;
    // The sheet may have been drawn again while the picker was open.
    this.element.querySelector(`img[data-edit="${CSS.escape(path)}"]`)?.setAttribute("src", picked);
    if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
  }
}
