// The column of a character sheet that is always in view.

import type { ActorData } from "../../../data/actors/character";
import { localize } from "../../../foundry/localize";
import { capacityOf } from "../../../rules/character/character";
import { spillStun, TRACKS, type Boxes } from "../../../rules/character/monitors";
import { phrase, type Text } from "../../../rules/core/text";

export function damageOn(system: ActorData): Boxes {
  const { physical, stun } = system.monitors;
  return spillStun({ physical: physical.damage, stun: stun.damage }, capacityOf(system));
}

/** The boxes numbered `from` + 1 to `to`. Only one is a tab stop; the arrow keys reach the rest. */
export function boxesOf(from: number, to: number, filled: number, label: Text): object[] {
  const stop = Math.clamp(filled, from + 1, to);
  return Array.from({ length: to - from }, (_, index) => {
    const value = from + index + 1;
    const name = localize(phrase("SR6.Sheet.box", { track: label, number: index + 1 }));
    return { value, name, filled: value <= filled, stop: value === stop };
  });
}

/** Splits a monitor's boxes into rows. Each full row is a wound penalty or, for a vehicle, a point of Handling. */
function inRows(boxes: object[], width: number, sign: string): object[] {
  return Array.from({ length: Math.ceil(boxes.length / width) }, (_, row) => {
    const own = boxes.slice(row * width, (row + 1) * width);
    return { boxes: own, penalty: sign && own.length === width ? `${sign}${row + 1}` : "" };
  });
}

export function viewOfMonitors(system: ActorData): object[] {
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

export function viewOfEdge({ edge }: Pick<ActorData, "edge">): object {
  return { ...edge, pips: boxesOf(0, edge.max, edge.value, phrase("SR6.Attribute.edge")) };
}
