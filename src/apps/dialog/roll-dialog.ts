import { focusedWindowOptions } from "../../foundry/compat";
import { localize } from "../../foundry/localize";
import { template } from "../../foundry/system";
import { actorOf, characterOf } from "../../play/actions/participants";
import type { RollForm, RollPreview, RollSetup } from "../../play/actions/roll-form";
import { isWithheld, shownName } from "../../play/secrets/knowledge";
import type { Choices } from "../../rules/actions/roll-options";
import { captioned, phrase, Refusal, type Text } from "../../rules/core/text";
import { inRulesetWording, type Answer, type DifficultyGap } from "../../rules/exchange/ruleset";
import { keysOf, recordOf } from "../../rules/util/lists";
import { confirm } from "../common/confirm";
import { afterDrawing } from "../common/dom";
import { checkField, type Field } from "../common/fields";
import type { RenderContext, RenderOptions } from "../common/live-window";
import {
  describeOdds,
  formatMeanHits,
  hitChanceBars,
  percent,
  viewOfOffer,
  type HitChanceBar,
  type OfferView,
} from "../common/odds";
import type { Maybe } from "../common/templates";
import { rollDialogFields, type RollFormWithChoices } from "./form";
import { readSetup } from "./read-form";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** The setup in the controls and its preview, or else the errors in it. */
type State =
  | { setup: RollSetup; preview: RollPreview; errors?: undefined }
  | { setup?: undefined; preview?: undefined; errors: Text[] };

/** The options that a suggested way of closing a gap can set. */
const GAP_OPTIONS = ["reserve", "risk", "time", "essence", "unlimited", "certain", "concession"] as const;

interface AnswerView extends Pick<Answer, "label" | "rating"> {
  notes: Text[];
  ticks: Field[];
  odds: Maybe<Record<"mean" | "glitch" | "critical", string> & { success: string | null; bars: HitChanceBar[] }>;
  offers: (OfferView & { isChosen: boolean })[];
  gap: Maybe<Omit<DifficultyGap, "chance" | "ways"> & { tone: string; chance: string; ways: GapWayView[] }>;
  unboosted: { isChosen: boolean; odds: string };
}

type GapWayView = { label: Text; choices: string; chance: string };

function viewOfAnswer(answer: Answer, form: RollForm, setup: RollSetup): AnswerView {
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
  const gap = answer.gap?.();
  return {
    label: answer.label,
    rating: answer.rating,
    notes: answer.notes(),
    ticks: answer.ticks.map(({ id, label, checked }) => checkField(`tick:${id}`, label, checked)),
    odds: odds && {
      success: odds.success === null ? null : percent(odds.success),
      mean: formatMeanHits(odds),
      glitch: percent(odds.glitch),
      critical: percent(odds.criticalGlitch),
      bars: hitChanceBars(odds),
    },
    offers,
    gap: gap && {
      ...gap,
      tone: gap.chance === 0 ? "failure" : "success",
      chance: percent(gap.chance),
      ways: gap.ways.map(({ label, choices, chance }) => ({
        label,
        choices: JSON.stringify(choices),
        chance: percent(chance),
      })),
    },
    unboosted: { isChosen: !options.boost, odds: describeOdds(withBoost().odds()) },
  };
}

