// This is where a subsystem's actions join the game, if they need no item.

import { ADVANCEMENT_ACTIONS } from "./advancement";
import { attackWith } from "./combat/attack";
import { GRAPPLE_ACTIONS } from "./combat/grapple";
import { HEALING_ACTIONS } from "./combat/healing";
import { MANOEUVRES } from "./combat/manoeuvres";
import { restTogether } from "./combat/rest";
import { UNARMED } from "./combat/weapon";
import type { Action } from "./exchange/action";
import type { Ruleset } from "./exchange/ruleset";
import { TABLE_ACTIONS } from "./exchange/table";
import { ATTRIBUTE_ACTIONS, POOL_ACTION, SKILL_ACTIONS } from "./exchange/tests";
import { chargeRent } from "./gear/lifestyle";
import { MONEY_ACTIONS } from "./gear/money";
import { MAGIC_ACTIONS } from "./magic";
import { MATRIX_ACTIONS } from "./matrix";
import { RIGGING_ACTIONS } from "./rigging";
import { ENCOUNTERS } from "./social/encounters";
import { rollHeat } from "./social/heat";
import { askAround } from "./social/legwork";
import { hide } from "./social/noticing";
import { changeReputation } from "./social/reputation";

const UNARMED_ATTACK = attackWith(UNARMED);

export function actionsUnder(ruleset: Ruleset): Action[] {
  return [
    UNARMED_ATTACK,
    ...SKILL_ACTIONS,
    ...ATTRIBUTE_ACTIONS,
    POOL_ACTION,
    ...MANOEUVRES,
    ...GRAPPLE_ACTIONS,
    ...HEALING_ACTIONS,
    ...ENCOUNTERS,
    askAround,
    hide,
    ...MAGIC_ACTIONS,
    ...MATRIX_ACTIONS,
    ...RIGGING_ACTIONS,
    ...ADVANCEMENT_ACTIONS,
    ...MONEY_ACTIONS,
    ...TABLE_ACTIONS,
    restTogether,
    chargeRent,
    rollHeat,
    changeReputation,
    ...ruleset.actions,
  ];
}
