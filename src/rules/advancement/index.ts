import { LEARNING_ACTIONS } from "./learning";
import { QUALITY_ACTIONS } from "./qualities";
import { RATING_ACTIONS } from "./ratings";
import { SPECIALIZING_ACTIONS } from "./specializations";

export const ADVANCEMENT_ACTIONS = [
  ...RATING_ACTIONS,
  ...SPECIALIZING_ACTIONS,
  ...LEARNING_ACTIONS,
  ...QUALITY_ACTIONS,
];
