// One vehicle against another: outdriving it, chasing it, forcing it off the road, and ramming.

import * as v from "valibot";
import { defineAction, type Action, type ActionContext, type Participant, type Plan } from "../actions/action";
import { mergeEffects, registerEffects, type ActionEffects, type ResolutionState } from "../actions/action-effects";
import { numberOption } from "../actions/options";
import { ATTACK_ROLES } from "../actions/roles";
import { sharedOptions } from "../actions/roll-options";
import { bareOpponent } from "../actions/test-actions";
import { halfPart } from "../character/attributes";
import { MACHINES } from "../character/nature";
import type { Test } from "../character/test";
import { defenseTestOf } from "../combat/attack";
import { netHitsPart, Part, partIf, sum } from "../core/breakdown";
import { rangeAt, RANGES } from "../core/range";
import { phrase, refusal, refusalsFor, type Text } from "../core/text";
import { asVictim, knockdown, reactionConsequences, resistibleDamage, victimsOf } from "../damage/victim";
import type { Declaration, DeclarationWith, Target } from "../exchange/declaration";
import type { Outcome, ResistedDamage, Verdict } from "../exchange/report";
import { verdictsOf } from "../exchange/verdicts";
import { registerResolver } from "../registry";
import { isOneOf } from "../util/lists";
import { PILOTING } from "./control";
import { describeDriving, requireCrashTest, requireHandlingTest, snapshotWithCrew, VehicleSnapshot } from "./crashes";
import { clearChase, requireVehicle, setDriveValue, vehicleBasics } from "./take-control";
import { statisticLabel, type VehicleParticipant } from "./vehicle";

/** The distances between two vehicles in a chase. Past Extreme range, the quarry has escaped. */
export const CHASE_GAPS = [...RANGES, "gone"] as const;
type Gap = (typeof CHASE_GAPS)[number];

const HITS_FOR_TWO_BANDS = 3;

export function gapLabel(gap: string): Text {
  return phrase(gap === "gone" ? "SR6.Vehicle.gone" : `SR6.Range.${gap}`);
}

function foeIn({ targets: [foe, other] }: ActionContext): Participant | undefined {
  if (other) throw refusal("SR6.Invalid.oneTarget");
  return foe;
}

/** The gaps so far in the first vehicle's chase of the second. Empty if it is not chasing that vehicle. */
function gapsBetween({ character }: Participant, { uuid }: Participant): Gap[] {
  const { quarry, gaps = [] } = character?.vehicle?.drive ?? {};
  return quarry === uuid ? gaps.filter((gap) => isOneOf(CHASE_GAPS, gap)) : [];
}

function refusalsForContact(own: VehicleParticipant, foe: Participant): Text[] {
  const gap = gapsBetween(own, foe).at(-1) ?? gapsBetween(foe, own).at(-1) ?? "close";
  return refusalsFor({ gap: gap !== "close" }, { name: foe.name, gap: gapLabel(gap) });
}

function opposingTarget(own: VehicleParticipant, foe: Participant, opposition: Test, { house }: ActionContext): Target {
  const ratings = { attack: own.vehicle.attackRating, defense: foe.character?.defenseRating ?? sum([]) };
  return { ...asVictim(foe, house), opposition, ratings };
}

/** Plans an opposed Piloting test, with each side's own speed penalty. With no target, only a typed pool opposes it. */
function planContest(context: ActionContext): { own: VehicleParticipant; foe?: VehicleParticipant; plan: Plan } {
  const [own, target] = [requireVehicle(context.actor), foeIn(context)];
  const foe = target && requireVehicle(target);
  const opponent = foe && { ...opposingTarget(own, foe, PILOTING, context), contest: true };
  const targets = opponent ? [opponent] : bareOpponent(context.options);
  const resolver = outdriveResolver(foe && { speed: foe.vehicle.drive.speed });
  return { own, foe, plan: { resolver, targets, details: describeDriving(own.vehicle) } };
}

/** Builds verdicts against the first target only. The other targets are the people aboard, who are not opponents. */
function verdictsAgainstFoe(won: string, lost: string): (declaration: Declaration, outcome: Outcome) => Verdict[] {
  return (declaration, outcome) => {
    const [first] = declaration.targets;
    const targets = first?.opposition ? outcome.targets.slice(0, 1) : [];
    const own = targets[0] ? { ...outcome, ...targets[0], hits: outcome.hits } : outcome;
    return verdictsOf(declaration, null, { ...own, pool: outcome.pool, targets }, { wording: { won, lost } });
  };
}

/** The speed of the other vehicle, if there is one. */
const OutdriveFacts = v.nullish(v.object({ speed: v.number() }));
type OutdriveFacts = v.InferOutput<typeof OutdriveFacts>;

