import { isGrunt } from "../character/block";
import type { Character } from "../character/character";
import type { Action, Participant } from "../exchange/action";
import type { Consequence } from "../exchange/consequence";
import { phrase, Refusal } from "../text";
import {
  BOOST_RULES,
  boostLabel,
  BOOSTS,
  burning,
  costOf,
  edgeChange,
  effectsOf,
  obstaclesToBurning,
  obstaclesToEffect,
  obstaclesToPaying,
  obstaclesToTiming,
  edgeGain,
  quotaOf,
  type Boost,
} from "./boosts";

const common = { group: "edge", test: null, whileHelpless: true, terms: [] };

function spending(boost: Boost): Action {
  const aimed = boost === "giveEdge" || boost === "negateEdge";
  const label = phrase("SR6.Edge.priced", { boost: boostLabel(boost), cost: costOf(boost) });
  return {
    ...common,
    id: `edge.${boost}`,
    label,
    aimed,
    terms: BOOST_RULES[boost].repeats ? ["times"] : [],
    plan({ actor, targets, fight, options: { times = 1 } }) {
      const [to] = targets.length === 1 && targets[0]?.uuid !== actor.uuid ? targets : [];
      const cost = costOf(boost, times);
      return {
        kind: "plain",
        costs: [
          edgeChange("cost", actor, -cost, boostLabel(boost)),
          ...effectsOf("effect", boost, times, actor, to, fight?.round),
        ],
        details: boost === "specialEffect" ? [phrase("SR6.Note.specialEffect")] : [],
        refusals: [
          ...obstaclesToPaying(actor, actor.character, cost),
          ...obstaclesToTiming(boost, fight?.round),
          ...obstaclesToEffect(boost, times, actor.character, to),
        ],
      };
    },
  };
}

/** Sets the pool of points to what `points` gives. */
function resetting(id: string, points: (character: Character) => number): Action {
  const label = phrase(`SR6.Edge.${id}`);
  const costs = (actor: Participant): Consequence[] => {
    const amount = actor.character ? points(actor.character) - actor.character.edge.value : 0;
    if (amount === 0) throw new Refusal(phrase("SR6.Refusal.unchanged", { name: actor.name }));
    return [edgeChange("reset", actor, amount, label)];
  };
  return { ...common, id: `edge.${id}`, label, plan: ({ actor }) => ({ kind: "plain", costs: costs(actor) }) };
}

/** A point for the situation, away from any roll. */
const gain: Action = {
  ...common,
  id: "edge.gain",
  label: phrase("SR6.Edge.gain"),
  plan: ({ actor, fight }) => ({
    kind: "plain",
    costs: edgeGain("gain", actor, 1, phrase("SR6.Part.situation"), fight?.round),
    refusals:
      Math.min(actor.edgeRoom, quotaOf(actor)) < 1 ? [phrase("SR6.Refusal.full", { name: actor.name, room: 0 })] : [],
  }),
};

/** The points that a session starts with, and that a fight leaves at most. A team of grunts has its Professional Rating. */
export function restingEdge({ attributes, block }: Character): number {
  return isGrunt(block) ? block.professionalRating : attributes.edge.value;
}

const notDeadYet: Action = {
  ...common,
  id: "edge.notDeadYet",
  label: phrase("SR6.Edge.notDeadYet"),
  warning: phrase("SR6.Edge.burnWarning"),
  plan({ actor }) {
    const { uuid, name, character } = actor;
    const label = phrase("SR6.Consequence.survives", { name });
    return {
      kind: "plain",
      costs: [burning("burn", actor), { key: "survive", uuid, change: { type: "cheatDeath" }, label }],
      refusals: [
        ...obstaclesToBurning(name, character),
        ...(character?.collapse === "dead" ? [] : [phrase("SR6.Refusal.notDying", { name })]),
      ],
    };
  },
};

/** What can be done with Edge away from any roll. */
export const EDGE_ACTIONS: Action[] = [
  ...BOOSTS.filter((boost) => BOOST_RULES[boost].free).map(spending),
  gain,
  notDeadYet,
  resetting("refresh", restingEdge),
  resetting("trim", (character) => Math.min(character.edge.value, restingEdge(character))),
];
