import { actorAt } from "../../foundry/documents";
import { attempt, localize } from "../../foundry/localize";
import { currentPhase, currentRuleset, rulesetOffers } from "../../foundry/settings";
import { template } from "../../foundry/system";
import { party } from "../../play/actions/participants";
import { act } from "../../play/actions/perform";
import { declarationOf } from "../../play/cards/message-data";
import { enqueue, inTurn } from "../../play/commit/queue";
import { withdraw } from "../../play/secrets/on-stage";
import { actionsUnder } from "../../rules/action-list";
import { PHASES, TABLE } from "../../rules/actions/action";
import type { Options } from "../../rules/actions/options";
import { hoursOfRest } from "../../rules/combat/healing/rest";
import { clockAt, SECONDS, secondsUntil } from "../../rules/core/clock";
import { phrase, Refusal } from "../../rules/core/text";
import { openArchive } from "../archive/open";
import { afterDrawing, beforeDrawing, inputOf, isRepeat, nearest } from "../common/dom";
import { acceptChange, choicesOf, numberField, readNumber, textField } from "../common/fields";
import { enablePickers } from "../common/lazy-selects";
import { viewOfStage } from "../common/stage-view";
import { endRound, makeHost, setNoise, viewOfMatrix } from "../matrix/screen-rows";
import { openSheet } from "../sheets/common";
import { viewOfParty } from "./party";
import { ACTION_PHASE, switchPhase } from "./phase";
import { requestFields, sendRequest, USUAL_REQUEST } from "./test-request";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Context = foundry.applications.api.HandlebarsApplicationMixin.RenderContext;
type RenderOptions = foundry.applications.api.ApplicationV2.RenderOptions & { isFirstRender: boolean };
type Handler = (this: Screen, event: PointerEvent, target: HTMLElement) => void;

const STEPS = [
  { unit: "minute", count: 1 },
  { unit: "minute", count: 10 },
  { unit: "hour", count: 1 },
] as const;

/** These have controls of their own. Every other action for the table gets a button. */
const PLACED = ["table.request", "table.heat", "table.matrixRound", ACTION_PHASE];

const SETTLING_TIME = 50;

function doing(work: (screen: Screen, data: DOMStringMap) => unknown): Handler {
  return function (event, { dataset }) {
    if (!isRepeat(event)) void attempt(() => work(this, dataset));
  };
}

