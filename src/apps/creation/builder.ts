import * as v from "valibot";
import { attempt, localize } from "../../foundry/localize";
import { template } from "../../foundry/system";
import { isPlayed } from "../../play/actors/played";
import { inTurn } from "../../play/commit/queue";
import { discard, entryFrom, isPickable, pick } from "../../play/creation/draft-entries";
import { modelOf, readDraft } from "../../play/creation/draft-model";
import { finish } from "../../play/creation/finish";
import { folderFrom, readyRunners } from "../../play/creation/ready-runners";
import { editFolder, Folder, folderOf, storeFolder } from "../../play/creation/stored-draft";
import { phrase, Refusal, type Text } from "../../rules/core/text";
import { budgetsOf } from "../../rules/creation/budgets";
import { COLUMNS, PRIORITIES, withPriority } from "../../rules/creation/priorities";
import { errorsOf, faultsOf, STEPS, type Step } from "../../rules/creation/validation";
import { isOneOf } from "../../rules/util/lists";
import { openBrowser, type Picker } from "../browser/open";
import { confirm } from "../common/confirm";
import { afterDrawing, beforeDrawing, dragDataOf, isRepeat, nearest } from "../common/dom";
import { acceptChange, textField } from "../common/fields";
import { showForPlay } from "../sheets/redraw";
import { faultsAt, type Page } from "./controls";
import { setValue, stepValue, toggleWaiver, write } from "./edits";
import { viewOfPicks } from "./item-steps";
import {
  OTHER,
  viewOfAttributes,
  viewOfKarma,
  viewOfMetatypes,
  viewOfPriorities,
  viewOfSkills,
  viewOfTalent,
} from "./point-steps";
import { viewOfBudgets, viewOfFigures, viewOfRunner, viewOfSteps } from "./summary";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Actor = Actor.Implementation;
type Context = foundry.applications.api.HandlebarsApplicationMixin.RenderContext;
type RenderOptions = foundry.applications.api.ApplicationV2.RenderOptions & { isFirstRender: boolean };

const PARTIALS = ["stepper", "faults", "attributes", "skills", "picks"];

const VIEWS: Partial<Record<Step, (page: Page) => object>> = {
  ...{ priorities: viewOfPriorities, metatype: viewOfMetatypes, attributes: viewOfAttributes },
  ...{ skills: viewOfSkills, magic: viewOfTalent, karma: viewOfKarma },
};

/** The budgets that picking from the browser can draw on. */
const PICKED = ["spells", "forms", "powers", "karma", "nuyen"];

/** A handler that changes the draft. A double click on a stepper is two steps, but elsewhere one. */
function editing(edit: (folder: Folder, data: DOMStringMap) => void, repeats = false) {
  return function (this: Builder, event: MouseEvent, { dataset }: HTMLElement): void {
    if (repeats || !isRepeat(event)) void this.edit((folder) => edit(folder, dataset));
  };
}

