import { actorAt } from "../../foundry/documents";
import { tryOrNotify } from "../../foundry/localize";
import { currentPhase } from "../../foundry/settings";
import { SYSTEM_ID, template } from "../../foundry/system";
import { findAction } from "../../play/actions/find-action";
import { characterOf } from "../../play/actions/participants";
import { performAction } from "../../play/actions/perform";
import { playerCharacters } from "../../play/actors/played";
import { declarationOf } from "../../play/cards/message-data";
import { enqueue, runInQueue } from "../../play/commit/queue";
import { takeOffStage } from "../../play/secrets/on-stage";
import type { Options } from "../../rules/actions/roll-options";
import { RESERVES } from "../../rules/character/reserves";
import { SECONDS, secondsUntil } from "../../rules/core/clock";
import { MAX_TARGETS } from "../../rules/core/limits";
import { refusal } from "../../rules/core/text";
import { clickHandler, closestToEvent, inputOf, isDoubleClick } from "../common/dom";
import { acceptChange, readNumber } from "../common/fields";
import { enableLazySelects } from "../common/lazy-selects";
import { LiveWindow, type RenderContext, type RenderOptions } from "../common/live-window";
import { openSheet } from "../sheets/common";
import { MAP_HOOKS, STAGE_HOOKS } from "../sheets/redraw";
import { loadScreenPanels, type ScreenPanel } from "./registry";
import { sendRequest } from "./test-request";
import { ACTION_PHASE, viewOfScreen, type ScreenState } from "./view";

const DEFAULT_REQUEST = { test: "skill.perception", opponent: "", theirTest: "skill.perception", secret: false };
const REDRAW_DELAY = 50;

function runnersWithId(wanted: string | undefined): SR6Actor[] {
  return playerCharacters().filter(({ id }) => id === wanted);
}

function hasSpentReserves({ actor }: SR6Token): boolean {
  const { reserves } = characterOf(actor) ?? {};
  return reserves !== undefined && RESERVES.some((id) => reserves[id].value < reserves[id].max);
}

/** An action phase begins with full reserves, for the whole party and for everyone else on the map. */
async function switchPhase(phase: string): Promise<void> {
  if (phase === currentPhase()) return;
  await game.settings.set(SYSTEM_ID, "phase", phase);
  if (phase !== "action") return;
  const runners = playerCharacters();
  if (runners.length > 0) await performAction(null, ACTION_PHASE, { targets: runners, visibility: "public" }, false);
  // The runners are full by now. The rest get a GM-only card, so players do not learn who is there or what they had spent.
  const others = canvas.scene?.tokens.filter(hasSpentReserves).slice(0, MAX_TARGETS) ?? [];
  if (others.length > 0) await performAction(null, ACTION_PHASE, { targets: others, visibility: "gm" }, false);
}

/** The GM screen: the party at a glance, and the GM's actions for the whole party. */
class GMScreen extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "sr6-screen",
    classes: ["sr6", "sr6-screen"],
    window: { title: "SR6.Screen.title", resizable: true },
    position: { width: 760 },
    actions: {
      openRunner: clickHandler((_screen, { runner }) => openSheet(runnersWithId(runner)[0])),
      grantEdge: clickHandler((_screen, { runner }) =>
        performAction(null, "table.grantEdge", { targets: runnersWithId(runner), visibility: "public" }, false),
      ),
      request: clickHandler((screen: GMScreen): unknown => sendRequest(screen.#state.request, screen.#ticked())),
      table: clickHandler((screen: GMScreen, { id = "", dialog }): unknown => screen.#act(id, Boolean(dialog))),
      switchPhase: clickHandler((_screen, { phase = "" }) => switchPhase(phase)),
      openActor: clickHandler((_screen, { uuid }) => openSheet(actorAt(uuid))),
      withdraw: clickHandler((_screen, { uuid }) => {
        const actor = actorAt(uuid);
        return actor && takeOffStage(actor);
      }),
      archive: clickHandler(async () => (await import("../archive/archive")).askToArchive()),
      /** Every quick click counts. They are queued, because Foundry adds to the last time that it had from the server. */
      advance(this: GMScreen, _event: PointerEvent, { dataset: { seconds, unit } }: HTMLElement): void {
        const span = unit === "minute" || unit === "hour" ? (this.#state.span ?? 0) * SECONDS[unit] : Number(seconds);
        enqueue(() => game.time.advance(span));
      },
      advanceTo: clickHandler((_screen, { twilight }) =>
        runInQueue(() => game.time.advance(secondsUntil(twilight === "dawn" ? "dawn" : "dusk", game.time.worldTime))),
      ),
    },
  };

  static override PARTS = {
    party: { template: template("screen/party"), scrollable: [""] },
    tools: { template: template("screen/tools") },
  };

  readonly #state: ScreenState = { leftOut: new Set(), request: { ...DEFAULT_REQUEST }, span: 30 };
  #panels: ScreenPanel[] = [];

  readonly redrawSoon = foundry.utils.debounce(() => this.rendered && void this.render(), REDRAW_DELAY);

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    this.#panels = await loadScreenPanels();
    await foundry.applications.handlebars.loadTemplates(this.#panels.map((panel) => template(panel.template)));
    const view = viewOfScreen(this.#state, this.#panels);
    return Object.assign(await super._prepareContext(options), view, { rootId: this.id });
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", (event) => this.#onChange(event));
    enableLazySelects(this.element);
  }

  protected override _onClickAction(event: PointerEvent, { dataset: { action = "" } }: HTMLElement): void {
    if (event.button !== 0 || isDoubleClick(event)) return;
    for (const { clicks } of this.#panels)
      void tryOrNotify(() => clicks?.[action]?.((...given) => this.#act(...given)));
  }

  /** Keeps the controls' values on the window, so that a redraw does not lose them. */
  #onChange(event: Event): void {
    const input = inputOf(event);
    const { name: control = "", value = "" } =
      closestToEvent(event, "*")?.closest<HTMLInputElement>("input, select") ?? {};
    const [name, id = ""] = control.split(":");
    const { leftOut, request } = this.#state;
    if (!acceptChange(input)) return;
    if (name === "runner") leftOut[input?.checked ? "delete" : "add"](id);
    else if (name === "secret") request.secret = input?.checked === true;
    else if (name === "threshold" && input) request.threshold = readNumber(input) ?? undefined;
    else if (name === "span" && input) this.#state.span = readNumber(input) ?? undefined;
    else if (name === "test" || name === "opponent" || name === "theirTest") request[name] = value;
    for (const { changes } of this.#panels) void tryOrNotify(() => changes?.[control]?.(value));
    if (name === "opponent") void this.render();
  }

  #ticked(): SR6Actor[] {
    const runners = playerCharacters().filter(({ id }) => !this.#state.leftOut.has(id ?? ""));
    if (runners.length === 0) throw refusal("SR6.Invalid.noParty");
    return runners;
  }

  async #act(id: string, dialog: boolean, options: Options = {}): Promise<void> {
    const message = await performAction(null, id, { targets: this.#ticked(), visibility: "public", options }, dialog);
    const declaration = declarationOf(message ?? undefined);
    const seconds = declaration && findAction(null, id).seconds?.(declaration.options);
    if (seconds) await game.time.advance(seconds);
  }
}

export const screen = new GMScreen();

const WORLD_HOOKS = ["updateWorldTime", "createActor", "updateActor", "deleteActor"] as const;
for (const hook of [...WORLD_HOOKS, ...MAP_HOOKS, ...STAGE_HOOKS]) Hooks.on(hook, () => screen.redrawSoon());
