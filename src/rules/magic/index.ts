// Registers the magic actions that need no item. Each resolver registers itself when its file is loaded.

import { registerActions } from "../registry";
import { assense } from "./assensing";
import { ASTRAL_ACTIONS } from "./astral";
import { disjoin } from "./enchanting/alchemy";
import { artifice, disenchant } from "./enchanting/foci";
import { gatherReagentsAction, raiseLodge } from "./enchanting/reagents";
import { escapeAction, regenerate } from "./escape-and-regeneration";
import { adeptCenteringAction, initiate } from "./initiation";
import { carryThrough, pressThrough } from "./mana-barriers";
import { boostDefense, dispel } from "./spells/counterspelling";
import "./spells/ritual-casting";
import "./spells/spell-effects";
import { dropSpellAction, quicken } from "./spells/sustaining";
import { commandSpiritAction, dismissSpiritAction, passEdge } from "./spirits/spirit-services";
import { banish, summonAction } from "./spirits/summoning";
import "./actor-types";
import "./item-types";

registerActions(boostDefense, dispel, dropSpellAction, quicken, raiseLodge);
registerActions(summonAction, banish, commandSpiritAction, dismissSpiritAction);
registerActions(artifice, disjoin, disenchant, gatherReagentsAction);
registerActions(assense, ...ASTRAL_ACTIONS, pressThrough, carryThrough);
registerActions(initiate, adeptCenteringAction, escapeAction, regenerate, passEdge);
