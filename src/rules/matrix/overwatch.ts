// What a round in the Matrix does: held access is noticed, and tar wears off.

import * as v from "valibot";
import { partyOf, TABLE, type Action } from "../actions/action";
import { causing, kindOf, together } from "../actions/action-effects";
import { NATURES } from "../character/nature";
import { levelOf } from "../character/statuses";
import { ending, imposing } from "../combat/victim";
import { phrase } from "../core/text";
import { addUp } from "../util/lists";
import { watching } from "./disconnect";
import { node, type Node } from "./network";
import { Presence, presenceOf } from "./persona-snapshot";

const EACH_ROUND = { outsider: 0, user: 1, admin: 3 };

/** IC and spiders gather none. */
export function isWatched({ character: { persona }, network }: Node): boolean {
  return persona.kind !== "ic" && persona.kind !== "host" && !network().post;
}

/** What the access that they have forced adds in a round. */
export function holdingCost(one: Node): number {
  if (!isWatched(one) || one.character.modifiers.cause("veiled")) return 0;
  const links = [...one.network().links.values()];
  return addUp(links.map(({ access, origin }) => (origin === "forced" ? EACH_ROUND[access] : 0)));
}

export function feelsRound(one: Node): boolean {
  return holdingCost(one) + levelOf(one.character, "tarpitted") > 0;
}

const Watched = v.object({ presence: Presence, gain: v.number(), rounds: v.number() });

function passing(id: string, label: string, rounds: number): Action {
  return {
    id,
    label: phrase(label),
    group: TABLE,
    by: NATURES,
    to: NATURES,
    test: null,
    terms: [],
    plan: ({ targets }) => ({
      kind: "matrixRound",
      targets: targets.map(node).map((one) => ({
        ...partyOf(one),
        facts: { presence: presenceOf(one), gain: rounds * holdingCost(one), rounds } satisfies v.InferOutput<
          typeof Watched
        >,
      })),
    }),
  };
}

export const endRound = passing("table.matrixRound", "SR6.Matrix.roundEnds", 1);

/** For a score that has reached its limit on no card. */
export const converge = passing("table.converge", "SR6.Matrix.convergence", 0);

export const matrixRound = kindOf(({ declaration }) =>
  together(
    ...declaration.targets.map(({ facts, ...party }) => {
      if (!v.is(Watched, facts)) return undefined;
      const one = { ...party, ...facts.presence };
      const level = (one.statuses.tarpitted ?? 0) - facts.rounds;
      const over = ending(`tar-${one.id}`, one, "tarpitted");
      const eased =
        level > 0
          ? [{ ...over, label: undefined }, imposing(`eased-${one.id}`, one, { status: "tarpitted", level })]
          : [over];
      return together(level >= 0 && facts.rounds > 0 && causing(eased), watching(one, facts.gain));
    }),
  ),
);
