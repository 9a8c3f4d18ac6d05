import { labelled, type Effect, type Modifier } from "../modifiers";
import { phrase } from "../text";

export interface Status {
  /** A language key, or a name. */
  label: string;
  /** The path of its image. */
  img: string;
  modifiers: Effect[];
}

const helpless: Effect[] = [{ target: "helpless", value: 1 }];

/** An open list: modules add to it through the API. */
export const statuses: Record<string, Status> = {
  prone: {
    label: "SR6.Status.prone",
    img: "icons/svg/falling.svg",
    modifiers: [
      { target: "dice", value: -2, on: "defense.closeOrNear" },
      { target: "dice", value: 2, on: "defense.beyondNear" },
      { target: "dice", value: -4, on: "attack.melee" },
      { target: "dice", value: -4, on: "attack.bow" },
      { target: "attackRating", value: 2, on: "attack.ranged", unless: "attack.bow" },
      { target: "crawling", value: 1 },
    ],
  },
  dazed: {
    label: "SR6.Status.dazed",
    img: "icons/svg/daze.svg",
    modifiers: [
      { target: "initiative", value: -4 },
      { target: "noEdge", value: 1 },
    ],
  },
  surprised: {
    label: "SR6.Status.surprised",
    img: "icons/svg/hazard.svg",
    modifiers: [{ target: "noEdge", value: 1 }],
  },
  unconscious: { label: "SR6.Status.unconscious", img: "icons/svg/unconscious.svg", modifiers: helpless },
  dead: { label: "SR6.Status.dead", img: "icons/svg/skull.svg", modifiers: helpless },
};

export function statusModifiers(ids: Iterable<string>): Modifier[] {
  return [...ids].flatMap((id) => {
    const status = statuses[id];
    return status ? labelled(id, phrase(status.label), status.modifiers) : [];
  });
}
