// The column of a character sheet that is always in view.

import type { ActorData } from "../../../data/actors/character";
import { localizeKey } from "../../../foundry/localize";
import { capacityOf } from "../../../rules/character/character";
import { spillStun, TRACKS, type Boxes } from "../../../rules/character/monitors";
import type { Sum } from "../../../rules/core/breakdown";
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
    const name = localizeKey("SR6.Sheet.box", { track: label, number: index + 1 });
    return { value, name, filled: value <= filled, stop: value === stop };
  });
}

export function viewOfMonitors(system: ActorData): MonitorView[] {
  const { monitors, overflow, boxesPerWound: width } = system;
  const damage = damageOn(system);
  // Each full row of boxes is a wound penalty or, for a vehicle, a point of Handling.
  const viewOf = (track: keyof Boxes, label: string, sum: typeof overflow, sign: string, from = 0): MonitorView => {
    const all = boxesOf(from, from + sum.max, damage[track], phrase(label));
    const rows = Array.from({ length: Math.ceil(all.length / width) }, (_, row) => {
      const boxes = all.slice(row * width, (row + 1) * width);
      return { boxes, penalty: sign && boxes.length === width ? `${sign}${row + 1}` : "" };
    });
    return { track, label, sum, filled: sum.max - sum.value, rows };
  };
  const woundSign = system.persona.kind === "ic" ? "" : "−";
  const sign = system.vehicle ? "+" : woundSign;
  const tracks = TRACKS.filter((track) => monitors[track].max > 0);
  const views = tracks.map((id) => viewOf(id, `SR6.Track.${tracks.length > 1 ? id : "single"}`, monitors[id], sign));
  if (monitors.physical.value > 0 || overflow.max === 0) return views;
  return [...views, viewOf("physical", "SR6.Target.overflow", overflow, "", monitors.physical.max)];
}

export function viewOfEdge({ edge }: Pick<ActorData, "edge">, actions: ActionView[]): VitalsView["edge"] {
  const { value, max } = edge;
  return actions.length > 0 && { value, actions, pips: boxesOf(0, max, value, phrase("SR6.Attribute.edge")) };
}
