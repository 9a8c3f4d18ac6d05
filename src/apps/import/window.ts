import { attempt, localize } from "../../foundry/localize";
import { template } from "../../foundry/system";
import { deliver, type Delivery } from "../../play/importing/deliver";
import { phrase } from "../../rules/text";
import { afterDrawing, nearest } from "../dom";
import { showForPlay } from "../sheets/redraw";
import { deliveryOf, unwrap, type Parcel } from "./parcel";
import { viewOfParcel } from "./view";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Context = foundry.applications.api.HandlebarsApplicationMixin.RenderContext;
type RenderOptions = foundry.applications.api.ApplicationV2.RenderOptions & { isFirstRender: boolean };

const TYPING_PAUSE = 250;

class ImportWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["sr6", "sr6-import"],
    window: { title: "SR6.Import.title", resizable: true },
    position: { width: 600, height: 680 },
    form: {
      handler(this: ImportWindow): void {
        this.#inTurn(() => this.#confirm());
      },
    },
    actions: {
      discard(this: ImportWindow, _event: Event, { dataset }: HTMLElement): void {
        this.#inTurn(() => (this.#parcels = this.#parcels.filter(({ id }) => id !== dataset.parcel)));
      },
    },
  };

  static override PARTS = {
    source: { template: template("import/source") },
    preview: { template: template("import/preview"), scrollable: [""] },
    footer: { template: template("import/footer") },
  };

  /** The actor whose sheet it was opened from, or a player's own character. */
  into: Actor.Implementation | undefined;
  #parcels: Parcel[] = [];
  #pasted = "";
  #work: Promise<unknown> = Promise.resolve();

  get #deliveries(): Delivery[] {
    return this.#parcels.flatMap((parcel) => deliveryOf(parcel, this.into) ?? []);
  }

  /** Reading takes a moment, and a second click must find the first one's work done. */
  #inTurn(work: () => unknown): void {
    this.#work = this.#work.then(async () => {
      await attempt(work);
      if (this.rendered) await this.render({ parts: ["preview", "footer"] });
    });
  }

  async #add(given: File | string): Promise<void> {
    const name = typeof given === "string" ? "" : given.name;
    const others = this.#parcels.filter((parcel) => parcel.name !== name);
    const taken = others.flatMap(({ places }) => places);
    this.#parcels = given === "" ? others : [...others, await unwrap(given, this.into, taken)];
  }

  #addFiles(files: FileList | null | undefined): void {
    for (const file of files ?? []) this.#inTurn(() => this.#add(file));
  }

  async #readPaste(): Promise<void> {
    const text = this.element.querySelector("textarea")?.value.trim() ?? "";
    if (text !== this.#pasted) await this.#add((this.#pasted = text));
  }

  async #confirm(): Promise<void> {
    if (!this.rendered) return;
    await this.#readPaste();
    const deliveries = this.#deliveries;
    if (deliveries.length === 0) return;
    const people = (await deliver(deliveries)).filter(({ type }) => type !== "vehicle");
    await this.close();
    ui.notifications.info(localize(phrase("SR6.Import.done")));
    if (people[0] && people.length === 1) await showForPlay(people[0]);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const own = { parcels: this.#parcels.map(viewOfParcel), isReady: this.#deliveries.length > 0 };
    return Object.assign(await super._prepareContext(options), own);
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    const readSoon = foundry.utils.debounce(() => this.#inTurn(() => this.rendered && this.#readPaste()), TYPING_PAUSE);
    element.addEventListener("input", (event) => nearest(event, "textarea") && readSoon());
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.#addFiles(event.dataTransfer.files);
    });
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    afterDrawing(this.element);
  }

  protected override _onChangeForm(_config: unknown, event: Event): void {
    const control = nearest(event, "*");
    const [input, select] = [control?.closest("input"), control?.closest("select")];
    if (input) {
      this.#addFiles(input.files);
      // The same file may be chosen again, once it has been mended.
      input.value = "";
    }
    const [id, index] = select?.name.split("-") ?? [];
    const parcel = this.#parcels.find((one) => one.id === id);
    if (parcel && select) this.#inTurn(() => (parcel.places[Number(index)] = select.value));
  }
}

export async function showImport(into?: Actor.Implementation): Promise<void> {
  const window = new ImportWindow();
  window.into = into ?? (game.user.can("ACTOR_CREATE") ? undefined : (game.user.character ?? undefined));
  await window.render({ force: true });
}