/** The party at a glance, and what the GM does to all of it at once. */
class Screen extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "sr6-screen",
    classes: ["sr6", "sr6-screen"],
    window: { title: "SR6.Screen.title", resizable: true },
    position: { width: 760 },
    actions: {
      openRunner: doing((_screen, { runner = "" }) => openSheet(party().find(({ id }) => id === runner))),
      grantEdge: doing((_screen, { runner }) =>
        act(
          null,
          "table.grantEdge",
          { targets: party().filter(({ id }) => id === runner), visibility: "public" },
          false,
        ),
      ),
      request: doing((screen) => sendRequest(screen.#request, screen.#ticked())),
      table: doing((screen, { id = "", terms }) => screen.#act(id, Boolean(terms))),
      switchPhase: doing((_screen, { phase = "" }) => switchPhase(phase)),
      openActor: doing((_screen, { uuid = null }) => openSheet(actorAt(uuid) ?? undefined)),
      withdraw: doing((_screen, { uuid = null }) => {
        const actor = actorAt(uuid);
        return actor && withdraw(actor);
      }),
      makeHost: doing((screen) => makeHost(screen.#hostRating)),
      endRound: doing(endRound),
      archive: doing(openArchive),
      rollHeat: doing((screen) => screen.#act("table.heat", true, { faction: screen.#faction || undefined })),
      /** Each of several quick clicks counts, and in turn, as Foundry adds to the time that it last heard of. */
      advance(this: Screen, _event: PointerEvent, { dataset: { seconds, unit } }: HTMLElement): void {
        const span = unit === "minute" || unit === "hour" ? (this.#span ?? 0) * SECONDS[unit] : Number(seconds);
        enqueue(() => game.time.advance(span));
      },
      advanceTo: doing((_screen, { twilight }) =>
        inTurn(() => game.time.advance(secondsUntil(twilight === "dawn" ? "dawn" : "dusk", game.time.worldTime))),
      ),
    },
  };

  static override PARTS = {
    party: { template: template("screen/party"), scrollable: [""] },
    tools: { template: template("screen/tools") },
  };

  readonly #leftOut = new Set<string>();
  readonly #request = { ...USUAL_REQUEST };
  #faction = "";
  #hostRating = 4;
  #span: number | undefined = 30;

  readonly redrawSoon = foundry.utils.debounce(() => this.rendered && void this.render(), SETTLING_TIME);

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    await beforeDrawing(this.element);
    const { factions, ...view } = viewOfParty(this.#leftOut);
    const { day, hour, minute } = clockAt(game.time.worldTime);
    const actions = actionsUnder(currentRuleset()).filter(({ group }) => group === TABLE);
    return Object.assign(await super._prepareContext(options), view, {
      rootId: this.id,
      hasEdge: rulesetOffers("table.grantEdge"),
      phases:
        rulesetOffers(ACTION_PHASE) &&
        PHASES.toReversed().map((id) => ({ id, label: `SR6.Phase.${id}`, isOn: id === currentPhase() })),
      stage: viewOfStage(),
      matrix: viewOfMatrix(this.#hostRating),
      request: requestFields(this.#request),
      clock: phrase("SR6.Screen.clock", {
        day,
        time: [hour, minute].map((part) => String(part).padStart(2, "0")).join(":"),
      }),
      steps: STEPS.map(({ unit, count }) => ({
        seconds: count * SECONDS[unit],
        label: phrase(`SR6.Time.${unit}`, { count }),
      })),
      span: numberField("span", "SR6.Screen.span", this.#span, "count", true),
      units: choicesOf(["minute", "hour"], "SR6.Period"),
      faction: textField("faction", "SR6.Dialog.faction", this.#faction, {
        suggestions: factions,
        placeholder: localize(phrase("SR6.Heat.overall")),
      }),
      buttons: actions
        .filter(({ id }) => !PLACED.includes(id))
        .map(({ id, label, terms }) => ({ id, label, terms: terms.length > 0 })),
    });
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", (event) => this.#onChange(event));
    enablePickers(this.element);
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    afterDrawing(this.element);
  }

  /** What the controls hold is kept here, so that a redraw loses none of it. */
  #onChange(event: Event): void {
    const input = inputOf(event);
    const { name: control = "", value = "" } = nearest(event, "*")?.closest<HTMLInputElement>("input, select") ?? {};
    const [name, id = ""] = control.split(":");
    if (!acceptChange(input)) return;
    if (name === "runner") this.#leftOut[input?.checked ? "delete" : "add"](id);
    else if (name === "secret") this.#request.secret = input?.checked === true;
    else if (name === "threshold" && input) this.#request.threshold = readNumber(input) ?? undefined;
    else if (name === "span" && input) this.#span = readNumber(input) ?? undefined;
    else if (name === "hostRating") this.#hostRating = Number(value);
    else if (name === "noise") void attempt(() => setNoise(Number(value)));
    else if (name === "faction") this.#faction = value.trim();
    else if (name === "test" || name === "opponent" || name === "theirTest") this.#request[name] = value;
    if (name === "opponent") void this.render();
  }

  #ticked(): Actor.Implementation[] {
    const runners = party().filter(({ id }) => !this.#leftOut.has(id ?? ""));
    if (runners.length === 0) throw new Refusal(phrase("SR6.Invalid.noParty"));
    return runners;
  }

  async #act(id: string, dialog: boolean, options: Options = {}): Promise<void> {
    const message = await act(null, id, { targets: this.#ticked(), visibility: "public", options }, dialog);
    const declaration = declarationOf(message ?? undefined);
    if (declaration?.kind === "resting") await game.time.advance(hoursOfRest(declaration.options) * SECONDS.hour);
  }
}

const screen = new Screen();

for (const hook of [
  "updateWorldTime",
  "createActor",
  "deleteActor",
  "createToken",
  "updateToken",
  "updateActor",
  "updateUser",
  "createCombatant",
  "updateCombatant",
  "deleteCombatant",
  "updateCombat",
  "deleteCombat",
  "deleteToken",
  "updateScene",
  "canvasReady",
] as const)
  Hooks.on(hook, () => screen.redrawSoon());

export { screen };
