import { TEST_CHOICES, type Choices } from "../actions/roll-options";
import type { Ruleset } from "../exchange/ruleset";
import { RESERVES_ACTIONS } from "./actions";
import { addReservesContext } from "./context";
import { reservesScore } from "./score";

export type ChoiceKey = keyof Choices;

export const BID_CHOICES: ChoiceKey[] = ["reserve", "essence", "painless"];
export const GAP_CHOICES: ChoiceKey[] = ["time", "risk", "concession", "unlimited", "certain"];
export const TIMING_CHOICES: ChoiceKey[] = ["duration", "deadline", "shortest", "doubling"];
const SPENDING_CHOICES = [...BID_CHOICES, ...GAP_CHOICES, ...TIMING_CHOICES];
export const ATTEMPT_CHOICES: ChoiceKey[] = [...TEST_CHOICES, ...SPENDING_CHOICES, "tie", "reaction"];

/** The Reserves ruleset: a score is compared with a difficulty, and the player chooses what to spend to close the gap. */
export const reservesRuleset: Ruleset = {
  id: "reserves",
  resource: "reserves",
  rate: reservesScore,
  actions: RESERVES_ACTIONS,
  choices: [...ATTEMPT_CHOICES, "boost"],
  wording: {
    "SR6.Figure.threshold": "SR6.Reserves.difficultyName",
    "SR6.Dialog.threshold": "SR6.Reserves.difficultyName",
    "SR6.Screen.aThreshold": "SR6.Reserves.aDifficulty",
    "SR6.Detail.threshold": "SR6.Reserves.difficulty",
    "SR6.Detail.interval": "SR6.Reserves.extended",
    "SR6.Dialog.interval": "SR6.Reserves.interval",
    "SR6.Dialog.edge": "SR6.Reserves.edgeActions",
    "SR6.Dialog.roll": "SR6.Reserves.attempt",
    "SR6.Card.options": "SR6.Reserves.options",
    "SR6.Card.resolveFor": "SR6.Reserves.resolveFor",
    "SR6.Card.resolveAll": "SR6.Reserves.resolveAll",
    "SR6.DrainBy.opposing": "SR6.DrainBy.third",
    "SR6.DrainBy.twiceOpposing": "SR6.DrainBy.twiceThird",
    "SR6.DrainBy.sprite": "SR6.DrainBy.spriteThird",
    "SR6.DrainBy.madeAgainst": "SR6.DrainBy.madeThird",
    "SR6.DrainBy.made": "SR6.DrainBy.madeScore",
    "SR6.DrainBy.sealing": "SR6.DrainBy.score",
    "SR6.DrainBy.eased": "SR6.DrainBy.easedScore",
    "SR6.Verdict.hits": "SR6.Reserves.scored",
    "SR6.Verdict.asked.neutral": "SR6.Reserves.askedScore",
  },
  initiativeDie: 3,
  complete: addReservesContext,
};
