// Lists every action that needs no item. A subsystem registers its actions here.

import type { Action } from "./actions/action";
import { TABLE_ACTIONS } from "./actions/table-actions";
import { ATTRIBUTE_ACTIONS, POOL_ACTION, SKILL_ACTIONS } from "./actions/test-actions";
import { ADVANCEMENT_ACTIONS } from "./advancement";
import { attackAction } from "./combat/attack";
import { GRAPPLE_ACTIONS } from "./combat/grapple";
import { HEALING_ACTIONS } from "./combat/healing/healing";
import { restTogether } from "./combat/healing/rest";
import { MANOEUVRES } from "./combat/manoeuvres";
import { UNARMED } from "./combat/weapon";
import type { Ruleset } from "./exchange/ruleset";
import { chargeRent } from "./gear/lifestyle";
import { MONEY_ACTIONS } from "./gear/money";
import { MAGIC_ACTIONS } from "./magic";
import { MATRIX_ACTIONS } from "./matrix";
import { hide } from "./social/concealment";
import { SOCIAL_ACTIONS } from "./social/encounters";
import { rollHeat } from "./social/heat";
import { askAround } from "./social/legwork";
import { changeReputation } from "./social/reputation";
import { VEHICLE_ACTIONS } from "./vehicles";

const UNARMED_ATTACK = attackAction(UNARMED);

export function actionsForRuleset(ruleset: Ruleset): Action[] {
  return [
    UNARMED_ATTACK,
    ...SKILL_ACTIONS,
    ...ATTRIBUTE_ACTIONS,
    POOL_ACTION,
    ...MANOEUVRES,
    ...GRAPPLE_ACTIONS,
    ...HEALING_ACTIONS,
    ...SOCIAL_ACTIONS,
    askAround,
    hide,
    ...MAGIC_ACTIONS,
    ...MATRIX_ACTIONS,
    ...VEHICLE_ACTIONS,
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
