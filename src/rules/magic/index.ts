// Magic's share of the game: its kinds, and the actions that need no item.

import type { Action, Kind } from "../actions/action";
import { assense, assensing } from "./assensing";
import { ASTRAL_ACTIONS } from "./astral";
import { alchemy, disjoin, disjoining } from "./enchanting/alchemy";
import { artifice, artificing, disenchant, disenchanting } from "./enchanting/foci";
import { gather, gathering, raiseLodge } from "./enchanting/reagents";
import { escape, escaping, regenerate } from "./escape-and-regeneration";
import { center, initiate } from "./initiation";
import { carrying, carryThrough, pressing, pressThrough } from "./mana-barriers";
import { boostDefense, boostedDefense, dispel, dispelling } from "./spells/counterspelling";
import { ritualEffects } from "./spells/ritual-casting";
import { spellEffects } from "./spells/spell-effects";
import { drop, quicken } from "./spells/sustaining";
import { command, dismiss } from "./spirits/spirit-services";
import { banish, banishing, summon, summoning } from "./spirits/summoning";

export const MAGIC_KINDS: Record<string, Kind> = {
  ...{ spell: spellEffects, boostedDefense, dispelling, ritual: ritualEffects, summoning, banishing },
  ...{ alchemy, disjoining, artificing, disenchanting, gathering, assensing, pressing, carrying, escaping },
};

export const MAGIC_ACTIONS: Action[] = [
  ...[boostDefense, dispel, drop, quicken, raiseLodge, summon, banish, command, dismiss],
  ...[artifice, disjoin, disenchant, gather, assense, ...ASTRAL_ACTIONS, pressThrough, carryThrough],
  ...[initiate, center, escape, regenerate],
];
