import * as v from "valibot";
import { localizeKey, tryOrNotify } from "../../foundry/localize";
import { template } from "../../foundry/system";
import { hasBeenPlayed } from "../../play/actors/played";
import { runInQueue } from "../../play/commit/queue";
import { addDraftEntry, isPickable, loadDraftEntry, removeDraftEntry } from "../../play/creation/draft-entries";
import { draftModelOf, readDraft } from "../../play/creation/draft-model";
import { finishDraft } from "../../play/creation/finish";
import { draftFromReadyRunner } from "../../play/creation/ready-runners";
import {
  editStoredDraft,
  StoredDraft,
  storedDraftOf,
  storeDraft,
  type DraftEntry,
} from "../../play/creation/stored-draft";
import { phrase, Refusal, refusal, type Text } from "../../rules/core/text";
import { budgetsOf } from "../../rules/creation/budgets";
import type { CreationStep } from "../../rules/creation/draft-items";
import { PRIORITIES, PRIORITY_COLUMNS, withPriority } from "../../rules/creation/priorities";
import { creationSteps } from "../../rules/creation/steps";
import { blockingIssuesOf, validateBuild } from "../../rules/creation/validation";
import { isOneOf } from "../../rules/util/lists";
import { openBrowser } from "../browser/open";
import type { BrowserPicker } from "../browser/picker";
import { confirm } from "../common/confirm";
import { clickHandler, closestToEvent, dragDataOf, type ClickHandler } from "../common/dom";
import { acceptChange } from "../common/fields";
import { LiveWindow, type RenderContext, type RenderOptions } from "../common/live-window";
import { openSheetInPlayMode } from "../sheets/redraw";
import { OTHER_SPECIALIZATION } from "./controls";
import { addHandwrittenItem, setDraftValue, stepDraftValue, toggleWaiver } from "./edits";
import { BUILDER_ROWS } from "./register";
import { damagedDraftWarning, viewOfBudgets, viewOfBuilder } from "./view";

const PARTIALS = ["stepper", "faults", "attributes", "skills", "picks"];

/** The budgets that items picked in the compendium browser can be paid from. */
const PICKER_BUDGETS = ["spells", "forms", "powers", "karma", "nuyen"];

function editClick(edit: (stored: StoredDraft, data: DOMStringMap) => void): ClickHandler<Builder> {
  return clickHandler((builder, data) => builder.edit((stored) => edit(stored, data)));
}

