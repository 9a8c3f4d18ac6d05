import { registerActions } from "../registry";
import { hide } from "./concealment";
import "./edge-actions";
import { SOCIAL_ACTIONS } from "./encounters";
import { changeReputation, rollHeat } from "./heat";
import { askAround } from "./legwork";
import "./item-types";

registerActions(...SOCIAL_ACTIONS, askAround, hide, rollHeat, changeReputation);
