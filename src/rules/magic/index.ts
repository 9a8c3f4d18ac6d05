// Lists magic's resolvers, and the magic actions that need no item.

import "./actor-types";
import "./item-types";
import type { Action, OutcomeResolver } from "../actions/action";
import { registerActions, registerResolvers } from "../registry";
import { assense, assenseResolver } from "./assensing";
import { ASTRAL_ACTIONS } from "./astral";
import { alchemyResolver, disjoin, disjoinResolver } from "./enchanting/alchemy";
import { artifice, artificeResolver, disenchant, disenchantResolver } from "./enchanting/foci";
import { gatherReagentsAction, gatherReagentsResolver, raiseLodge } from "./enchanting/reagents";
import { escapeAction, escapeResolver, regenerate } from "./escape-and-regeneration";
import { adeptCenteringAction, initiate } from "./initiation";
import { carryThrough, carryThroughResolver, pressThrough, pressThroughResolver } from "./mana-barriers";
import { boostDefense, boostDefenseResolver, dispel, dispelResolver } from "./spells/counterspelling";
import { ritualResolver } from "./spells/ritual-casting";
import { spellResolver } from "./spells/spell-effects";
import { dropSpellAction, quicken } from "./spells/sustaining";
import { commandSpiritAction, dismissSpiritAction, passEdge } from "./spirits/spirit-services";
import { banish, banishResolver, summonAction, summonResolver } from "./spirits/summoning";

const MAGIC_RESOLVERS: Record<string, OutcomeResolver> = {
  ...{
    spell: spellResolver,
    boostedDefense: boostDefenseResolver,
    dispelling: dispelResolver,
    ritual: ritualResolver,
    summoning: summonResolver,
    banishing: banishResolver,
  },
  ...{
    alchemy: alchemyResolver,
    disjoining: disjoinResolver,
    artificing: artificeResolver,
    disenchanting: disenchantResolver,
    gathering: gatherReagentsResolver,
    assensing: assenseResolver,
    pressing: pressThroughResolver,
    carrying: carryThroughResolver,
    escaping: escapeResolver,
  },
};

const MAGIC_ACTIONS: Action[] = [
  ...[
    boostDefense,
    dispel,
    dropSpellAction,
    quicken,
    raiseLodge,
    summonAction,
    banish,
    commandSpiritAction,
    dismissSpiritAction,
  ],
  ...[artifice, disjoin, disenchant, gatherReagentsAction, assense, ...ASTRAL_ACTIONS, pressThrough, carryThrough],
  ...[initiate, adeptCenteringAction, escapeAction, regenerate, passEdge],
];

registerActions(...MAGIC_ACTIONS);
registerResolvers(MAGIC_RESOLVERS);
