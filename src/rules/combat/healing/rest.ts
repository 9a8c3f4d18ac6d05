// The whole party rests, for hours or for days.

import { sortBy } from "es-toolkit";
import * as v from "valibot";
import { defineAction, participantRefOf } from "../../actions/action";
import { labelledChoices, numberOption, PROMINENT, selectOption, storedOptions } from "../../actions/options";
import { requiredTest, requireTargets, tableActionNamed } from "../../actions/table-actions";
import { healBoxes } from "../../changes/consequence";
import { isInOverflow } from "../../character/character";
import { TRACKS, type Track } from "../../character/monitors";
import { BEINGS } from "../../character/nature";
import { Test } from "../../character/test";
import { SECONDS, timeTaken } from "../../core/clock";
import type { Declaration, Target } from "../../exchange/declaration";
import type { IncomingDamage, ResistedDamage, ResolutionProgress } from "../../exchange/report";
import { NO_FACTS, registerResolver } from "../../registry";
import { addUp, recordOf } from "../../util/lists";
import { CARE_OPTION, restTest } from "./healing";

const RestFacts = v.object({
  /** For each condition monitor: its boxes of damage, the number of rolls that there is time for, and the test to roll. */
  ...recordOf(TRACKS, () => v.object({ boxes: v.number(), rolls: v.number(), test: Test })),
  /** Whether the rolls must be made in time order. With overflow, healing one monitor changes the dice pool for the other. */
  inOrder: v.optional(v.boolean()),
});
type RestFacts = v.InferOutput<typeof RestFacts>;

const HOURS_A_ROLL = { stun: 1, physical: 24 };
const REST_UNITS = labelledChoices(["hour", "day"], "SR6.Period");

const REST_OPTIONS = {
  quantity: numberOption("SR6.Option.restLength", "quantity", PROMINENT),
  way: selectOption("SR6.Option.restUnit", { choices: REST_UNITS, ...PROMINENT }),
  care: CARE_OPTION,
};

function hoursOfRest(options: Declaration["options"]): number {
  const { way, quantity = 1 } = storedOptions(REST_OPTIONS, { options });
  return quantity * (way === "day" ? HOURS_A_ROLL.physical : 1);
}

/** Identifies a rest roll: its condition monitor, and its position among that monitor's rolls. */
interface RestRollIndex {
  track: Track;
  index: number;
}

type InjuryFrom = ResolutionProgress["injuryFrom"];

/** A roll, with the hour at which it is made. */
type TimedRoll = IncomingDamage & { hour: number };

/** The first roll for a monitor that has not been made, if there is time for it and anything left to heal. */
function nextRoll(targetId: string, track: Track, facts: RestFacts, injuryFrom: InjuryFrom, from = 0): TimedRoll[] {
  const { boxes, rolls, test } = facts[track];
  const idOf = (made: number): string => `${track}-${made}-${targetId}`;
  let [made, left] = [from, boxes];
  for (let last = injuryFrom(idOf(from)); last; last = injuryFrom(idOf(++made))) left = last.boxes;
  const hour = (made + 1) * HOURS_A_ROLL[track];
  return made < rolls && left > 0 ? [{ ...requiredTest(idOf(made), targetId, test, left), tested: "count", hour }] : [];
}

/** The next rest rolls that a character has to make. `after` is the roll that has just been made. */
function rollsDue({ id, facts }: Target, injuryFrom: InjuryFrom, after?: RestRollIndex): IncomingDamage[] {
  if (!v.is(RestFacts, facts)) return [];
  const tracks = after && !facts.inOrder ? [after.track] : TRACKS;
  const due = tracks.flatMap((track) =>
    nextRoll(id, track, facts, injuryFrom, track === after?.track ? after.index : 0),
  );
  // A day's last roll for Stun comes before its roll for Physical.
  return facts.inOrder ? sortBy(due.toReversed(), ["hour"]).slice(0, 1) : due;
}

function restRollIndexOf({ id }: ResistedDamage): RestRollIndex {
  const [track, index] = id.split("-");
  return { track: track === "stun" ? "stun" : "physical", index: Number(index) };
}

const restResolver = registerResolver("resting", NO_FACTS, {
  threats: ({ targets }) => targets.flatMap((target) => rollsDue(target, () => undefined)),
  aftermath({ targets }, injury, { injuryFrom }) {
    const sleeper = targets.find(({ id }) => id === injury.party);
    return sleeper ? rollsDue(sleeper, injuryFrom, restRollIndexOf(injury)) : [];
  },
  consequences: ({ targets }, _outcome, injuries) =>
    targets.flatMap((target) =>
      TRACKS.flatMap((track) => {
        const own = injuries.filter((injury) => injury.party === target.id && restRollIndexOf(injury).track === track);
        const healed = addUp(own.map(({ value, boxes }) => value.total - boxes));
        return healed > 0 ? [healBoxes(`${track}-${target.id}`, target, track, healed)] : [];
      }),
    ),
});

export const restTogether = defineAction({
  ...tableActionNamed("rest"),
  to: BEINGS,
  options: REST_OPTIONS,
  usual: { quantity: 8 },
  seconds: (options) => hoursOfRest(options) * SECONDS.hour,
  plan(context) {
    const { options } = context;
    const targets = requireTargets(context).map((sleeper) => {
      const { character } = sleeper;
      const hours = hoursOfRest(options) * (character?.modifiers.cause("quickHealing") ? 2 : 1);
      const facts = recordOf(TRACKS, (track) => ({
        boxes: character?.monitors[track].damage ?? 0,
        rolls: Math.floor(hours / HOURS_A_ROLL[track]),
        test: restTest(track, options.care),
      }));
      const inOrder = (character && isInOverflow(character)) || undefined;
      return { ...participantRefOf(sleeper), facts: { ...facts, inOrder } };
    });
    const length = timeTaken(options.way === "day" ? "day" : "hour", options.quantity);
    return { resolver: restResolver(), targets, details: [length] };
  },
});
