import { registerActions } from "../registry";
import { hide } from "./concealment";
import "./edge-actions";
import { SOCIAL_ACTIONS } from "./encounters";
import { rollHeat } from "./heat";
import { askAround } from "./legwork";
import { changeReputation } from "./reputation";
import "./item-types";

registerActions(...SOCIAL_ACTIONS, askAround, hide, rollHeat, changeReputation);
