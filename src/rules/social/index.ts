import "./item-types";
import { registerActions, registerResolvers } from "../registry";
import { hide, hideResolver } from "./concealment";
import { SOCIAL_ACTIONS } from "./encounters";
import { heatResolver, rollHeat } from "./heat";
import { askAround, askAroundResolver, legworkResolver } from "./legwork";
import { changeReputation } from "./reputation";

registerActions(...SOCIAL_ACTIONS, askAround, hide, rollHeat, changeReputation);
registerResolvers({ hiding: hideResolver, digging: askAroundResolver, legwork: legworkResolver, heat: heatResolver });