/** A vehicle that stands still can beat its pursuer's roll, but the verdict does not say that it escapes. */
function outdriveVerdicts(declaration: DeclarationWith<OutdriveFacts>, outcome: Outcome): Verdict[] {
  const lost = declaration.facts?.speed === 0 ? "SR6.Verdict.losesTo" : "SR6.Vehicle.escapes";
  return verdictsAgainstFoe("SR6.Vehicle.catches", lost)(declaration, outcome);
}

const outdriveResolver = registerResolver("outdriving", OutdriveFacts, { verdicts: outdriveVerdicts });

function contestBasics(name: string): Omit<Action, "plan"> {
  return { ...vehicleBasics(name), to: MACHINES, test: PILOTING, cost: "major", aimed: true };
}

const outdrive: Action = {
  ...contestBasics("outdrive"),
  options: sharedOptions("against"),
  plan: (context) => planContest(context).plan,
};

const push: Action = {
  ...contestBasics("push"),
  options: outdrive.options,
  plan(context) {
    const { own, foe, plan } = planContest(context);
    if (!foe) return plan;
    const { snapshot, crew } = snapshotWithCrew(foe, context);
    const targets = [...(plan.targets ?? []), ...crew];
    return { ...plan, targets, resolver: pushResolver(snapshot), refusals: refusalsForContact(own, foe) };
  },
};

function pushEffects(state: ResolutionState<VehicleSnapshot>): ActionEffects {
  const [caught] = state.outcome.targets;
  if (!caught?.success) return {};
  return requireCrashTest(state, state.declaration.facts, partIf(phrase("SR6.Driving.push"), -caught.netHits));
}

const pushResolver = registerEffects("pushing", VehicleSnapshot, pushEffects, { verdicts: outdriveVerdicts });

/** `standing` has the participant ids of the vehicles at speed 0, which cannot change the gap. */
const ChaseFacts = v.object({
  ...{ gaps: v.array(v.picklist(RANGES)), canGain: v.boolean(), canFlee: v.boolean() },
  standing: v.optional(v.array(v.string())),
});
type ChaseFacts = v.InferOutput<typeof ChaseFacts>;
type ChaseRound = { gaps: Gap[]; hindrance?: Text };

const chase: Action = {
  ...contestBasics("chase"),
  options: sharedOptions("range"),
  notAfter: ["vehicle.chase"],
  plan(context) {
    const { own, foe, plan } = planContest(context);
    if (!foe) return plan;
    const last = gapsBetween(own, foe);
    const sofar = last.every((gap) => gap !== "gone") ? last : [];
    const gap = context.options.range ?? sofar.at(-1) ?? (foe.distance === undefined ? "near" : rangeAt(foe.distance));
    const facts: ChaseFacts = {
      gaps: [...sofar.slice(0, -1), gap],
      canGain: foe.vehicle.drive.speed <= own.vehicle.topSpeed,
      canFlee: own.vehicle.drive.speed <= foe.vehicle.topSpeed,
      standing: [own, foe].flatMap(({ id, vehicle }) => (vehicle.drive.speed > 0 ? [] : id)),
    };
    const round = phrase("SR6.Vehicle.chaseRound", { round: facts.gaps.length, gap: gapLabel(gap) });
    return { ...plan, resolver: chaseResolver(facts), details: [round, ...(plan.details ?? [])] };
  },
};

/** The gaps up to the end of this round, and why the winner could not change the gap. Undefined until both have rolled. */
function gapsIn({ facts, actor, targets }: DeclarationWith<ChaseFacts>, outcome: Outcome): ChaseRound | undefined {
  const [quarry] = outcome.targets;
  if (!quarry || quarry.success === null) return undefined;
  const margin = quarry.success ? quarry.netHits : (quarry.hits ?? 0) - outcome.hits;
  const isOutrun = !(quarry.success ? facts.canGain : facts.canFlee);
  const { id, name } = (!quarry.success && targets[0]) || actor;
  const outrun = isOutrun ? phrase("SR6.Vehicle.outrun") : undefined;
  const hindrance = facts.standing?.includes(id) ? phrase("SR6.Vehicle.standing", { name }) : outrun;
  const bands = hindrance ? 0 : (margin >= HITS_FOR_TWO_BANDS ? 2 : 1) * (quarry.success ? -1 : 1);
  const place = Math.max(0, CHASE_GAPS.indexOf(facts.gaps.at(-1) ?? "near") + bands);
  return { gaps: [...facts.gaps, CHASE_GAPS[place] ?? "gone"], hindrance };
}

function chaseEffects({ declaration, outcome }: ResolutionState<ChaseFacts>): ActionEffects {
  const { gaps, hindrance } = gapsIn(declaration, outcome) ?? {};
  const { actor, targets } = declaration;
  if (!gaps) return {};
  const quarry = setDriveValue(actor, "quarry", targets[0]?.uuid ?? "");
  return { consequences: [quarry, setDriveValue(actor, "gaps", gaps)], notes: hindrance ? [hindrance] : [] };
}

