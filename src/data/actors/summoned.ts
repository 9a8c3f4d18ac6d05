import { statusLevel } from "../../rules/character/statuses";
import { flag, text, worldTimeField } from "../fields";
import { actorsRelatedTo } from "./actor-index";
import { NpcData } from "./npc";

/** A spirit, a sprite or IC. One that is `summonable` is also a type, which those who serve are copies of. */
export class SummonedData extends NpcData {
  declare key: string;
  /** The UUID of whoever it serves, or empty for a free one. */
  declare summoner: string;
  /** The world time at which it leaves. */
  declare until: number;
  declare summonable: boolean;

  static override defineSchema(): ReturnType<typeof NpcData.defineSchema> {
    const own = { key: text(), summoner: text(), until: worldTimeField(), summonable: flag(true) };
    return { ...super.defineSchema(), ...own };
  }

  get hasLeft(): boolean {
    return this.collapse !== null || statusLevel(this, "departed") > 0;
  }

  /** Whether it has nothing more to stay for at this world time. */
  isDone(now: number): boolean {
    return this.hasLeft || this.until <= now;
  }
}

/** Those that still serve. */
export function summonedBy(master: Actor.Implementation): SummonedData[] {
  return actorsRelatedTo(master, "summoner").flatMap(({ system, isToken }: { system: unknown; isToken: boolean }) =>
    system instanceof SummonedData && !isToken && !system.hasLeft ? [system] : [],
  );
}
