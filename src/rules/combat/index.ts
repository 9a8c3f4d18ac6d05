import { registerModifierTargets } from "../core/modifier-targets";
import { registerActions } from "../registry";
import { attackAction } from "./attack";
import "./edge-actions";
import "./explosive";
import { GRAPPLE_ACTIONS } from "./grapple";
import { HEALING_ACTIONS } from "./healing/healing";
import "./healing/medicine";
import { restTogether } from "./healing/rest";
import { MANOEUVRES } from "./manoeuvres";
import { UNARMED } from "./weapon";
import "./item-types";

declare module "../core/modifier-targets" {
  interface ModifierTargets {
    combat: "rounds";
  }
}

registerModifierTargets(["rounds"]);
registerActions(attackAction(UNARMED), ...MANOEUVRES, ...GRAPPLE_ACTIONS, ...HEALING_ACTIONS, restTogether);
