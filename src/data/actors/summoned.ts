import { updateSourcePaths } from "../../foundry/casts";
import { NPC_FIELDS, SERVICE_FIELDS, SUMMONED_FIELDS } from "../../rules/character/actor-fields";
import { statusLevel } from "../../rules/character/statuses";
import type { Fields } from "../../rules/items/fields";
import { actorsRelatedTo } from "./actor-index";
import { NpcData } from "./npc";

const READABLE_FIELDS = { ...NPC_FIELDS, ...SUMMONED_FIELDS, ...SERVICE_FIELDS };

/** An actor whose stat block follows from its Force or level: a spirit, a sprite, a host or IC. */
export class SummonedData extends NpcData {
  declare key: string;
  declare summoner: string;
  declare summonable: boolean;
  declare services: number;
  declare until: number;

  protected override get readableFields(): Fields {
    return READABLE_FIELDS;
  }

  protected override get preparedFields(): string[] {
    return [...super.preparedFields, "kind", "talent", "professionalRating", "twoMonitors", "printed"];
  }

  /** A spirit, sprite or IC starts with no Edge, unless its data gives it some. */
  protected override async _preCreate(...event: Parameters<NpcData["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...event)) === false) return false;
    if (!foundry.utils.hasProperty(event[0], "system.edge")) updateSourcePaths(this.parent, { "system.edge.value": 0 });
    return undefined;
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
export function summonedBy(master: SR6Actor): SummonedData[] {
  return actorsRelatedTo(master, "summoner").flatMap(({ system, isToken }) =>
    system instanceof SummonedData && !isToken && !system.hasLeft ? [system] : [],
  );
}
