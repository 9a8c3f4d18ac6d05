import { compact } from "es-toolkit";
import type { Action, Participant } from "../actions/action";
import { actionBase } from "../actions/action-base";
import { CHOICE_OPTIONS } from "../actions/roll-options";
import { requireTargets, tableActionNamed } from "../actions/table-actions";
import { removeStatus, type Consequence } from "../changes/consequence";
import type { Character } from "../character/character";
import { ABLE_TO_ACT, BEINGS, NATURES, NO_NATURES } from "../character/nature";
import { isGrunt } from "../character/stat-block";
import { statusLevel } from "../character/statuses";
import { phrase, Refusal, type Text } from "../core/text";
import { boostCost, type Boost } from "./boosts";
import { CORE_BOOSTS } from "./core-boosts";
import { burnEdge, edgeAllowed, edgeChange, edgeGain, edgeOwnerOf, refusalsForEdgeCost, whyCannotBurn } from "./points";

function edgeActionNamed(name: string, label: Text = phrase(`SR6.Edge.${name}`)): Omit<Action, "plan"> {
  return { ...actionBase(`edge.${name}`, label, "edge", ABLE_TO_ACT), whileHelpless: true };
}

function boostAction(boost: Boost): Action {
  const aimed = boost.id === "giveEdge" || boost.id === "negateEdge";
  return {
    ...edgeActionNamed(boost.id, phrase("SR6.Edge.priced", { boost: boost.label, cost: boost.cost })),
    aimed,
    by: boost.id.startsWith("heal") ? BEINGS : ABLE_TO_ACT,
    to: aimed ? ABLE_TO_ACT : NO_NATURES,
    options: boost.repeats ? { times: CHOICE_OPTIONS.times } : undefined,
    plan({ actor, targets, fight, options: { times = 1 } }) {
      const [to] = targets.length === 1 && targets[0]?.uuid !== actor.uuid ? targets : [];
      const cost = boostCost(boost, times);
      const purchase = { key: "effect", spender: actor, times, to, round: fight?.round };
      const unpaid = refusalsForEdgeCost(actor, actor.character, cost);
      return {
        costs: [edgeChange("cost", actor, -cost, boost.label), ...(boost.consequences?.(purchase) ?? [])],
        details: boost.note ? [boost.note] : [],
        refusals: [...unpaid, ...(boost.refusals?.(purchase, actor.character, 0) ?? [])],
      };
    },
  };
}

/** Sets a participant's Edge points, and ends the encounter, so that items that give Edge once in each can do so again. */
function resetEdge(one: Participant, points: (character: Character) => number, cause: Text): Consequence[] {
  const { id, character } = one;
  if (!character) return [];
  const amount = points(character) - character.edge.value;
  const change = { type: "edge", amount, reset: true } as const;
  const reset = amount === 0 ? [] : [{ ...edgeChange(`reset-${id}`, one, amount, cause), change }];
  return statusLevel(character, "edgeUsed") > 0 ? [...reset, removeStatus(`encounter-${id}`, one, "edgeUsed")] : reset;
}

function unchanged({ name }: Participant): Text {
  return phrase("SR6.Refusal.unchanged", { name });
}

function resetAction(id: string, points: (character: Character) => number): Action {
  const label = phrase(`SR6.Edge.${id}`);
  const plan: Action["plan"] = ({ actor }) => {
    const costs = resetEdge(actor, points, label);
    if (costs.length === 0) throw new Refusal(unchanged(actor));
    return { costs };
  };
  return { ...edgeActionNamed(id, label), by: NATURES, plan };
}

function edgeFullRefusal({ name }: Participant): Text {
  return phrase("SR6.Refusal.full", { name, room: 0 });
}

/** Gains a point of Edge from the situation, outside any roll. */
const gain: Action = {
  ...edgeActionNamed("gain"),
  plan: ({ actor, fight }) => ({
    costs: edgeGain("gain", actor, 1, phrase("SR6.Part.situation"), fight?.round),
    refusals: edgeAllowed(actor) > 0 ? [] : [edgeFullRefusal(actor)],
  }),
};

/** The Edge that a session starts with, and the most kept after a fight. A team of grunts uses its Professional Rating. */
function startingEdge({ attributes, block }: Character): number {
  return isGrunt(block) ? block.professionalRating : attributes.edge.value;
}

export function trimmedEdge(character: Character): number {
  return Math.min(character.edge.value, startingEdge(character));
}

const notDeadYet: Action = {
  ...edgeActionNamed("notDeadYet"),
  by: ["dead", "living"],
  warning: phrase("SR6.Edge.burnWarning"),
  plan({ actor }) {
    const { uuid, name, character } = actor;
    const label = phrase("SR6.Consequence.survives", { name });
    const notDying = character?.collapse !== "dead" && phrase("SR6.Refusal.notDying", { name });
    return {
      costs: [burnEdge("burn", actor), { key: "survive", uuid, change: { type: "cheatDeath" }, label }],
      refusals: compact([whyCannotBurn(name, character), notDying]),
    };
  },
};

/** A GM's action on the Edge of several characters. A team of grunts counts once, and anyone unchanged is skipped. */
function forTable(id: string, change: (one: Participant, round?: string) => Consequence[], whyNot = unchanged): Action {
  return {
    ...tableActionNamed(id),
    plan(context) {
      const purses = new Map(requireTargets(context).map((one) => [edgeOwnerOf(one), one]));
      const changes = [...purses.values()].map((one) => ({ one, costs: change(one, context.fight?.round) }));
      return {
        details: changes.flatMap(({ one, costs }) => (costs.length > 0 ? [] : [whyNot(one)])),
        costs: changes.flatMap(({ costs }) => costs),
      };
    },
  };
}

function grantEdgePoint(one: Participant, round?: string): Consequence[] {
  return edgeAllowed(one) > 0 ? edgeGain(`gain-${one.id}`, one, 1, phrase("SR6.Part.situation"), round) : [];
}

/** What can be done with Edge without a roll. */
export const EDGE_ACTIONS: Action[] = [
  ...CORE_BOOSTS.filter(({ free }) => free).map(boostAction),
  gain,
  notDeadYet,
  resetAction("refresh", startingEdge),
  resetAction("trim", trimmedEdge),
  forTable("grantEdge", grantEdgePoint, edgeFullRefusal),
  forTable("startEvening", (one) => resetEdge(one, startingEdge, phrase("SR6.Table.startEvening"))),
  forTable("endScene", (one) => resetEdge(one, trimmedEdge, phrase("SR6.Table.endScene"))),
];
