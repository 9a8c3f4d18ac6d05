import { statusLevel } from "../../rules/character/statuses";
import { flag, text, worldTimeField } from "../fields";
import { actorsRelatedTo } from "./actor-index";
import { NpcData } from "./npc";

/** A spirit, a sprite or IC. A `summonable` actor is also a template, which is copied for each summoning. */
export class SummonedData extends NpcData {
  declare key: string;
  /** The UUID of the actor that this one serves. Empty if it is free. */
  declare summoner: string;
  /** The world time at which the actor leaves. */
  declare until: number;
  declare summonable: boolean;

  static override defineSchema(): ReturnType<typeof NpcData.defineSchema> {
    const own = { key: text(), summoner: text(), until: worldTimeField(), summonable: flag(true) };
    return { ...super.defineSchema(), ...own };
  }

  get hasLeft(): boolean {
    return this.collapse !== null || statusLevel(this, "departed") > 0;
  }

  /** Whether the actor has left, or is due to leave, at the world time `now`. */
  isDone(now: number): boolean {
    return this.hasLeft || this.until <= now;
  }
}

/** The spirits, sprites and IC that still serve `master`. */
export function summonedBy(master: Actor.Implementation): SummonedData[] {
  return actorsRelatedTo(master, "summoner").flatMap(({ system, isToken }: { system: unknown; isToken: boolean }) =>
    system instanceof SummonedData && !isToken && !system.hasLeft ? [system] : [],
  );
}
