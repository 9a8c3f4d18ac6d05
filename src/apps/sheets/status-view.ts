import { conditionsOn, type Held } from "../../data/conditions";
import { localize } from "../../foundry/localize";
import { roundsLeft } from "../../play/durations";
import { knowsStatus } from "../../play/own-statuses";
import { conditionLabel, MOST_RATING, statuses, strongest } from "../../rules/character/statuses";
import { phrase, type Text } from "../../rules/text";

const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

function timeLeft(actor: Actor.Implementation, held: Held): Text {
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
  return levels ?? (rated ? MOST_RATING : 1);
}

export function viewOfConditions(actor: Actor.Implementation): object[] {
  return strongest(conditionsOn(actor)).flatMap((held) => {
    const { status, effect, sequel, track = "physical" } = held;
    const view = {
      status,
      effect: effect.id,
      label: localize(conditionLabel(held)),
      left: localize(timeLeft(actor, held)),
    };
    return statuses[status]
      ? [
          {
            ...view,
            img: statuses[status].img,
            levelled: highestLevelOf(status) > 1,
            hasSequel: sequel !== undefined,
            track: statuses[status].ongoing === "fading" && `SR6.Track.${track}`,
          },
        ]
      : [];
  });
}

/** Those that can be put on by hand. */
export function statusChoices(actor: Actor.Implementation): { id: string; label: string }[] {
  const free = Object.entries(statuses).filter(
    ([id, { earned }]) => !earned && knowsStatus(id) && !actor.statuses.has(id),
  );
  return free
    .map(([id, { label }]) => ({ id, label: localize(phrase(label)) }))
    .sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
}
