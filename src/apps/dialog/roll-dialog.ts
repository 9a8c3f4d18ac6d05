import { localize } from "../../foundry/localize";
import { template } from "../../foundry/system";
import { characterOf } from "../../play/participants";
import type { Preview, RollForm, Setup } from "../../play/roll-form";
import type { Answer } from "../../rules/exchange/ruleset";
import { phrase, Refusal, type Text } from "../../rules/text";
import { confirm } from "../confirm";
import { afterDrawing } from "../dom";
import { checkField } from "../fields";
import { barsOf, describeOdds, meanHitsOf, percent, viewOfOffer } from "../odds";
import { loadPartials } from "../templates";
import { fieldsFor, readSetup } from "./form";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Context = foundry.applications.api.HandlebarsApplicationMixin.RenderContext;
type RenderOptions = foundry.applications.api.ApplicationV2.RenderOptions & { isFirstRender: boolean };

/** The setup in the controls and what it comes to, or else what is wrong with it. */
type State =
  { setup: Setup; preview: Preview; errors?: undefined } | { setup?: undefined; preview?: undefined; errors: Text[] };

function viewOfAnswer(answer: Answer, form: RollForm, setup: Setup): object {
  const { options } = setup;
  // An Edge action changes the action itself, so each offer is previewed whole.
  const withBoost = (boost?: string, times?: number): Answer =>
    form.preview({ ...setup, options: { ...options, boost, times } }).answer ?? answer;
  const offers = answer.offers().map((offer) => {
    const boosted = withBoost(offer.boost, offer.repeats ? options.times : undefined);
    return {
      ...viewOfOffer({ ...offer, refusals: boosted.refusals, odds: boosted.odds() }),
      isChosen: offer.boost === options.boost,
    };
  });
  const odds = answer.odds();
  return {
    label: answer.label,
    rating: answer.rating,
    notes: answer.notes(),
    ticks: answer.ticks.map(({ id, label, checked }) => checkField(`tick:${id}`, label, checked)),
    odds: odds && {
      success: odds.success === null ? null : percent(odds.success),
      mean: meanHitsOf(odds),
      glitch: percent(odds.glitch),
      critical: percent(odds.criticalGlitch),
      bars: barsOf(odds),
    },
    offers,
    unboosted: { isChosen: !options.boost, odds: describeOdds(withBoost().odds()) },
  };
}

/** The one dialog for every roll. It is filled in already, so that Enter confirms it. */
class RollDialog extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["sr6", "sr6-roll-dialog"],
    position: { width: 520 },
    form: {
      handler(this: RollDialog): Promise<void> {
        return this.#submit();
      },
    },
  };

  static override PARTS = {
    summary: { template: template("dialog/summary") },
    fields: { template: template("dialog/fields") },
    edge: { template: template("dialog/edge") },
    footer: { template: template("dialog/footer") },
  };

  #targetHook = 0;

  constructor(
    private readonly request: RollForm,
    private readonly settle: (setup: Setup | null) => void,
  ) {
    super();
  }

  override get title(): string {
    const { actor, title } = this.request;
    return localize(actor ? phrase("SR6.Sheet.named", { name: actor.name, what: title }) : title);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    await loadPartials();
    const { setup, preview, errors } = this.#state(options.isFirstRender);
    const refused = preview !== undefined && preview.refusals.length > 0;
    const overrule = game.user.isGM ? "SR6.Dialog.waive" : this.request.isNew && "SR6.Dialog.ask";
    return Object.assign(await super._prepareContext(options), {
      rootId: this.id,
      points: characterOf(this.request.actor)?.edge.value,
      fields: options.isFirstRender && fieldsFor(this.request, preview?.answer?.choices ?? []),
      targets: setup?.targets.map(({ name }) => name).join(", "),
      untargeted: this.request.aimed && setup?.targets.length === 0 && !setup.options.area,
      details: preview?.details,
      answer: preview?.answer && viewOfAnswer(preview.answer, this.request, setup),
      problems: errors ?? preview.refusals,
      blocked: errors !== undefined || (refused && !overrule),
      refused,
      button: (refused && overrule) || (this.request.test ? "SR6.Dialog.roll" : "SR6.Dialog.confirm"),
    });
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    // The fields are drawn once, so that typing in them is never interrupted.
    const refresh = (): void => void this.render({ parts: ["summary", "edge", "footer"] });
    this.element.addEventListener("input", refresh);
    this.element.addEventListener("toggle", () => this.#fit(), { capture: true });
    this.#targetHook = Hooks.on("targetToken", refresh);
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    afterDrawing(this.element);
    this.#fit();
    if (options.isFirstRender) this.element.querySelector<HTMLElement>("[data-home]")?.focus();
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    Hooks.off("targetToken", this.#targetHook);
    this.settle(null);
  }

  /** Moves it up if it has grown past the bottom of the screen. */
  #fit(): void {
    this.setPosition({ height: "auto" });
  }

  #state(asGiven = false): State {
    try {
      const setup = asGiven ? this.request.setup : readSetup(this.request, this.element);
      return { setup, preview: this.request.preview(setup) };
    } catch (error) {
      if (error instanceof Refusal) return { errors: error.reasons };
      throw error;
    }
  }

  async #submit(): Promise<void> {
    const { setup, preview } = this.#state();
    // Overruling takes the button that says so: the table may have changed since the dialog was drawn.
    const overrule = this.element.querySelector("[data-overrule]") !== null;
    if (!setup || (preview.refusals.length > 0 && !overrule)) {
      await this.render({ parts: ["summary", "edge", "footer"] });
      return;
    }
    if (preview.warning && !(await confirm(this.request.title, preview.warning))) return;
    this.settle({ ...setup, overrule });
    await this.close({ animate: false });
  }
}

export function askRoll(form: RollForm): Promise<Setup | null> {
  return new Promise((resolve, reject) => {
    new RollDialog(form, resolve).render({ force: true }).catch(reject);
  });
}
