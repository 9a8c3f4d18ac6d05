import { declareCard, keys } from "../testing";

/** Declares an action under Reserves. */
export const actUnderReserves = (actor, action, options = {}) =>
  declareCard(actor, action, { ruleset: "reserves", ...options });

/** The limits that some choices would break. */
export const broken = (card, choices) => keys(card.answer(choices).refusals).map((key) => key.replace("Limit.", ""));

export const held = ({ character }, reserve) => character.reserves[reserve].value;

/** The ids of the card's optional prompts. */
export const offered = (card) => card.exchange.prompts().flatMap(({ id, optional }) => (optional ? [id] : []));
