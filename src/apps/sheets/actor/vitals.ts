// The column of a character sheet that is always in view.

import type { ActorData } from "../../../data/actors/character";
import { localize } from "../../../foundry/localize";
import { capacityOf } from "../../../rules/character/character";
import { spillStun, TRACKS, type Boxes } from "../../../rules/character/monitors";
import { Sum } from "../../../rules/core/breakdown";
import { phrase, type Text } from "../../../rules/core/text";
import type { ActionView } from "./row-types";

interface Box {
  value: number;
  name: string;
  filled: boolean;
  /** Only one box of a track is a tab stop. The arrow keys reach the rest. */
  stop: boolean;
}

interface MonitorView {
  track: string;
  label: string;
  sum: Sum;
  filled: number;
  rows: { boxes: Box[]; penalty: string }[];
}

export interface ReservesView {
  reserves: { id: string; label: string; name: string; reserve: Sum; pips: Box[] }[];
  stress: number;
  essence: number;
  inLegwork: boolean;
  protections: Text[];
  actions: ActionView[];
}

export interface VitalsView {
  monitors: MonitorView[];
  edge: { value: number; pips: Box[]; actions: ActionView[] } | false;
  reserves: ReservesView | false;
}

export function damageOn(system: ActorData): Boxes {
  const { physical, stun } = system.monitors;
  return spillStun({ physical: physical.damage, stun: stun.damage }, capacityOf(system));
}

/** The boxes numbered `from` + 1 to `to`. */
export function boxesOf(from: number, to: number, filled: number, label: Text): Box[] {
  const stop = Math.clamp(filled, from + 1, to);
  return Array.from({ length: to - from }, (_, index) => {
    const value = from + index + 1;
    const name = localize(phrase("SR6.Sheet.box", { track: label, number: index + 1 }));
    return { value, name, filled: value <= filled, stop: value === stop };
  });
}

/** Splits a monitor's boxes into rows. Each full row is a wound penalty or, for a vehicle, a point of Handling. */
function inRows(boxes: Box[], width: number, sign: string): MonitorView["rows"] {
  return Array.from({ length: Math.ceil(boxes.length / width) }, (_, row) => {
    const own = boxes.slice(row * width, (row + 1) * width);
    return { boxes: own, penalty: sign && own.length === width ? `${sign}${row + 1}` : "" };
  });
}

export function viewOfMonitors(system: ActorData): MonitorView[] {
  const damage = damageOn(system);
  const width = system.boxesPerWound;
  const sign = system.vehicle ? "+" : system.persona.kind === "ic" ? "" : "−";
  const tracks = TRACKS.filter((track) => system.monitors[track].max > 0);
  const monitors = tracks.map((track) => {
    const sum = system.monitors[track];
    const label = tracks.length > 1 ? `SR6.Track.${track}` : "SR6.Track.single";
    return {
      track,
      label,
      sum,
      filled: sum.max - sum.value,
      rows: inRows(boxesOf(0, sum.max, damage[track], phrase(label)), width, sign),
    };
  });
  const { physical } = system.monitors;
  if (physical.value > 0 || system.overflow.max === 0) return monitors;
  const { overflow: sum } = system;
  const label = "SR6.Target.overflow";
  const boxes = boxesOf(physical.max, physical.max + sum.max, damage.physical, phrase(label));
  return [...monitors, { track: "physical", label, sum, filled: sum.max - sum.value, rows: inRows(boxes, width, "") }];
}

export function viewOfEdge(
  { edge: { value, max } }: Pick<ActorData, "edge">,
  actions: ActionView[],
): VitalsView["edge"] {
  return actions.length > 0 && { value, actions, pips: boxesOf(0, max, value, phrase("SR6.Attribute.edge")) };
}
