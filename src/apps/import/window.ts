import { localizeKey, tryOrNotify } from "../../foundry/localize";
import { SYSTEM_ID, template } from "../../foundry/system";
import { settingDifferencesOf } from "../../import/build/setting-differences";
import { currentRuleSettings } from "../../play/import/library";
import { writeImports, type ImportRequest } from "../../play/import/write-import";
import { closestToEvent } from "../common/dom";
import { LiveWindow, type RenderContext, type RenderOptions } from "../common/live-window";
import { openSheetInPlayMode } from "../sheets/redraw";
import { confirmOverwrite } from "./changes";
import { readImportInput, requestOf, type ImportInput } from "./input";
import { viewOfImportInput } from "./view";

const TYPING_PAUSE = 250;

class ImportWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["sr6", "sr6-import"],
    window: { title: "SR6.Import.title", resizable: true },
    position: { width: 600, height: 680 },
    form: {
      handler(this: ImportWindow): void {
        if (this.#isBusy) return;
        this.#isBusy = true;
        this.#inTurn(() => this.#confirm().finally(() => (this.#isBusy = false)));
      },
    },
    actions: {
      discard(this: ImportWindow, _event: Event, { dataset }: HTMLElement): void {
        this.#inTurn(() => (this.#inputs = this.#inputs.filter(({ id }) => id !== dataset.parcel)));
      },
      switchSetting(this: ImportWindow, _event: Event, { dataset }: HTMLElement): void {
        const { conversion } = this.#inputs.find(({ id }) => id === dataset.parcel) ?? {};
        const basis = conversion?.imports[Number(dataset.index)]?.basis;
        const chosen = settingDifferencesOf(basis, currentRuleSettings()).find(({ key }) => key === dataset.setting);
        if (chosen) this.#inTurn(() => game.settings.set(SYSTEM_ID, chosen.key, chosen.value));
      },
    },
  };

  static override PARTS = {
    source: { template: template("import/source") },
    preview: { template: template("import/preview"), scrollable: [""] },
    footer: { template: template("import/footer") },
  };

  /** The actor whose sheet opened this window. */
  into: SR6Actor | undefined;
  #inputs: ImportInput[] = [];
  #pasted = "";
  #work: Promise<unknown> = Promise.resolve();
  /** True from the click on Import until the import is done or declined. */
  #isBusy = false;

  get #requests(): ImportRequest[] {
    const owner = this.into ?? (game.user.can("ACTOR_CREATE") ? undefined : (game.user.character ?? undefined));
    return this.#inputs.flatMap((input) => requestOf(input, owner) ?? []);
  }

  /** Queues work, and redraws after it. Reading a file takes a moment, and a second click must find the first one's work done. */
  #inTurn(work: () => unknown): void {
    this.#work = this.#work.then(async () => {
      await tryOrNotify(work);
      if (this.rendered) await this.render({ parts: ["preview", "footer"] });
    });
  }

  async #add(given: File | string): Promise<void> {
    const name = typeof given === "string" ? "" : given.name;
    const others = this.#inputs.filter((input) => input.name !== name);
    const taken = others.flatMap(({ places }) => places);
    this.#inputs = given === "" ? others : [...others, await readImportInput(given, taken, this.into)];
  }

  #addFiles(files: FileList | null | undefined): void {
    for (const file of files ?? []) this.#inTurn(() => this.#add(file));
  }

  async #readPaste(): Promise<void> {
    const text = this.element.querySelector("textarea")?.value.trim() ?? "";
    if (text !== this.#pasted) await this.#add((this.#pasted = text));
  }

  /** Asks for confirmation. Meanwhile the preview can be read but not changed. Closing the import window also declines. */
  async #ask(): Promise<boolean> {
    // Redraw first, because pasted text may only just have been read.
    await this.render({ parts: ["preview"] });
    const controls = [...this.element.querySelectorAll<HTMLInputElement>("input, select, textarea, [data-parcel]")];
    const disable = (isDisabled: boolean): void => controls.forEach((control) => (control.disabled = isDisabled));
    disable(true);
    const isAgreed = await confirmOverwrite(this.#inputs).finally(() => disable(false));
    return isAgreed && this.rendered;
  }

  async #confirm(): Promise<void> {
    if (!this.rendered) return;
    await this.#readPaste();
    const requests = this.#requests;
    if (requests.length === 0 || !(await this.#ask())) return;
    const people = (await writeImports(requests)).filter(({ type }) => type !== "vehicle");
    await this.close();
    ui.notifications.info(localizeKey("SR6.Import.done"));
    if (people[0] && people.length === 1) await openSheetInPlayMode(people[0]);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const own = { parcels: this.#inputs.map(viewOfImportInput), isReady: this.#requests.length > 0 };
    return Object.assign(await super._prepareContext(options), own);
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    const readSoon = foundry.utils.debounce(() => this.#inTurn(() => this.rendered && this.#readPaste()), TYPING_PAUSE);
    element.addEventListener("input", (event) => closestToEvent(event, "textarea") && readSoon());
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.#addFiles(event.dataTransfer.files);
    });

    // The preview depends on the destination actors, their items and the settings, and play may go on while it is open.
    const redrawSoon = foundry.utils.debounce(() => this.#inTurn(() => undefined), TYPING_PAUSE);
    const onActor = (actor: SR6Actor | null): void => {
      if (this.#inputs.some(({ places }) => places.includes(actor?.id ?? ""))) redrawSoon();
    };
    this.follow("updateActor", onActor);
    for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
      this.follow(hook, (item: SR6Item) => onActor(item.actor));
    // The first change to a rule setting fires `createSetting`, not `updateSetting`.
    for (const hook of ["createSetting", "updateSetting"] as const) this.follow(hook, () => redrawSoon());
  }

  protected override _onChangeForm(_config: unknown, event: Event): void {
    const control = closestToEvent(event, "*");
    const [field, select] = [control?.closest("input"), control?.closest("select")];
    if (field?.type === "file") {
      this.#addFiles(field.files);
      // Clear the input, so that the user can choose the same file again after fixing it.
      field.value = "";
    }
    const [id, place, ...change] = (select ?? field)?.name.split("-") ?? [];
    const [input, index] = [this.#inputs.find((one) => one.id === id), Number(place)];
    const value = select?.value ?? field?.checked ?? false;
    if (!input) return;
    this.#inTurn(() => {
      if (change.length > 0) return input.picks[index]?.set(change.join("-"), value);
      // The destination has changed, and the user's choices were about the previous one.
      input.picks[index]?.clear();
      return (input.places[index] = String(value));
    });
  }
}

export async function showImport(into?: SR6Actor): Promise<void> {
  const window = new ImportWindow();
  window.into = into;
  await window.render({ force: true });
}
