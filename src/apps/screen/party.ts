// The runners and whoever else is on stage, as the GM screen lists them.

import type { ActorData } from "../../data/actors/character";
import { appearanceOf, knownActors, type ShownActor } from "../../play/secrets/knowledge";
import { TRACKS } from "../../rules/character/monitors";
import { reserveLabel, RESERVES } from "../../rules/character/reserves";
import { phrase, type Text } from "../../rules/core/text";
import { addUp } from "../../rules/util/lists";
import { checkField, type Field } from "../common/fields";
import { stageFacts, type StageFacts } from "../common/stage-view";
import type { Breakdown } from "../common/templates";
import { viewOfConditions, type ConditionView } from "../sheets/actor/status-view";
import type { ScreenPanel } from "./registry";

export interface RunnerView {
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

export function viewOfRunner(system: ActorData, isTicked: boolean, panels: ScreenPanel[]): RunnerView {
  const actor = system.parent;
  const held = RESERVES.filter((id) => system.reserves[id].max > 0);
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
    reserves: {
      total: addUp(RESERVES.map((id) => system.reserves[id].value)),
      max: addUp(RESERVES.map((id) => system.reserves[id].max)),
      parts: held.map((id) => ({ label: reserveLabel(id), value: system.reserves[id].value })),
    },
    nuyen: phrase("SR6.Money.nuyen", { amount: system.nuyen }),
    cells: panels.flatMap(({ column }) => column?.cell(system) ?? []),
  };
}

/** Who is on stage, without the players' own actors, or an actor whose unlinked token is listed in its place. */
export function viewOfStage(): (StageFacts & ShownActor)[] {
  const all = knownActors().filter(({ hasPlayerOwner, type }) => !hasPlayerOwner || type === "npc");
  const rows = all
    .filter((actor) => stageFacts(actor).mayWithdraw || !all.some(({ token }) => token?.baseActor === actor))
    .map((actor) => ({ ...appearanceOf(actor), ...stageFacts(actor) }));
  return rows.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}
