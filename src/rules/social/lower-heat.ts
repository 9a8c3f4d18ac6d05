// The ways to lower Heat.

import { defineAction, type Action, type Participant, type Plan } from "../actions/action";
import { actionBase } from "../actions/action-base";
import { labelledChoices, numberOption, selectOption, toOptionChoices } from "../actions/options";
import { changeCount } from "../changes/consequence";
import { phrase, refusal } from "../core/text";
import { requireAssets, type CharacterAssets, type Contact } from "../gear/assets";
import { payNuyen } from "../gear/money";
import { FACTION_OPTION, heatOwnerOf } from "./heat";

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
  return defineAction({
    ...actionBase("heat.lower", phrase("SR6.Heat.lower"), "heat", ["living"]),
    options: {
      way: selectOption("SR6.Option.heatWay"),
      points: numberOption("SR6.Option.heatLowered", "modifier"),
      faction: { ...selectOption(FACTION_OPTION.label), schema: FACTION_OPTION.schema },
      contact: selectOption("SR6.Dialog.contact"),
    },
    choicesIn: () => ({
      way: labelledChoices(Object.keys(WAYS), "SR6.HeatWay"),
      faction: [{ value: "", label: phrase("SR6.Heat.overall") }, ...hunters],
      contact: toOptionChoices(contacts.filter(({ police }) => police)),
    }),
    usual: overall === 0 && hottest ? { faction: hottest.name } : {},
    plan({ actor, options: { way = "bribe", points: wanted, faction, contact } }) {
      const owner = heatOwnerOf(actor, faction);
      if (wanted !== undefined && wanted < 1) throw refusal("SR6.Invalid.points");
      if (owner.heat === 0) throw refusal("SR6.Refusal.noHeat", { name: owner.name });
      const reduction = WAYS[way]?.(actor, wanted && Math.min(wanted, owner.heat), contact);
      const { points = 0, costs = [], refusals } = reduction ?? {};
      const note = phrase(`SR6.HeatWay.${way}`);
      const lowered = changeCount("heat", owner, "heat", -Math.min(points, owner.heat), note);
      return { details: [phrase(`SR6.HeatHint.${way}`)], costs: [...lowered, ...costs], refusals };
    },
  });
}
