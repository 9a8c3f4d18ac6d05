import { conditionsOn, type AppliedCondition } from "../../../data/actors/statuses";
import { localize, localizeKey } from "../../../foundry/localize";
import { roundsLeft } from "../../../play/statuses/durations";
import { knowsStatus } from "../../../play/statuses/register-statuses";
import {
  BUILT_IN_STATUSES,
  conditionLabel,
  MAX_STATUS_RATING,
  statuses,
  strongestConditions,
} from "../../../rules/character/statuses";
import { phrase, type Text } from "../../../rules/core/text";
import { byLabel, type SelectChoice } from "../../common/fields";

const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

function timeLeft(actor: SR6Actor, held: AppliedCondition): Text {
  if (statuses[held.status]?.endsWith === "turn") return "";
  const rounds = roundsLeft(actor, held);
  if (rounds !== undefined) return phrase("SR6.Time.round", { count: Math.max(1, rounds) });
  return held.until === undefined ? "" : timeUntil(held.until);
}

export function timeUntil(moment: number): Text {
  const seconds = Math.max(0, moment - game.time.worldTime);
  const [unit, size] = Object.entries(UNITS).find(([, length]) => seconds >= 2 * length) ?? ["second", 1];
  return phrase(`SR6.Time.${unit}`, { count: Math.round(seconds / size) });
}

export function highestLevelOf(status: string): number {
  const { levels, rated } = statuses[status] ?? {};
  return levels ?? (rated ? MAX_STATUS_RATING : 1);
}

export function statusName(id: string): string {
  return localizeKey(statuses[id]?.label ?? id);
}

export interface ConditionView {
  status: string;
  effect: string | null;
  label: string;
  left: string;
  img: string | null;
  levelled: boolean;
  hasSequel: boolean;
  track: string | false;
}

/** A status whose rule is gone, with its item or its module, shows its effect's name and can still be ended. */
export function viewOfConditions(actor: SR6Actor): ConditionView[] {
  return strongestConditions(conditionsOn(actor)).flatMap((held) => {
    const { status, effect, sequel, track = "physical" } = held;
    const rule = statuses[status];
    if (!rule && effect.parent !== actor) return [];
    return {
      status,
      effect: effect.id,
      label: rule ? localize(conditionLabel(held)) : effect.name,
      left: localize(timeLeft(actor, held)),
      img: rule?.img ?? effect.img,
      levelled: highestLevelOf(status) > 1,
      hasSequel: sequel !== undefined,
      track: rule?.ongoing === "fading" && `SR6.Track.${track}`,
    };
  });
}

/** The statuses that the user can add to an actor by hand. `builtIn` are those of the built-in ones that it can have. */
export function statusChoices(actor: SR6Actor, builtIn: readonly string[] = BUILT_IN_STATUSES): SelectChoice[] {
  const canHave = (id: string): boolean => builtIn.includes(id) || !BUILT_IN_STATUSES.includes(id);
  return Object.keys(statuses)
    .filter((id) => !statuses[id]?.earned && canHave(id) && knowsStatus(id) && !actor.statuses.has(id))
    .map((value) => ({ value, label: statusName(value) }))
    .sort(byLabel);
}