function chaseVerdicts(declaration: DeclarationWith<ChaseFacts>, outcome: Outcome): Verdict[] {
  const [before, after] = gapsIn(declaration, outcome)?.gaps.slice(-2) ?? [];
  if (!before || !after) return verdictsOf(declaration, null, outcome, {});
  const data = { before: gapLabel(before), after: gapLabel(after), name: declaration.targets[0]?.name ?? "" };
  const change = after === before ? "SR6.Vehicle.gapStays" : "SR6.Vehicle.gapMoves";
  const key = after === "gone" ? "SR6.Vehicle.escapes" : change;
  return [{ tone: outcome.success ? "success" : "failure", label: phrase(key, data) }];
}

const chaseResolver = registerEffects("chasing", ChaseFacts, chaseEffects, { verdicts: chaseVerdicts });

const endChase: Action = {
  ...vehicleBasics("endChase"),
  isFor: ({ vehicle }) => !!vehicle?.drive.quarry,
  whileHelpless: true,
  plan: ({ actor }) => ({ costs: clearChase(requireVehicle(actor)) }),
};

/** `rebound` is the damage that the ramming vehicle takes. */
const RamFacts = v.object({ own: VehicleSnapshot, foe: v.optional(VehicleSnapshot), rebound: v.array(Part) });

/** The damage that a collision deals: half of a Body or Structure, plus the rammer's speed intervals. */
function impact(label: Text, value: number, { intervals }: VehicleSnapshot): Part[] {
  return [halfPart({ label, value }), ...partIf(phrase("SR6.Vehicle.speed"), intervals)];
}

const ram = defineAction({
  ...contestBasics("ram"),
  ...ATTACK_ROLES,
  by: MACHINES,
  options: { barrier: numberOption("SR6.Dialog.barrier") },
  plan(context) {
    const [own, foe] = [requireVehicle(context.actor), foeIn(context)];
    const { barrier } = context.options;
    const { snapshot, crew } = snapshotWithCrew(own, context);
    const rammed = foe?.character?.vehicle && snapshotWithCrew(requireVehicle(foe), context);
    const body = foe?.character?.attributes.body.value ?? 0;
    let rebound = partIf(phrase("SR6.Vehicle.softTarget"), Math.ceil(body / 4));
    if (rammed) rebound = impact(statisticLabel("body"), body, snapshot);
    else if (!foe && barrier) rebound = impact(phrase("SR6.Vehicle.structure"), barrier, snapshot);
    const value = sum(impact(statisticLabel("body"), snapshot.body, snapshot)).total;
    const code = phrase("SR6.Attack.physicalCode", { value });
    const struck = foe ? [opposingTarget(own, foe, defenseTestOf(foe, "close", false), context)] : [];
    return {
      resolver: ramResolver({ own: snapshot, foe: rammed?.snapshot, rebound }),
      needsHit: true,
      targets: [...struck, ...crew, ...(rammed?.crew ?? [])],
      details: [phrase("SR6.Attack.damage", { code }), ...describeDriving(own.vehicle)],
      refusals: foe ? refusalsForContact(own, foe) : [],
    };
  },
});

function ramEffects(state: ResolutionState<v.InferOutput<typeof RamFacts>>): ActionEffects {
  const { declaration, outcome, injuryFrom } = state;
  const { own, foe, rebound } = declaration.facts;
  const [struck] = declaration.targets[0]?.opposition ? outcome.targets : [];
  const victim = struck && victimsOf(declaration).get(struck.party);
  const reaction = victim && { consequences: reactionConsequences(declaration, victim, struck) };
  if (struck ? !struck.success : outcome.hits < 1 || rebound.length === 0) return mergeEffects(reaction);
  const parts = [...impact(statisticLabel("body"), own.body, own), ...netHitsPart(struck?.netHits)];
  const injury = victim && injuryFrom(victim.id);
  // A wrecked vehicle makes its crash test on its breakdown card instead.
  const goingOn = (snapshot: VehicleSnapshot, damage?: ResistedDamage): ActionEffects =>
    damage && damage.boxes < snapshot.boxesLeft ? requireHandlingTest(state, snapshot) : {};
  return mergeEffects(
    reaction,
    victim && { threats: [resistibleDamage(victim.id, victim.id, sum(parts), "physical")] },
    injury && { consequences: knockdown(victim, injury) },
    { threats: [resistibleDamage(`rebound-${own.id}`, own.id, sum(rebound), "physical")] },
    goingOn(own, injuryFrom(`rebound-${own.id}`)),
    foe && goingOn(foe, injury),
  );
}

const ramVerdicts = verdictsAgainstFoe("SR6.Verdict.hitsTarget", "SR6.Verdict.missesTarget");
const ramResolver = registerEffects("ramming", RamFacts, ramEffects, { verdicts: ramVerdicts });

export const PURSUIT_ACTIONS = [outdrive, chase, push, ram, endChase];
