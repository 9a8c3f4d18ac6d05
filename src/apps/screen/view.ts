// Builds the template context of the GM screen.

import type { ActorData } from "../../data/actors/character";
import { actorDataOf } from "../../data/actors/models";
import { compareNames } from "../../foundry/localize";
import { currentPhase, currentRuleset } from "../../foundry/settings";
import { template } from "../../foundry/system";
import { playerCharacters } from "../../play/actors/played";
import { appearanceOf, knownActors, type ShownActor } from "../../play/secrets/knowledge";
import { PHASES, TABLE_GROUP } from "../../rules/actions/action";
import { TRACKS } from "../../rules/character/monitors";
import { reserveLabel, RESERVES } from "../../rules/character/reserves";
import { clockAt, SECONDS } from "../../rules/core/clock";
import { phrase, type Text } from "../../rules/core/text";
import { actionsForRuleset } from "../../rules/rulesets";
import { addUp } from "../../rules/util/lists";
import { checkField, localizedChoices, numberField, type Field, type SelectChoice } from "../common/fields";
import { stageFacts, type StageFacts } from "../common/stage-view";
import type { Breakdown, Maybe } from "../common/templates";
import type { ActionButton } from "../sheets/actor/row-types";
import { viewOfConditions, type ConditionView } from "../sheets/actor/status-view";
import type { ScreenPanel } from "./registry";
import { requestFields, type TestRequestForm } from "./test-request";

const TIME_STEPS = [
  { unit: "minute", count: 1 },
  { unit: "minute", count: 10 },
  { unit: "hour", count: 1 },
] as const;

export const ACTION_PHASE = "table.actionPhase";

/** The table actions that have their own controls on the screen. Every other table action gets a plain button. */
const ACTIONS_WITH_OWN_CONTROLS = ["table.request", ACTION_PHASE];

/** What the GM has entered. `leftOut` holds the ids of the runners who are not ticked. */
export interface ScreenState {
  leftOut: Set<string>;
  request: TestRequestForm;
  span: number | undefined;
}

interface RunnerView {
  id: string | null;
  name: string;
  img: string | null;
  tick: Field;
  conditions: ConditionView[];
  monitors: { track: string; max: number; filled: number; percent: number }[];
  system: ActorData;
  reserves: Breakdown & { max: number };
  nuyen: Text;
  cells: { value: number; hint: string }[];
}

interface ScreenContext {
  hasEdge: boolean;
  /** The language keys of the columns that panels add to the party's table. */
  columns: string[];
  runners: RunnerView[];
  phases: Maybe<ActionButton[]>;
  request: Field[];
  clock: Text;
  steps: { seconds: number; label: Text }[];
  span: Field;
  units: SelectChoice[];
  buttons: { id: string; label: Text; hasDialog: boolean }[];
  stage: (StageFacts & ShownActor)[];
  panels: { partial: string; view: unknown }[];
}

function viewOfRunner(system: ActorData, isTicked: boolean, panels: ScreenPanel[]): RunnerView {
  const actor = system.parent;
  const held = RESERVES.filter((id) => system.reserves[id].max > 0);
  const parts = held.map((id) => ({ label: reserveLabel(id), value: system.reserves[id].value }));
  const sumOf = (key: "value" | "max"): number => addUp(RESERVES.map((id) => system.reserves[id][key]));
  return {
    id: actor.id,
    name: actor.name,
    img: actor.img,
    tick: checkField(`runner:${actor.id ?? ""}`, phrase("SR6.Screen.include", { name: actor.name }), isTicked),
    conditions: viewOfConditions(actor),
    monitors: TRACKS.map((track) => {
      const { max, value } = system.monitors[track];
      return { track, max, filled: max - value, percent: Math.round((100 * (max - value)) / max) };
    }),
    system,
    reserves: { total: sumOf("value"), max: sumOf("max"), parts },
    nuyen: phrase("SR6.Money.nuyen", { amount: system.nuyen }),
    cells: panels.flatMap(({ column }) => column?.cell(system) ?? []),
  };
}

/** Who is on stage, without the players' own actors, or an actor whose unlinked token is listed in its place. */
function viewOfStage(): ScreenContext["stage"] {
  const all = knownActors().filter(({ hasPlayerOwner, type }) => !hasPlayerOwner || type === "npc");
  const rows = all
    .filter((actor) => stageFacts(actor).mayWithdraw || !all.some(({ token }) => token?.baseActor === actor))
    .map((actor) => ({ ...appearanceOf(actor), ...stageFacts(actor) }));
  return rows.sort(compareNames);
}

export function viewOfScreen({ leftOut, request, span }: ScreenState, panels: ScreenPanel[]): ScreenContext {
  const party = playerCharacters().flatMap((actor) => actorDataOf(actor) ?? []);
  const hasEdge = currentRuleset().resource === "edge";
  const withOwnControls = [...ACTIONS_WITH_OWN_CONTROLS, ...panels.flatMap((panel) => panel.actions ?? [])];
  const { day, hour, minute } = clockAt(game.time.worldTime);
  const time = [hour, minute].map((part) => String(part).padStart(2, "0")).join(":");
  const actions = actionsForRuleset(currentRuleset()).filter(({ group }) => group === TABLE_GROUP);
  return {
    hasEdge,
    columns: panels.flatMap(({ column }) => column?.label ?? []),
    runners: party.map((system) => viewOfRunner(system, !leftOut.has(system.parent.id ?? ""), panels)),
    phases:
      !hasEdge && PHASES.toReversed().map((id) => ({ id, label: `SR6.Phase.${id}`, isOn: id === currentPhase() })),
    stage: viewOfStage(),
    panels: panels.map((panel) => ({ partial: template(panel.template), view: panel.context(party) })),
    request: requestFields(request),
    clock: phrase("SR6.Screen.clock", { day, time }),
    steps: TIME_STEPS.map(({ unit, count }) => ({
      seconds: count * SECONDS[unit],
      label: phrase(`SR6.Time.${unit}`, { count }),
    })),
    span: numberField("span", "SR6.Screen.span", span, "count", true),
    units: localizedChoices(["minute", "hour"], "SR6.Period"),
    buttons: actions
      .filter(({ id }) => !withOwnControls.includes(id))
      .map(({ id, label, options = {} }) => ({ id, label, hasDialog: Object.values(options).some(Boolean) })),
  };
}