/** Returns undefined in place of throwing a Refusal. The preview shows the user what is wrong. */
function unlessRefused<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The one dialog for every roll. It is filled in already, so that Enter confirms it. */
class RollDialog extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["sr6", "sr6-roll-dialog"],
    position: { width: 520 },
    actions: {
      takeWay(this: RollDialog, _event: Event, { dataset }: HTMLElement): void {
        this.#takeWay(JSON.parse(dataset.choices ?? "{}") as Choices);
      },
      backOut(this: RollDialog): void {
        void this.close({ animate: false });
      },
    },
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

  /** Whether the fields still have to be drawn from the request. */
  #isFresh = true;

  /** Whether the fields were drawn with no target, and so without the options of a roll. */
  #lacksTarget = false;

  constructor(
    private request: RollFormWithChoices,
    private readonly settle: (setup: RollSetup | null) => void,
  ) {
    super();
  }

  override get title(): string {
    const { actor, title } = this.request;
    return localize(actor ? captioned(shownName(actor), title) : title);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const isFresh = this.#isFresh && options.parts.includes("fields");
    const { setup, preview, errors } = this.#state(this.#isFresh);
    if (isFresh) {
      this.#isFresh = false;
      this.#lacksTarget = errors !== undefined && this.request.setup.targets.length === 0;
    }
    const refused = preview !== undefined && preview.refusals.length > 0;
    const [details = [], costs = []] = [preview?.details, preview?.costs].map((all) =>
      all?.filter((one) => !isWithheld(one)),
    );
    const overrule = game.user.isGM ? "SR6.Dialog.waive" : this.request.isNew && "SR6.Dialog.ask";
    return Object.assign(await super._prepareContext(options), {
      rootId: this.id,
      boostsLegend: inRulesetWording(
        this.request.ruleset,
        phrase("SR6.Dialog.edge", { points: characterOf(this.request.actor)?.edge.value ?? 0 }),
      ),
      fields: isFresh && rollDialogFields(this.request, preview?.answer?.choices ?? []),
      targets: setup?.targets.map((one) => shownName(actorOf(one))).join(", "),
      untargeted: this.request.aimed && setup?.targets.length === 0 && !setup.options.area,
      // For an action with no roll, the costs are the main content, so they are shown separately.
      details: this.request.test ? [...details, ...costs] : details,
      costs: !this.request.test && costs,
      answer: preview?.answer && viewOfAnswer(preview.answer, this.request, setup),
      problems: errors ?? preview.refusals,
      blocked: errors !== undefined || (refused && !overrule),
      refused,
      button: inRulesetWording(
        this.request.ruleset,
        phrase((refused && overrule) || (this.request.test ? "SR6.Dialog.roll" : "SR6.Dialog.confirm")),
      ),
    });
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    // The fields are drawn again only when they must be, so that typing in them is not interrupted.
    const refresh = (): void =>
      void this.render({ parts: ["summary", "edge", "footer", ...(this.#relist() ? ["fields"] : [])] });
    this.element.addEventListener("input", refresh);
    this.element.addEventListener("toggle", () => this.#fit(), { capture: true });
    this.#targetHook = Hooks.on("targetToken", refresh);
  }

  protected override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    afterDrawing(this.element);
    this.#fit();
    // Focus the submit button. While it is disabled because something is missing, focus the first field instead.
    const start =
      this.element.querySelector<HTMLElement>("[data-home]:enabled") ??
      this.element.querySelector<HTMLElement>(".sr6-field :is(input, select)");
    if (options.isFirstRender) start?.focus();
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    Hooks.off("targetToken", this.#targetHook);
    this.settle(null);
  }

  /**
   * Updates the lists after a choice that changes what else can be chosen, as a spirit's type changes its powers. Returns
   * whether the fields must be redrawn.
   */
  #relist(): boolean {
    const { request } = this;
    const setup = unlessRefused(() => readSetup(request, this.element));
    const choices = setup && unlessRefused(() => request.choicesFor?.(setup));
    const changed = keysOf({ ...request.choices, ...choices }).filter(
      (name) => JSON.stringify(choices?.[name]) !== JSON.stringify(request.choices[name]),
    );
    if (!choices || (changed.length === 0 && !(this.#lacksTarget && setup.targets.length > 0))) return false;
    const options = { ...setup.options, ...recordOf(changed, () => undefined) };
    this.request = { ...request, choices, setup: { ...setup, options } };
    return (this.#isFresh = true);
  }

  /** Moves the dialog up if it has grown past the bottom of the screen. */
  #fit(): void {
    this.setPosition({ height: "auto" });
  }

  /** Sets the controls to one way of closing the gap. If that way needs a concession, the focus moves to its text field. */
  #takeWay(way: Choices): void {
    for (const name of GAP_OPTIONS) {
      const input = this.element.querySelector<HTMLInputElement>(`input[name=${name}]`);
      const value = way[name];
      if (!input) continue;
      if (input.type === "checkbox") input.checked = value === true;
      else if (value !== "") input.value = String(value || "");
      if (value) input.closest("details")?.setAttribute("open", "");
    }
    this.element.dispatchEvent(new Event("input"));
    const next = way.concession === undefined ? "[data-home]" : "[name=concession]";
    this.element.querySelector<HTMLElement>(next)?.focus();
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
    // Overrule refusals only if the button said so: a new refusal may have arisen since the dialog was drawn.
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

export function askRoll(form: RollForm): Promise<RollSetup | null> {
  return new Promise((resolve, reject) => {
    const choices = unlessRefused(() => form.choicesFor?.(form.setup)) ?? {};
    new RollDialog({ ...form, choices }, resolve).render({ force: true, ...focusedWindowOptions() }).catch(reject);
  });
}
