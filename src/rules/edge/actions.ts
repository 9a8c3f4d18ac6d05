import { TABLE, type Action, type Participant } from "../actions/action";
import { partyIn } from "../actions/table-actions";
import type { Consequence } from "../changes/consequence";
import type { Character } from "../character/character";
import { ACTIVE, BEINGS, NATURES, NOTHING } from "../character/nature";
import { isGrunt } from "../character/stat-block";
import { levelOf } from "../character/statuses";
import { ending } from "../combat/victim";
import { phrase, Refusal, type Text } from "../core/text";
import {
  BOOST_RULES,
  boostLabel,
  BOOSTS,
  burning,
  costOf,
  edgeChange,
  edgeGain,
  effectsOf,
  obstaclesToBurning,
  obstaclesToEffect,
  obstaclesToPaying,
  obstaclesToTiming,
  purseOf,
  quotaOf,
  type Boost,
} from "./boosts";

const common = { group: "edge", by: ACTIVE, to: NOTHING, test: null, whileHelpless: true, terms: [] };

function spending(boost: Boost): Action {
  const aimed = boost === "giveEdge" || boost === "negateEdge";
  const label = phrase("SR6.Edge.priced", { boost: boostLabel(boost), cost: costOf(boost) });
  return {
    ...common,
    id: `edge.${boost}`,
    label,
    aimed,
    by: boost === "healStun" || boost === "healPhysical" ? BEINGS : ACTIVE,
    to: aimed ? ACTIVE : NOTHING,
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
          ...obstaclesToEffect(boost, times, actor, to),
        ],
      };
    },
  };
}

/** Sets the pool of points to what `points` gives. */
function reset(one: Participant, points: (character: Character) => number, cause: Text): Consequence[] {
  const amount = one.character ? points(one.character) - one.character.edge.value : 0;
  return amount === 0
    ? []
    : [{ ...edgeChange(`reset-${one.id}`, one, amount, cause), change: { type: "edge", amount, reset: true } }];
}

/** The same as an encounter ends, so that what gives Edge once in each can do so again. */
function afresh(one: Participant, points: (character: Character) => number, cause: Text): Consequence[] {
  const isUsed = one.character && levelOf(one.character, "edgeUsed") > 0;
  return [...reset(one, points, cause), ...(isUsed ? [ending(`encounter-${one.id}`, one, "edgeUsed")] : [])];
}

function unchanged({ name }: Participant): Text {
  return phrase("SR6.Refusal.unchanged", { name });
}

function hasRoom(one: Participant): boolean {
  return Math.min(one.edgeRoom, quotaOf(one)) > 0;
}

function resetting(id: string, points: (character: Character) => number): Action {
  const label = phrase(`SR6.Edge.${id}`);
  const costs = (actor: Participant): Consequence[] => {
    const changes = afresh(actor, points, label);
    if (changes.length === 0) throw new Refusal(unchanged(actor));
    return changes;
  };
  return {
    ...common,
    id: `edge.${id}`,
    label,
    by: NATURES,
    plan: ({ actor }) => ({ kind: "plain", costs: costs(actor) }),
  };
}

function fullUp({ name }: Participant): Text {
  return phrase("SR6.Refusal.full", { name, room: 0 });
}

/** A point for the situation, away from any roll. */
const gain: Action = {
  ...common,
  id: "edge.gain",
  label: phrase("SR6.Edge.gain"),
  plan: ({ actor, fight }) => ({
    kind: "plain",
    costs: edgeGain("gain", actor, 1, phrase("SR6.Part.situation"), fight?.round),
    refusals: hasRoom(actor) ? [] : [fullUp(actor)],
  }),
};

/** The points that a session starts with, and that a fight leaves at most. A team of grunts has its Professional Rating. */
export function restingEdge({ attributes, block }: Character): number {
  return isGrunt(block) ? block.professionalRating : attributes.edge.value;
}

export function trimmedEdge(character: Character): number {
  return Math.min(character.edge.value, restingEdge(character));
}

const notDeadYet: Action = {
  ...common,
  id: "edge.notDeadYet",
  label: phrase("SR6.Edge.notDeadYet"),
  by: ["dead", "living"],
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

/** The GM's way to do one of these for several at once. A team of grunts counts once, and one whom it would not change is passed over. */
function forTable(
  id: string,
  change: (one: Participant, round?: string) => Consequence[],
  passedOver = unchanged,
): Action {
  return {
    id: `table.${id}`,
    label: phrase(`SR6.Table.${id}`),
    group: TABLE,
    by: NATURES,
    to: NATURES,
    test: null,
    terms: [],
    plan(circumstances) {
      const purses = new Map(partyIn(circumstances).map((one) => [purseOf(one), one]));
      const changes = [...purses.values()].map((one) => ({ one, costs: change(one, circumstances.fight?.round) }));
      return {
        kind: "plain",
        details: changes.flatMap(({ one, costs }) => (costs.length > 0 ? [] : [passedOver(one)])),
        costs: changes.flatMap(({ costs }) => costs),
      };
    },
  };
}

function granting(one: Participant, round?: string): Consequence[] {
  return hasRoom(one) ? edgeGain(`gain-${one.id}`, one, 1, phrase("SR6.Part.situation"), round) : [];
}

/** What can be done with Edge away from any roll. */
export const EDGE_ACTIONS: Action[] = [
  ...BOOSTS.filter((boost) => BOOST_RULES[boost].free).map(spending),
  gain,
  notDeadYet,
  resetting("refresh", restingEdge),
  resetting("trim", trimmedEdge),
  forTable("grantEdge", granting, fullUp),
  forTable("startEvening", (one) => afresh(one, restingEdge, phrase("SR6.Table.startEvening"))),
  forTable("endScene", (one) => afresh(one, trimmedEdge, phrase("SR6.Table.endScene"))),
];
