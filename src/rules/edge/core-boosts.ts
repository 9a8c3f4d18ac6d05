// The boosts that anyone can buy. What those that change dice do to a roll is in `rules/dice`.

import { spendActions } from "../actions/action-economy";
import { whyCannotAct } from "../actions/roles";
import { healBoxes } from "../changes/consequence";
import type { Track } from "../character/monitors";
import { BEINGS } from "../character/nature";
import { confidential, phrase, refusal } from "../core/text";
import type { ParticipantRef } from "../exchange/declaration";
import { registerBoosts, type Boost } from "./boosts";
import { edgeAllowed, edgeChange, edgeGain } from "./points";

const INITIATIVE_BOUGHT = 3;

function requireRecipient(boost: string, to: ParticipantRef | undefined): ParticipantRef {
  if (!to?.uuid) throw refusal("SR6.Invalid.recipient", { boost: phrase(`SR6.Boost.${boost}`) });
  return to;
}

function healing(track: Track): Pick<Boost, "when" | "repeats" | "free" | "refusals" | "consequences"> {
  return {
    when: "any",
    repeats: true,
    free: true,
    refusals({ spender: { name }, times }, character) {
      const count = character?.monitors[track].damage ?? 0;
      const misfit = whyCannotAct({ by: BEINGS }, { name, character });
      if (misfit) return [misfit];
      return count < times ? [phrase("SR6.Refusal.unhurt", { count, track: phrase(`SR6.Track.${track}`) })] : [];
    },
    consequences: ({ key, spender, times }) => [healBoxes(key, spender, track, times)],
  };
}

export const CORE_BOOSTS = registerBoosts({
  rerollDie: { cost: 1, when: "after", repeats: true },
  initiative: {
    cost: 1,
    when: "any",
    free: true,
    refusals: ({ round }) => (round ? [] : [phrase("SR6.Refusal.noFight")]),
    consequences({ key, spender: { uuid, name }, round }) {
      const label = phrase("SR6.Consequence.initiative", { name, bonus: INITIATIVE_BOUGHT });
      return spendActions(key, uuid, round, { initiative: INITIATIVE_BOUGHT }).map((bought) => ({ ...bought, label }));
    },
  },
  suddenInsight: { cost: 1, when: "before" },
  raiseDie: { cost: 2, when: "after", repeats: true },
  giveEdge: {
    cost: 2,
    when: "any",
    repeats: true,
    free: true,
    refusals({ to, times }, _spender, gained) {
      const ally = requireRecipient("giveEdge", to);
      const room = edgeAllowed(ally, gained);
      return times > room ? [phrase("SR6.Refusal.full", { name: ally.name, room: confidential(ally, room) })] : [];
    },
    consequences: ({ key, spender, times, to, round }) => (to ? edgeGain(key, to, times, spender.name, round) : []),
  },
  negateEdge: {
    cost: 2,
    when: "before",
    repeats: true,
    free: true,
    refusals({ to }) {
      requireRecipient("negateEdge", to);
      return [];
    },
    consequences: ({ key, spender, times, to }) => (to ? [edgeChange(key, to, -times, spender.name)] : []),
  },
  buyHit: { cost: 3, when: "after", repeats: true },
  healStun: { cost: 3, ...healing("stun") },
  addEdge: { cost: 4, when: "before" },
  healPhysical: { cost: 4, ...healing("physical") },
  rerollFailures: { cost: 4, when: "after" },
  twosGlitch: { cost: 5, when: "before" },
  specialEffect: { cost: 5, when: "any", free: true, note: phrase("SR6.Note.specialEffect") },
});
