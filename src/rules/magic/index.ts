// Magic's share of the game: its kinds, and the actions that need no item.

import type { Action, Kind } from "../exchange/action";
import { alchemy, disjoin, disjoining } from "./alchemy";
import { assense, assensing } from "./assensing";
import { ASTRAL_ACTIONS } from "./astral";
import { carrying, carryThrough, pressing, pressThrough } from "./barriers";
import { boostDefense, boostedDefense, dispel, dispelling } from "./counterspelling";
import { spellEffects } from "./effects";
import { artifice, artificing, disenchant, disenchanting } from "./foci";
import { center, initiate } from "./initiation";
import { gather, gathering, raiseLodge } from "./reagents";
import { escape, escaping, regenerate } from "./recovery";
import { ritualEffects } from "./performing";
import { banish, banishing, summon, summoning } from "./spirits";
import { command, dismiss } from "./services";
import { drop, quicken } from "./sustaining";

export const MAGIC_KINDS: Record<string, Kind> = {
  ...{ spell: spellEffects, boostedDefense, dispelling, ritual: ritualEffects, summoning, banishing },
  ...{ alchemy, disjoining, artificing, disenchanting, gathering, assensing, pressing, carrying, escaping },
};

export const MAGIC_ACTIONS: Action[] = [
  ...[boostDefense, dispel, drop, quicken, raiseLodge, summon, banish, command, dismiss],
  ...[artifice, disjoin, disenchant, gather, assense, ...ASTRAL_ACTIONS, pressThrough, carryThrough],
  ...[initiate, center, escape, regenerate],
];
