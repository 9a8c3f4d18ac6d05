// A team's standing after a run: their Reputation, and their Heat, which measures how hard they are being hunted.

import * as v from "valibot";
import { defineAction, type Participant } from "../actions/action";
import { checkboxesOption, hiddenOption, numberOption, textOption, type Option } from "../actions/options";
import { requireTargets } from "../actions/table-actions";
import { changeCount, Consequence } from "../changes/consequence";
import { partIf, totalOf, type Part } from "../core/breakdown";
import { phrase, refusal, Text } from "../core/text";
import { requireAssets, tableBasics, type CharacterAssets, type Faction } from "../gear/assets";
import { burnFakeId, setFakeIdValue } from "../gear/sin-check";
import { registerResolver } from "../registry";
import { addUp, keysOf } from "../util/lists";

/** Reasons that are each worth some points, by id. `prefix` begins their language keys. */
function reasonsIn(prefix: string, points: Record<string, number>): Map<string, Part> {
  return new Map(Object.entries(points).map(([id, value]) => [id, { label: phrase(`${prefix}.${id}`), value }]));
}

function describeReason({ label, value }: Part): Text {
  return phrase("SR6.Detail.signed", { label, signed: value });
}

function reasonsOption(label: string, reasons: Map<string, Part>): Option<string[]> {
  const choices = [...reasons].map(([value, reason]) => ({ value, label: describeReason(reason) }));
  return checkboxesOption(label, { choices, wide: true });
}

function chosenReasons(reasons: Map<string, Part>, chosen: string[] = []): Part[] {
  return [...reasons].flatMap(([id, reason]) => (chosen.includes(id) ? [reason] : []));
}

const REPUTATION_REASONS = reasonsIn("SR6.Deed", {
  ...{ massacre: -3, officer: -2, bystander: -1, needy: -1, innocent: -1, brokenDeal: -1 },
  ...{ treated: 1, shared: 1, cutRates: 1, promise: 1, defused: 1, rescue: 2 },
});

export const changeReputation = defineAction({
  ...tableBasics("reputation"),
  options: {
    reasons: reasonsOption("SR6.Option.reputationReasons", REPUTATION_REASONS),
    points: numberOption("SR6.Option.reputationPoints", "modifier"),
  },
  plan(context) {
    const reasons = chosenReasons(REPUTATION_REASONS, context.options.reasons);
    const change = totalOf(reasons) + (context.options.points ?? 0);
    if (change === 0) throw refusal("SR6.Invalid.deeds");
    const note = reasons[0]?.label ?? phrase("SR6.Table.reputation");
    return {
      details: reasons.map(({ label }) => label),
      costs: requireTargets(context).flatMap((runner) => changeCount(runner.id, runner, "reputation", change, note)),
    };
  },
});

const HEAT_REASONS = reasonsIn("SR6.HeatReason", {
  ...{ violence: 1, murder: 1, prominent: 1, dragon: 1, media: 1, greatDragon: 2 },
  ...{ unnoticed: -1, hushed: -1, bribes: -1, friend: -1, goodwill: -1 },
});

/** The name of the faction that the Heat is with, if it is not overall Heat. */
export const FACTION_OPTION = textOption("SR6.Dialog.faction");

const QUIET = -4;
const SIN_BURNS_AT = 10;

export function highestHeat(team: readonly Pick<CharacterAssets, "heat" | "factions">[]): number {
  return Math.max(0, ...team.flatMap(({ heat, factions }) => [heat, ...factions.map((faction) => faction.heat)]));
}

/** The effects that apply at this Heat, the mildest first. */
export function heatEffects(heat: number): Text[] {
  const leastHeat = { soon: 4, sooner: 7, officers: 11, wanted: 14, elite: 17 };
  const reached = keysOf(leastHeat).filter((id) => heat >= leastHeat[id]);
  // "Sooner" replaces "soon".
  return reached.slice(reached.includes("sooner") ? 1 : 0).map((id) => phrase(`SR6.HeatEffect.${id}`));
}

const HeatOwner = v.object({
  uuid: v.nullable(v.string()),
  name: Text,
  heat: v.number(),
  /** The name of a faction for which the runner has no item yet. The item is created if their Heat rises. */
  newFaction: v.optional(v.string()),
});
type HeatOwner = v.InferOutput<typeof HeatOwner>;

function factionOf(runner: Participant, faction: string): Faction | undefined {
  return requireAssets(runner).factions.find(({ name }) => name.trim().toLowerCase() === faction.trim().toLowerCase());
}

/** The document that stores the Heat in question: the runner for overall Heat, or their item for a faction. */
export function heatOwnerOf(runner: Participant, faction: string | undefined): HeatOwner {
  if (!faction) return { uuid: runner.uuid, name: runner.name, heat: requireAssets(runner).heat };
  const entry = factionOf(runner, faction);
  if (!entry) throw refusal("SR6.Invalid.faction", { name: runner.name, faction });
  return { ...entry, name: phrase("SR6.Heat.with", { name: runner.name, faction: entry.name }) };
}

