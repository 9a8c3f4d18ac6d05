import { registerActions } from "../registry";
import { LEARNING_ACTIONS } from "./learning";
import { QUALITY_ACTIONS } from "./qualities";
import { RATING_ACTIONS } from "./ratings";

registerActions(...RATING_ACTIONS, ...LEARNING_ACTIONS, ...QUALITY_ACTIONS);
