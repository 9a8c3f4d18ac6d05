import { conditionsOn, type AppliedCondition } from "../../../data/actors/statuses";
import { localize } from "../../../foundry/localize";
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

const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

function timeLeft(actor: Actor.Implementation, held: AppliedCondition): Text {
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

/**
 * The statuses on an actor. A status whose rule is gone, with its item or its module, shows its effect's name and can still
 * be ended.
 */
export function viewOfConditions(actor: Actor.Implementation): object[] {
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

/** The built-in statuses that a vehicle can have. */
const VEHICLE_STATUSES = [
  ...["blinded", "burning", "chilled", "corrosive", "cover", "deafened", "engulfed", "grappled", "hidden"],
  ...["immobilized", "invisible", "invisibleImproved", "silent", "silentImproved", "surprised", "wet", "zapped"],
];

/**
 * Whether a status can be put on this type of actor. Of the built-in statuses, a sprite or IC can only be surprised, and a
 * host can have none. Statuses from the GM or a module are allowed on anything.
 */
function canApplyTo(id: string, { type }: Actor.Implementation): boolean {
  if (!BUILT_IN_STATUSES.includes(id)) return true;
  if (type === "vehicle") return VEHICLE_STATUSES.includes(id);
  return type === "sprite" || type === "ic" ? id === "surprised" : type !== "host";
}

/** The statuses that the user can add to an actor by hand. */
export function statusChoices(actor: Actor.Implementation): { id: string; label: string }[] {
  const free = Object.entries(statuses).filter(
    ([id, { earned }]) => !earned && canApplyTo(id, actor) && knowsStatus(id) && !actor.statuses.has(id),
  );
  return free
    .map(([id, { label }]) => ({ id, label: localize(phrase(label)) }))
    .sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
}
