// A runner, as the GM screen lists them.

import type { ActorData } from "../../data/actors/character";
import { TRACKS } from "../../rules/character/monitors";
import { reserveLabel, RESERVES } from "../../rules/character/reserves";
import { phrase, type Text } from "../../rules/core/text";
import { addUp } from "../../rules/util/lists";
import { checkField, type Field } from "../common/fields";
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
      parts: RESERVES.filter((id) => system.reserves[id].max > 0).map((id) => ({
        label: reserveLabel(id),
        value: system.reserves[id].value,
      })),
    },
    nuyen: phrase("SR6.Money.nuyen", { amount: system.nuyen }),
    cells: panels.flatMap(({ column }) => column?.cell(system) ?? []),
  };
}
