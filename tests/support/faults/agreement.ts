// Checks that the browsers at a table hold the same data, and show the same cards as far as each may know them.
import { isDeepStrictEqual } from "node:util";

const HIDDEN =
  '<article class="sr6 sr6-card "><p class="placeholder"><i class="sr6-icon" data-icon="eye-off"></i>This roll is hidden from you.</p></article>';

/** A player sees some of what the GM sees, and nothing else. */
function isPartOf(card, whole) {
  const hasNoMore = card.dice.every((dice) => whole.dice.includes(dice)) && card.consequences <= whole.consequences;
  return hasNoMore && card.isUndone === whole.isUndone;
}

/** The faults in what the users are shown. */
export function compare({ messages }, views) {
  return messages
    .filter(({ type }) => type === "exchange")
    .flatMap(({ id, whisper, blind, author }) => {
      const isFor = ({ user, isGM }) =>
        (isGM || !blind) && (whisper.length === 0 || [author, ...whisper].includes(user));
      const whole = views.find((view) => view.isGM && isFor(view))?.cards[id]?.shown;
      return views.flatMap((view) => {
        const { shown, fresh } = view.cards[id] ?? {};
        const says = (fault, other?) => [`${id} ${fault}: ${JSON.stringify([shown, other])}`];
        if (!isFor(view)) return shown && shown.hidden !== HIDDEN ? says("is private, but shows") : [];
        if (!shown?.lines) return says("is not drawn");
        if (shown.pending) return says("still waits", fresh);
        if (!isDeepStrictEqual(shown, fresh)) return says("is out of date", fresh);
        const agrees = view.isGM ? isDeepStrictEqual(shown, whole) : !whole?.lines || isPartOf(shown, whole);
        return agrees ? [] : says("is not what the GM sees", whole);
      });
    });
}

/** The paths at which two browsers' data differ. */
export function differences(one, other, path = "") {
  if (isDeepStrictEqual(one, other)) return [];
  if ([one, other].some((value) => typeof value !== "object" || !value))
    return [`${path} is ${JSON.stringify(one)} and ${JSON.stringify(other)}`];
  return Object.keys({ ...one, ...other }).flatMap((key) => differences(one[key], other[key], `${path}.${key}`));
}