class Builder extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["sr6", "sr6-builder"],
    window: { resizable: true },
    position: { width: 1020, height: 760 },
    actions: {
      // On a stepper, a double click counts twice.
      step(this: Builder, _event: Event, { dataset }: HTMLElement): void {
        void this.edit((stored) => stepDraftValue(stored, dataset));
      },
      choose: editClick((stored, { path = "", value = "" }) => setDraftValue(stored, path, value)),
      discard: editClick((stored, { entry = "" }) => removeDraftEntry(stored, entry)),
      waive: editClick((stored, { fault = "" }) => toggleWaiver(stored, fault)),
      prioritize: editClick(({ plan }, { column, priority }) => {
        if (isOneOf(PRIORITY_COLUMNS, column) && isOneOf(PRIORITIES, priority))
          plan.priorities = withPriority(plan.priorities, column, priority);
      }),
      write: clickHandler<Builder>((builder, { type = "" }) =>
        builder.edit((stored) => (builder.#toType = addHandwrittenItem(stored, type))),
      ),
      turnTo(this: Builder, _event: Event, { dataset: { step } }: HTMLElement): void {
        if (isOneOf(creationSteps(), step)) void this.#turnTo(step);
      },
      browse(this: Builder, _event: Event, { dataset }: HTMLElement): void {
        void tryOrNotify(() => openBrowser(undefined, dataset.type, this.#picker));
      },
      startFrom: clickHandler<Builder>((builder, { uuid }) => builder.#start(uuid)),
      startBlank: clickHandler<Builder>((builder) => builder.#start()),
      startOver: clickHandler<Builder>((builder) => builder.#startOver()),
      finish: clickHandler<Builder>((builder) => builder.#finish()),
    },
  };

  static override PARTS = {
    steps: { template: template("builder/steps") },
    step: { template: template("builder/step"), scrollable: [""] },
    summary: { template: template("builder/summary"), scrollable: [".figures"] },
  };

  #step: CreationStep = "priorities";
  /** The name of a text field that the user has just added. It takes the focus once it is drawn. */
  #toType = "";

  constructor(private readonly actor: SR6Actor) {
    super({ id: idFor(actor) });
  }

  override get title(): string {
    return localizeKey("SR6.Builder.title", { name: storedDraftOf(this.actor)?.name ?? this.actor.name });
  }

  get #picker(): BrowserPicker {
    return {
      takes: isPickable,
      add: async (uuid) => {
        const entry = await tryOrNotify(() => loadDraftEntry(uuid));
        if (!entry) return;
        const uuids = (await BUILDER_ROWS.get(entry.source.type)?.companions?.(entry.source.system)) ?? [];
        const companions = await Promise.all(uuids.map(loadDraftEntry));
        await this.edit((stored) => {
          addDraftEntry(stored, entry);
          const isHeld = ({ source }: DraftEntry): boolean =>
            stored.entries.some((own) => own.source.name === source.name);
          for (const companion of companions) if (!isHeld(companion)) addDraftEntry(stored, companion);
        });
      },
      state: () => {
        const stored = this.rendered && storedDraftOf(this.actor);
        if (!stored) return undefined;
        const model = draftModelOf(stored);
        const { has, spent } = budgetsOf(model).nuyen;
        return { nuyen: has - spent, budgets: viewOfBudgets(model).filter(({ id }) => PICKER_BUDGETS.includes(id)) };
      },
    };
  }

  /** Edits the draft. If the edit is refused, the window is redrawn so that the control shows the stored value again. */
  async edit(change: (stored: StoredDraft) => void): Promise<void> {
    const isDone = await tryOrNotify(() => editStoredDraft(this.actor, change).then(() => true));
    if (!isDone) await this.render();
  }

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const paths = PARTIALS.map((name) => [`sr6.builder.${name}`, template(`builder/${name}`)] as const);
    await foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths));
    return Object.assign(await super._prepareContext(options), await viewOfBuilder(this.actor, this.#step));
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", (event) => this.#onChange(event));
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      const { uuid } = dragDataOf(event);
      if (typeof uuid === "string") void this.#picker.add(uuid);
    });
    this.follow("updateActor", (actor: SR6Actor) => {
      if (actor === this.actor) void (actor.isOwner ? this.render({ window: { title: this.title } }) : this.close());
    });
    this.follow("deleteActor", (actor: SR6Actor) => void (actor === this.actor && this.close()));
  }

  protected override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const field = this.element.querySelector<HTMLInputElement>(`input[name="${this.#toType}"]`);
    if (!field) return;
    this.#toType = "";
    field.focus();
    field.select();
  }

  #onChange(event: Event): void {
    const control = closestToEvent(event, "[name]");
    const [input, select] = [control?.closest("input"), control?.closest("select")];
    const { name, value: text } = input ?? select ?? {};
    if (name === undefined || text === undefined || !acceptChange(input ?? null)) return;
    const value = input?.type === "checkbox" ? input.checked : input?.dataset.limit ? Number(input.value) : text.trim();
    if (select && value === OTHER_SPECIALIZATION) this.#toType = name;
    void this.edit((stored) => setDraftValue(stored, name, value));
  }

  async #turnTo(step: CreationStep): Promise<void> {
    this.#step = step;
    this.element.querySelector("[data-application-part=step]")?.scrollTo({ top: 0 });
    await this.render();
  }

  async #start(uuid?: string): Promise<void> {
    const stored = uuid ? await draftFromReadyRunner(uuid) : v.parse(StoredDraft, { name: this.actor.name });
    const draft = readDraft(this.actor);
    if (draft && "damage" in draft && !(await this.#startOver(damagedDraftWarning(draft)))) return;
    this.#step = "priorities";
    await runInQueue(async () => storedDraftOf(this.actor) ?? storeDraft(this.actor, stored));
  }

  async #startOver(...reasons: Text[]): Promise<boolean> {
    const question = phrase("SR6.Builder.startOverQuestion");
    const isAgreed = await confirm(phrase("SR6.Builder.startOver"), ...reasons, question);
    if (isAgreed) await runInQueue(() => storeDraft(this.actor, null));
    return isAgreed;
  }

  async #finish(): Promise<void> {
    const { actor } = this;
    const stored = await runInQueue(() => Promise.resolve(storedDraftOf(actor)));
    if (!stored) return;
    const model = draftModelOf(stored);
    const [error] = blockingIssuesOf(model);
    if (error) {
      await this.#turnTo(error.step);
      throw new Refusal(error.text);
    }
    const wasPlayed = hasBeenPlayed(actor);
    const questions = validateBuild(model).flatMap(({ isWarning, text }) => (isWarning ? [text] : []));
    if (wasPlayed) questions.unshift(phrase("SR6.Builder.overwrite", { name: actor.name }));
    const [title, anyway] = [phrase("SR6.Builder.finish"), phrase("SR6.Builder.anyway")];
    if (questions.length > 0 && !(await confirm(title, ...questions, anyway))) return;
    // Ask again if someone imported into this actor while a confirmation without the overwrite warning was open.
    if (!wasPlayed && hasBeenPlayed(actor)) return this.#finish();
    await this.close();
    await runInQueue(async () => {
      // The draft may have changed while the confirmation was open.
      const latest = storedDraftOf(actor);
      if (latest) await finishDraft(actor, latest);
    });
    await openSheetInPlayMode(actor);
  }
}

function idFor({ uuid }: SR6Actor): string {
  return `sr6-builder-${uuid.replaceAll(".", "-")}`;
}

export async function showBuilder(actor: SR6Actor): Promise<void> {
  if (actor.type !== "character" || !actor.isOwner || actor.pack) throw refusal("SR6.Builder.notYours");
  const open: unknown = foundry.applications.instances.get(idFor(actor));
  await (open instanceof Builder ? open : new Builder(actor)).render({ force: true });
}