function reputationParts(team: CharacterAssets[]): Part[] {
  const names = team.map(({ reputation }) => reputation);
  const isFeared = names.some((name) => name < -5) && !names.some((name) => name > 5);
  return [
    ...partIf(phrase("SR6.Heat.famous"), Number(names.some((name) => Math.abs(name) > 10))),
    ...partIf(phrase("SR6.Heat.feared"), -Number(isFeared)),
  ];
}

const HeatFacts = v.object({
  modifier: v.number(),
  holders: v.array(HeatOwner),
  /** The team's highest Heat before the roll, overall or with any faction. */
  highest: v.number(),
  /** The consequences to apply if the team's lowest-rated fake SIN is burned. */
  burning: v.array(Consequence),
});
type HeatFacts = v.InferOutput<typeof HeatFacts>;

function newFactionOwner(runner: Participant, faction = ""): HeatOwner | undefined {
  if (!faction || factionOf(runner, faction)) return undefined;
  const name = phrase("SR6.Heat.with", { name: runner.name, faction });
  return { uuid: runner.uuid, name, heat: 0, newFaction: faction };
}

function raiseHeat(key: string, owner: HeatOwner, rise: number, note: Text): Consequence[] {
  const { newFaction: name } = owner;
  const raised = changeCount(key, owner, "heat", rise, note);
  const cargo = { type: "faction", name, system: { heat: rise } };
  return name ? raised.map((one) => ({ ...one, change: { type: "gain", name }, cargo })) : raised;
}

export const rollHeat = defineAction({
  ...tableBasics("heat"),
  options: {
    reasons: reasonsOption("SR6.Option.heatReasons", HEAT_REASONS),
    points: numberOption("SR6.Option.heatModifier", "modifier"),
    faction: hiddenOption(FACTION_OPTION.schema),
  },
  plan(context) {
    const { reasons, faction, points } = context.options;
    const runners = requireTargets(context);
    const team = runners.map(requireAssets);
    const given = partIf(phrase("SR6.Part.modifier"), points);
    const parts = [...chosenReasons(HEAT_REASONS, reasons), ...reputationParts(team), ...given];
    const modifier = totalOf(parts);
    const fakes = team.flatMap(({ sins }) => sins.filter(({ real, burned }) => !real && !burned));
    const [sin] = fakes.sort((a, b) => a.rating - b.rating);
    const resolver = heatResolver({
      modifier,
      holders: runners.map((runner) => newFactionOwner(runner, faction) ?? heatOwnerOf(runner, faction)),
      highest: highestHeat(team),
      burning: sin ? [burnFakeId("burn", sin), setFakeIdValue("told", sin.uuid, "told", true)] : [],
    });
    const details = [...(faction ? [faction] : []), ...parts.map(describeReason)];
    if (modifier > QUIET) return { resolver, draws: 2, details, costs: [] };
    const costs = runners.flatMap((one) => changeCount(one.id, one, "reputation", 1, phrase("SR6.Table.heat")));
    return { resolver, draws: 0, details, costs };
  },
});

/** The roll's total, the rise in Heat, and the team's highest Heat afterwards. */
function heatRollOf(facts: HeatFacts, drawn: number[]): Record<"total" | "rise" | "after", number> {
  const total = addUp(drawn) + facts.modifier;
  const rise = Number(total >= 9) + Number(total >= 15);
  return { total, rise, after: Math.max(facts.highest, ...facts.holders.map(({ heat }) => heat + rise)) };
}

/** No dice are drawn for a team that has kept quiet. */
const heatResolver = registerResolver("heat", HeatFacts, {
  verdicts({ facts, drawn }) {
    if (!drawn) return [{ tone: "success", label: phrase("SR6.Heat.quiet") }];
    const { total, rise } = heatRollOf(facts, drawn);
    const [first = 0, second = 0] = drawn;
    const data = { first, second, signed: facts.modifier, total, rise };
    const label = phrase(rise > 0 ? "SR6.Heat.rises" : "SR6.Heat.holds", data);
    return [{ tone: rise > 0 ? "failure" : "success", label }];
  },
  consequences({ facts, drawn, label }) {
    if (!drawn) return [];
    const { rise, after } = heatRollOf(facts, drawn);
    const raised = facts.holders.flatMap((owner, index) => raiseHeat(`heat${index}`, owner, rise, label));
    return facts.highest < SIN_BURNS_AT && after >= SIN_BURNS_AT ? [...raised, ...facts.burning] : raised;
  },
  notes: ({ facts, drawn }) => (drawn ? heatEffects(heatRollOf(facts, drawn).after) : []),
});
