import "./item-types";
import { registerActions, registerResolvers } from "../registry";
import { afflictResolver } from "./affliction";
import { attackAction } from "./attack";
import { blastResolver } from "./blast";
import { breachResolver } from "./breach";
import { grabResolver, GRAPPLE_ACTIONS, holdResolver } from "./grapple";
import { HEALING_ACTIONS, healingResolver } from "./healing/healing";
import { restResolver, restTogether } from "./healing/rest";
import { attackResolver } from "./hit";
import { MANOEUVRES, shakeOffResolver, sprintResolver } from "./manoeuvres";
import { UNARMED } from "./weapon";

registerActions(attackAction(UNARMED), ...MANOEUVRES, ...GRAPPLE_ACTIONS, ...HEALING_ACTIONS, restTogether);
registerResolvers({
  attack: attackResolver,
  breach: breachResolver,
  grab: grabResolver,
  hold: holdResolver,
  blast: blastResolver,
  afflict: afflictResolver,
  healing: healingResolver,
  resting: restResolver,
  sprint: sprintResolver,
  shakeOff: shakeOffResolver,
});
