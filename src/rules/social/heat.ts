// Heat, which measures how hard a team is being hunted.

import * as v from "valibot";
import { TABLE_GROUP, type Action, type OutcomeResolver, type Participant } from "../actions/action";
import { requireTargets } from "../actions/table-actions";
import { changeCount, Consequence, setValue } from "../changes/consequence";
import { NATURES } from "../character/nature";
import { partIf, totalOf, type Part } from "../core/breakdown";
import { phrase, Refusal, Text } from "../core/text";
import type { Declaration } from "../exchange/declaration";
import { requireAssets, type CharacterAssets } from "../gear/assets";
import { burnFakeId } from "../gear/sin-check";
import { addUp } from "../util/lists";
import { chosenReasons, reasonChoices } from "./reputation";

const REASONS = {
  ...{ violence: 1, murder: 1, prominent: 1, dragon: 1, media: 1, greatDragon: 2 },
  ...{ unnoticed: -1, hushed: -1, bribes: -1, friend: -1, goodwill: -1 },
};

const QUIET = -4;
const SIN_BURNS_AT = 10;

export function highestHeat(team: readonly Pick<CharacterAssets, "heat" | "factions">[]): number {
  return Math.max(0, ...team.flatMap(({ heat, factions }) => [heat, ...factions.map((faction) => faction.heat)]));
}

/** The effects that apply at this Heat, the mildest first. */
export function heatEffects(heat: number): Text[] {
  const effects = {
    soon: heat >= 4 && heat < 7,
    sooner: heat >= 7,
    officers: heat >= 11,
    wanted: heat >= 14,
    elite: heat >= 17,
  };
  return Object.entries(effects).flatMap(([id, holds]) => (holds ? [phrase(`SR6.HeatEffect.${id}`)] : []));
}

/** The document that stores the Heat in question: the runner for overall Heat, or their item for a faction. */
export function heatOwnerOf(
  runner: Participant,
  faction: string | undefined,
): { uuid: string | null; name: Text; heat: number } {
  const { heat, factions } = requireAssets(runner);
  if (!faction) return { uuid: runner.uuid, name: runner.name, heat };
  const entry = factions.find(({ name }) => isSameFaction(name, faction));
  if (!entry) throw new Refusal(phrase("SR6.Invalid.faction", { name: runner.name, faction }));
  return { ...entry, name: phrase("SR6.Heat.with", { name: runner.name, faction: entry.name }) };
}

export function isSameFaction(a: string, b: string): boolean {
  return a.trim().toLowerCase() === b.trim().toLowerCase();
}

function reputationParts(team: CharacterAssets[]): Part[] {
  const names = team.map(({ reputation }) => reputation);
  const isFeared = names.some((name) => name < -5) && !names.some((name) => name > 5);
  return [
    ...partIf(phrase("SR6.Heat.famous"), Number(names.some((name) => Math.abs(name) > 10))),
    ...partIf(phrase("SR6.Heat.feared"), -Number(isFeared)),
  ];
}

const HeatOwner = v.object({
  uuid: v.nullable(v.string()),
  name: Text,
  heat: v.number(),
  /** The name of a faction for which the runner has no item yet. The item is created if their Heat rises. */
  newFaction: v.optional(v.string()),
});
const HeatFacts = v.object({
  modifier: v.number(),
  holders: v.array(HeatOwner),
  /** The team's highest Heat before the roll, overall or with any faction. */
  highest: v.number(),
  /** The consequences to apply if the team's lowest-rated fake SIN is burned. */
  burning: v.array(Consequence),
});
type HeatFacts = v.InferOutput<typeof HeatFacts>;

function newFactionOwner(runner: Participant, faction = ""): v.InferOutput<typeof HeatOwner> | undefined {
  if (!faction || requireAssets(runner).factions.some(({ name }) => isSameFaction(name, faction))) return undefined;
  return {
    uuid: runner.uuid,
    name: phrase("SR6.Heat.with", { name: runner.name, faction }),
    heat: 0,
    newFaction: faction,
  };
}

function raiseHeat(key: string, holder: v.InferOutput<typeof HeatOwner>, rise: number, note: Text): Consequence[] {
  const { newFaction: name } = holder;
  const cargo = { type: "faction", name, system: { heat: rise } };
  return changeCount(key, holder, "heat", rise, note).map((one) =>
    name ? { ...one, change: { type: "gain", name }, cargo } : one,
  );
}

export const rollHeat: Action = {
  id: "table.heat",
  label: phrase("SR6.Table.heat"),
  group: TABLE_GROUP,
  by: NATURES,
  to: ["living"],
  test: null,
  terms: ["reasons", "points", "faction"],
  choices: { reasons: reasonChoices("SR6.HeatReason", REASONS) },
  plan(context) {
    const { faction, points } = context.options;
    const runners = requireTargets(context);
    const team = runners.map(requireAssets);
    const parts = [
      ...chosenReasons("SR6.HeatReason", REASONS, context.options),
      ...reputationParts(team),
      ...partIf(phrase("SR6.Part.modifier"), points),
    ];
    const modifier = totalOf(parts);
    const [sin] = team
      .flatMap(({ sins }) => sins.filter(({ real, burned }) => !real && !burned))
      .sort((a, b) => a.rating - b.rating);
    const facts: HeatFacts = {
      modifier,
      holders: runners.map((runner) => newFactionOwner(runner, faction) ?? heatOwnerOf(runner, faction)),
      highest: highestHeat(team),
      burning: sin ? [burnFakeId("burn", sin), setValue("told", sin.uuid, "told", true)] : [],
    };
    const isQuiet = modifier <= QUIET;
    return {
      kind: "heat",
      facts,
      draws: isQuiet ? 0 : 2,
      details: [
        ...(faction ? [faction] : []),
        ...parts.map(({ label, value }) => phrase("SR6.Detail.signed", { label, signed: value })),
      ],
      costs: isQuiet
        ? runners.flatMap((runner) => changeCount(runner.id, runner, "reputation", 1, phrase("SR6.Table.heat")))
        : [],
    };
  },
};

function heatRollOf({
  facts,
  drawn,
}: Declaration): (HeatFacts & { total: number; rise: number; after: number }) | undefined {
  if (!v.is(HeatFacts, facts) || !drawn) return undefined;
  const total = addUp(drawn) + facts.modifier;
  const rise = Number(total >= 9) + Number(total >= 15);
  return { ...facts, total, rise, after: Math.max(facts.highest, ...facts.holders.map(({ heat }) => heat + rise)) };
}

export const heatResolver: OutcomeResolver = {
  verdicts(declaration) {
    const { total, rise = 0, modifier = 0 } = heatRollOf(declaration) ?? {};
    const [first = 0, second = 0] = declaration.drawn ?? [];
    if (total === undefined) return [{ tone: "success", label: phrase("SR6.Heat.quiet") }];
    const data = { first, second, signed: modifier, total, rise };
    return [
      { tone: rise > 0 ? "failure" : "success", label: phrase(rise > 0 ? "SR6.Heat.rises" : "SR6.Heat.holds", data) },
    ];
  },
  consequences(declaration) {
    const roll = heatRollOf(declaration);
    if (!roll) return [];
    return [
      ...roll.holders.flatMap((holder, index) => raiseHeat(`heat${index}`, holder, roll.rise, declaration.label)),
      ...(roll.highest < SIN_BURNS_AT && roll.after >= SIN_BURNS_AT ? roll.burning : []),
    ];
  },
  notes: (declaration) => heatEffects(heatRollOf(declaration)?.after ?? 0),
};