class Builder extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["sr6", "sr6-builder"],
    window: { resizable: true },
    position: { width: 1020, height: 760 },
    actions: {
      step: editing(stepValue, true),
      choose: editing((folder, { path = "", value = "" }) => setValue(folder, path, value)),
      discard: editing((folder, { entry = "" }) => discard(folder, entry)),
      waive: editing((folder, { fault = "" }) => toggleWaiver(folder, fault)),
      prioritize: editing(({ plan }, { column, priority }) => {
        if (isOneOf(COLUMNS, column) && isOneOf(PRIORITIES, priority))
          plan.priorities = withPriority(plan.priorities, column, priority);
      }),
      write(this: Builder, event: MouseEvent, { dataset: { type = "" } }: HTMLElement): void {
        if (!isRepeat(event)) void this.edit((folder) => (this.#toType = write(folder, type)));
      },
      turnTo(this: Builder, _event: Event, { dataset: { step } }: HTMLElement): void {
        if (isOneOf(STEPS, step)) void this.#turnTo(step);
      },
      browse(this: Builder, _event: Event, { dataset }: HTMLElement): void {
        void attempt(() => openBrowser(undefined, dataset.type, this.#picker));
      },
      startFrom(this: Builder, event: MouseEvent, { dataset: { uuid } }: HTMLElement): void {
        if (!isRepeat(event)) void attempt(() => this.#start(uuid));
      },
      startBlank(this: Builder, event: MouseEvent): void {
        if (!isRepeat(event)) void attempt(() => this.#start());
      },
      startOver(this: Builder, event: MouseEvent): void {
        if (!isRepeat(event)) void attempt(() => this.#startOver());
      },
      finish(this: Builder, event: MouseEvent): void {
        if (!isRepeat(event)) void attempt(() => this.#finish());
      },
    },
  };

  static override PARTS = {
    steps: { template: template("builder/steps") },
    step: { template: template("builder/step"), scrollable: [""] },
    summary: { template: template("builder/summary"), scrollable: [".figures"] },
  };

  #step: Step = "priorities";
  /** A text field that has just been asked for, which takes the focus once it is drawn. */
  #toType = "";
  #unhook: (() => void)[] = [];

  constructor(private readonly actor: Actor) {
    super({ id: idFor(actor) });
  }

  override get title(): string {
    return localize(phrase("SR6.Builder.title", { name: folderOf(this.actor)?.name ?? this.actor.name }));
  }

  get #picker(): Picker {
    return {
      takes: isPickable,
      add: async (uuid) => {
        const entry = await attempt(() => entryFrom(uuid));
        if (entry) await this.edit((folder) => pick(folder, entry));
      },
      state: () => {
        const folder = this.rendered && folderOf(this.actor);
        if (!folder) return undefined;
        const model = modelOf(folder);
        const { has, spent } = budgetsOf(model).nuyen;
        return { nuyen: has - spent, budgets: viewOfBudgets(model).filter(({ id }) => PICKED.includes(id)) };
      },
    };
  }

  /** After a refusal it is drawn again, to put back what was typed. */
  async edit(change: (folder: Folder) => void): Promise<void> {
    const isDone = await attempt(() => editFolder(this.actor, change).then(() => true));
    if (!isDone) await this.render();
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const paths = PARTIALS.map((name) => [`sr6.builder.${name}`, template(`builder/${name}`)] as const);
    await foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths));
    const context = await super._prepareContext(options);
    const draft = readDraft(this.actor);
    if (!draft || "damage" in draft) {
      const runners = (await readyRunners()).map(viewOfRunner);
      return Object.assign(context, { runners, isPlayed: isPlayed(this.actor), damage: draft && damaged(draft) });
    }
    const [{ folder, model }, step] = [draft, this.#step];
    const page: Page = { folder, model, step, faults: faultsOf(model) };
    return Object.assign(context, VIEWS[step]?.(page), viewOfPicks(page), {
      ...{ step, is: { [step]: true }, next: STEPS[STEPS.indexOf(step) + 1], steps: viewOfSteps(model, step) },
      ...{ faults: faultsAt(page), budgets: viewOfBudgets(model), figures: viewOfFigures(model) },
      name: textField("name", "SR6.Sheet.name", folder.name),
    });
  }

  protected override async _preRender(context: Context, options: { isFirstRender?: boolean }): Promise<void> {
    await super._preRender(context, options);
    if (!options.isFirstRender) await beforeDrawing(this.element);
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", (event) => this.#onChange(event));
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      const { uuid } = dragDataOf(event);
      if (typeof uuid === "string") void this.#picker.add(uuid);
    });
    this.#unhook = (["updateActor", "deleteActor"] as const).map((hook) => {
      const id = Hooks.on(hook, (actor: Actor) => {
        if (actor === this.actor)
          void (hook === "updateActor" && actor.isOwner
            ? this.render({ window: { title: this.title } })
            : this.close());
      });
      return () => Hooks.off(hook, id);
    });
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    afterDrawing(this.element);
    const field = this.element.querySelector<HTMLInputElement>(`input[name="${this.#toType}"]`);
    if (!field) return;
    this.#toType = "";
    field.focus();
    field.select();
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    for (const unhook of this.#unhook) unhook();
  }

  #onChange(event: Event): void {
    const control = nearest(event, "[name]");
    const [input, select] = [control?.closest("input"), control?.closest("select")];
    const { name, value: text } = input ?? select ?? {};
    if (name === undefined || text === undefined || !acceptChange(input ?? null)) return;
    const value = input?.type === "checkbox" ? input.checked : input?.dataset.limit ? Number(input.value) : text.trim();
    if (select && value === OTHER) this.#toType = name;
    void this.edit((folder) => setValue(folder, name, value));
  }

  async #turnTo(step: Step): Promise<void> {
    this.#step = step;
    this.element.querySelector("[data-application-part=step]")?.scrollTo({ top: 0 });
    await this.render();
  }

  async #start(uuid?: string): Promise<void> {
    const folder = uuid ? await folderFrom(uuid) : v.parse(Folder, { name: this.actor.name });
    const draft = readDraft(this.actor);
    if (draft && "damage" in draft && !(await this.#startOver(damaged(draft)))) return;
    this.#step = "priorities";
    await inTurn(async () => folderOf(this.actor) ?? storeFolder(this.actor, folder));
  }

  async #startOver(...reasons: Text[]): Promise<boolean> {
    const isAgreed = await confirm(
      phrase("SR6.Builder.startOver"),
      ...reasons,
      phrase("SR6.Builder.startOverQuestion"),
    );
    if (isAgreed) await inTurn(() => storeFolder(this.actor, null));
    return isAgreed;
  }

  async #finish(): Promise<void> {
    const { actor } = this;
    const folder = await inTurn(() => Promise.resolve(folderOf(actor)));
    if (!folder) return;
    const model = modelOf(folder);
    const [error] = errorsOf(model);
    if (error) {
      await this.#turnTo(error.step);
      throw new Refusal(error.text);
    }
    const wasPlayed = isPlayed(actor);
    const questions = [
      ...(wasPlayed ? [phrase("SR6.Builder.overwrite", { name: actor.name })] : []),
      ...faultsOf(model).flatMap(({ isWarning, text }) => (isWarning ? text : [])),
    ];
    if (
      questions.length > 0 &&
      !(await confirm(phrase("SR6.Builder.finish"), ...questions, phrase("SR6.Builder.anyway")))
    )
      return;
    // Someone may have imported into them while a lesser question was open.
    if (!wasPlayed && isPlayed(actor)) return this.#finish();
    await this.close();
    await inTurn(async () => {
      // It may have been changed while the question was open.
      const latest = folderOf(actor);
      if (latest) await finish(actor, latest);
    });
    await showForPlay(actor);
  }
}

function damaged({ damage }: { damage: string }): Text {
  return phrase("SR6.Builder.damaged", { detail: damage });
}

function idFor({ uuid }: Actor): string {
  return `sr6-builder-${uuid.replaceAll(".", "-")}`;
}

export async function showBuilder(actor: Actor): Promise<void> {
  if (actor.type !== "character" || !actor.isOwner || actor.pack) throw new Refusal(phrase("SR6.Builder.notYours"));
  const open: unknown = foundry.applications.instances.get(idFor(actor));
  await (open instanceof Builder ? open : new Builder(actor)).render({ force: true });
}
