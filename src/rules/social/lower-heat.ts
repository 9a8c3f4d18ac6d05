// The ways to lower Heat.

import type { Action, Participant, Plan } from "../actions/action";
import { changeCount } from "../changes/consequence";
import { NO_NATURES } from "../character/nature";
import { phrase, Refusal } from "../core/text";
import { namedChoice, requireAssets, type CharacterAssets, type Contact } from "../gear/assets";
import { payNuyen } from "../gear/money";
import { heatOwnerOf } from "./heat";

const BRIBE_A_POINT = 1000;
const POLICE_CONNECTION = 3;
const MOST_FOR_LYING_LOW = 3;
const LEAST_FOR_A_FALL_GUY = 3;

type HeatReduction = Pick<Plan, "costs" | "refusals"> & { points: number };

/** The ways to lower Heat, by id. Each function is passed the points that the user asked for, if any. */
const WAYS: Record<string, (runner: Participant, points: number | undefined, contact?: string) => HeatReduction> = {
  bribe: (runner, points = 1) => ({ points, ...payNuyen(runner, points * BRIBE_A_POINT, phrase("SR6.HeatWay.bribe")) }),
  workContact(runner, _points, wanted) {
    const suits = ({ police, connection, loyalty }: Contact): boolean =>
      police && connection >= POLICE_CONNECTION && loyalty > 0;
    const { contacts } = requireAssets(runner);
    const contact = contacts.find(({ id }) => id === wanted) ?? contacts.find(suits);
    return {
      points: 2,
      costs: contact && changeCount("loyalty", contact, "loyalty", -1, phrase("SR6.HeatWay.workContact")),
      refusals: contact && suits(contact) ? [] : [phrase("SR6.Refusal.police", { connection: POLICE_CONNECTION })],
    };
  },
  lieLow: (_runner, points = 1) => ({
    points,
    refusals: points > MOST_FOR_LYING_LOW ? [phrase("SR6.Refusal.lieLow", { most: MOST_FOR_LYING_LOW })] : [],
  }),
  fallGuy: (_runner, points = 0) => ({ points: Math.max(points, LEAST_FOR_A_FALL_GUY) }),
};

export function lowerHeatAction({ factions, contacts, heat: overall }: CharacterAssets): Action {
  const hunters = factions.map(({ name }) => ({ value: name, label: name }));
  const [hottest] = factions.filter((faction) => faction.heat > overall).sort((a, b) => b.heat - a.heat);
  return {
    id: "heat.lower",
    label: phrase("SR6.Heat.lower"),
    group: "heat",
    by: ["living"],
    to: NO_NATURES,
    test: null,
    terms: ["way", "points", "faction", "contact"],
    choices: {
      way: Object.keys(WAYS).map((value) => ({ value, label: phrase(`SR6.HeatWay.${value}`) })),
      faction: [{ value: "", label: phrase("SR6.Heat.overall") }, ...hunters],
      contact: contacts.filter(({ police }) => police).map(namedChoice),
    },
    usual: overall === 0 && hottest ? { faction: hottest.name } : {},
    plan({ actor, options: { way = "bribe", points: wanted, faction, contact } }) {
      const holder = heatOwnerOf(actor, faction);
      if (wanted !== undefined && wanted < 1) throw new Refusal(phrase("SR6.Invalid.points"));
      if (holder.heat === 0) throw new Refusal(phrase("SR6.Refusal.noHeat", { name: holder.name }));
      const {
        points = 0,
        costs = [],
        refusals,
      } = WAYS[way]?.(actor, wanted && Math.min(wanted, holder.heat), contact) ?? {};
      const note = phrase(`SR6.HeatWay.${way}`);
      return {
        kind: "plain",
        details: [phrase(`SR6.HeatHint.${way}`)],
        costs: [...changeCount("heat", holder, "heat", -Math.min(points, holder.heat), note), ...costs],
        refusals,
      };
    },
  };
}
