// Declares the use of an explosive: a throw, a launch, or a grenade that goes off on its carrier. blast.ts resolves it.

import { omit } from "es-toolkit";
import {
  defineAction,
  requireCharacter,
  type Action,
  type ActionContext,
  type Participant,
  type Plan,
} from "../actions/action";
import type { Option } from "../actions/options";
import { ATTACK_ROLES, whyCannotTarget, type Roles } from "../actions/roles";
import { sharedOptions } from "../actions/roll-options";
import { registerSettablePaths } from "../changes/consequence";
import { EMBODIED, FIGHTERS, NATURES } from "../character/nature";
import { statusLevel } from "../character/statuses";
import { skillTest, type Test } from "../character/test";
import { partIf, sum } from "../core/breakdown";
import { rejectTooMany } from "../core/limits";
import { distanceBetweenPoints, type Point, type Range } from "../core/range";
import { phrase, refusal, veiled } from "../core/text";
import { doseOf } from "../damage/affliction";
import { deliveredBy } from "../damage/substance";
import { asVictim } from "../damage/victim";
import { chosenStock, spendStock, stockOption, type Stock } from "../items/stock";
import { fireRounds } from "./ammunition";
import { attackAtRange, attackerRef, endAimAndHidden, rangeTo, type AttackAtRange, type ToxinStock } from "./attack";
import { BLAST_OPTIONS, blastRadius, blastResolver, type BlastFacts, type Explosive } from "./blast";
import { ATTACK_OPTIONS } from "./tactics";
import { attackRating, attackTest, UNARMED, type Weapon } from "./weapon";

export type ExplosiveStock = Stock & { explosive: Explosive };

/** The metres that each range takes off the scatter. */
const ACCURACY: Record<"thrown" | "launched", Record<Range, number>> = {
  thrown: { close: 4, near: 2, medium: 0, far: -2, extreme: -4 },
  launched: { close: -2, near: 0, medium: -2, far: -4, extreme: -6 },
};

/** The modifier to the unarmed Attack Rating for a throw at each range. Past Medium the Attack Rating is 0. */
const THROWN_RATING: Partial<Record<Range, number>> = { close: 0, near: -1, medium: -6 };

const MOST_SCATTER = 18;
const THROW: Test = {
  ...skillTest("athletics"),
  label: phrase("SR6.Attack.throw"),
  specialization: "throwing",
  tags: ["attack", "attack.ranged"],
};

/** The dice that the card draws: two for the scatter's distance, two for its direction, and one for a drug's duration. */
const DRAWS = 5;

const EXPLOSIVE_OPTIONS = {
  payload: ATTACK_OPTIONS.payload,
  ...sharedOptions("area", "range"),
  ...BLAST_OPTIONS,
  quickDraw: ATTACK_OPTIONS.quickDraw,
  barrier: ATTACK_OPTIONS.barrier,
  ...sharedOptions("distance"),
};

const setMatrixState = registerSettablePaths("matrix.state");

/** A throw has a weapon's ranges, with Near as the usual one. */
const THROWN: Weapon = { ...UNARMED, kind: "thrown", attackRatings: { ...UNARMED.attackRatings, near: 0 } };

function throwAtRange(context: ActionContext, measured?: number): AttackAtRange {
  const { range, metres } = rangeTo(THROWN, context, measured);
  const label = phrase(`SR6.Range.${range}`);
  const loss = THROWN_RATING[range];
  const unarmed = attackRating(requireCharacter(context), UNARMED, "close")?.parts ?? [];
  const rating = sum(loss === undefined ? [] : [...unarmed, ...partIf(label, loss)], { min: 0 });
  const detail = metres === undefined ? label : phrase("SR6.Attack.atRange", { range: label, metres });
  return { range, rating, refusals: [], detail };
}

/** A blast, its gas and its flash do nothing to the dead or to a stash. */
const BLAST_ROLES: Roles = { ...ATTACK_ROLES, to: FIGHTERS };

/** Everyone whom the blast could reach, wherever it scatters to. With no map, the chosen targets are placed on the aim point. */
function possibleBlastTargets(context: ActionContext, spot: Point, explosive: Explosive): Participant[] {
  const { actor, map } = context;
  const isSolid = (one: Participant): boolean => !whyCannotTarget(BLAST_ROLES, actor, one);
  const targets = context.targets.filter(isSolid);
  if (!map) return targets.map((target) => ({ ...target, position: spot }));
  const aimedAt = new Set(targets.map(({ uuid }) => uuid));
  const near = ({ position, uuid }: Participant): boolean =>
    !aimedAt.has(uuid) && !!position && distanceBetweenPoints(position, spot) <= blastRadius(explosive) + MOST_SCATTER;
  const bystanders = map.bystanders.filter(near).filter(isSolid);
  const all = [...targets.map((target) => ({ position: spot, ...target })), ...bystanders];
  rejectTooMany(all.length);
  return all;
}

function payloadOf(by: Participant, explosive: Explosive, toxin?: ToxinStock): Pick<BlastFacts, "explosive" | "dose"> {
  return {
    explosive: { ...explosive, name: veiled(by, explosive.name) },
    dose: toxin && doseOf(by, deliveredBy(toxin.substance, "contact", "inhalation")),
  };
}

function planBlast(
  stock: ExplosiveStock,
  toxins: ToxinStock[],
  launcher: Weapon | undefined,
  context: ActionContext<typeof EXPLOSIVE_OPTIONS>,
): Plan {
  const { actor, targets, options, map, house } = context;
  const { explosive } = stock;
  const character = requireCharacter(context);
  const [target] = targets;
  const mapped = map?.aim ?? (map && target?.position);
  const measured = mapped && actor.position ? distanceBetweenPoints(mapped, actor.position) : target?.distance;
  const aimed = launcher ? attackAtRange(launcher, context, measured) : throwAtRange(context, measured);
  const spot = mapped ?? { x: 0, y: 0, z: 0 };
  const toxin = explosive.cloud === "gas" ? chosenStock(toxins, options.payload) : undefined;
  const aimedAt = new Set(targets.map(({ id }) => id));
  const isPlaced = explosive.kind === "charge";
  const facts: BlastFacts = {
    ...payloadOf(actor, explosive, toxin),
    map: mapped ? map?.uuid : undefined,
    level: map?.level,
    spot,
    airburst: options.airburst ?? (launcher && !!character.modifiers.cause("airburst", { tags: [launcher.id] })),
    heading: mapped && actor.position ? Math.atan2(spot.y - actor.position.y, spot.x - actor.position.x) : -Math.PI / 2,
    avoidedBlindly: true,
    accuracy: isPlaced ? null : ACCURACY[launcher ? "launched" : "thrown"][aimed.range],
  };
  const spent = [spendStock(stock), ...(launcher ? [fireRounds(launcher, 1)] : [])];
  const empty = explosive.cloud === "gas" && !toxin ? [phrase("SR6.Refusal.noToxin", { name: stock.name })] : [];
  const { barrier, quickDraw } = options;
  return {
    resolver: blastResolver(facts),
    actor: attackerRef(context),
    extraMinors: Number(!isPlaced && statusLevel(character, "cover") > 0) + Number(quickDraw === true),
    ...(launcher && { test: attackTest(launcher, aimed.range) }),
    details: [
      ...(isPlaced ? [] : [aimed.detail]),
      ...(launcher ? [stock.name] : []),
      ...(toxin ? [toxin.name] : []),
      ...(quickDraw ? [phrase("SR6.Tactic.quickDraw")] : []),
      ...(barrier ? [phrase(explosive.damage.groundZero >= barrier ? "SR6.Attack.breach" : "SR6.Attack.noHole")] : []),
    ],
    targets: possibleBlastTargets({ ...context, map: mapped && map }, spot, explosive).map((one) => {
      const ratings = { attack: aimed.rating, defense: one.character?.defenseRating ?? sum([]) };
      return { ...asVictim(one, house), ...(!isPlaced && aimedAt.has(one.id) && { ratings }) };
    }),
    costs: [...spent.flatMap(({ costs }) => costs), ...(isPlaced ? [] : endAimAndHidden(context))],
    refusals: [...aimed.refusals, ...empty, ...spent.flatMap(({ refusals }) => refusals)],
  };
}

const BLAST_ACTION = { group: "attack", ...BLAST_ROLES, cost: "major", aimed: true, area: true, draws: DRAWS } as const;

/** The options that only a gas grenade has. */
function gasOptions({ cloud }: Explosive, toxins: Stock[]): { payload?: Option<string>; sealed?: Option<boolean> } {
  if (cloud !== "gas") return { payload: undefined, sealed: undefined };
  return { payload: stockOption("SR6.Option.toxin", toxins), sealed: BLAST_OPTIONS.sealed };
}

/** Throws a grenade, or sets off a charge where it lies. `toxins` are the payloads that a gas grenade can hold. */
export function throwAction(stock: ExplosiveStock, toxins: ToxinStock[]): Action {
  const { kind } = stock.explosive;
  const { airburst, barrier, quickDraw } = EXPLOSIVE_OPTIONS;
  const options =
    kind === "charge"
      ? { ...sharedOptions("area", "range", "distance"), barrier, airburst }
      : { ...EXPLOSIVE_OPTIONS, quickDraw: kind === "grenade" ? quickDraw : undefined };
  return defineAction({
    ...BLAST_ACTION,
    id: `item.${stock.id}`,
    label: stock.name,
    img: stock.img,
    by: kind === "charge" ? FIGHTERS : EMBODIED,
    test: kind === "charge" ? null : { ...THROW, tags: [...THROW.tags, `item.${stock.id}`] },
    options: { ...options, ...gasOptions(stock.explosive, toxins) },
    plan: (context) => planBlast(stock, toxins, undefined, context),
  });
}

export function launchAction(launcher: Weapon, stocks: ExplosiveStock[], toxins: ToxinStock[]): Action {
  return defineAction({
    ...BLAST_ACTION,
    id: launcher.id,
    label: launcher.name,
    img: launcher.img,
    test: attackTest(launcher, "near"),
    options: { ...omit(EXPLOSIVE_OPTIONS, ["quickDraw"]), payload: stockOption("SR6.Option.ammunition", stocks) },
    plan(context) {
      const stock = chosenStock(stocks, context.options.payload);
      if (!stock) throw refusal("SR6.Refusal.noPayload", { weapon: launcher.name });
      return planBlast(stock, toxins, launcher, context);
    },
  });
}

export function detonationId({ id }: { id: string }): string {
  return `item.${id}.detonate`;
}

/** Sets off one explosive of a stack, which a hacker has triggered, where its carrier stands. It costs no action. */
export function detonateAction(stock: ExplosiveStock, toxins: ToxinStock[]): Action {
  const { explosive } = stock;
  return defineAction({
    ...BLAST_ROLES,
    id: detonationId(stock),
    label: phrase("SR6.Attack.detonate", { name: stock.name }),
    img: stock.img,
    group: "item",
    by: NATURES,
    test: null,
    options: gasOptions(explosive, toxins),
    area: true,
    draws: Number(explosive.cloud === "gas"),
    whileHelpless: true,
    plan(context) {
      const { actor, house, options } = context;
      const map = actor.position && context.map;
      const spot = actor.position ?? { x: 0, y: 0, z: 0 };
      const carrier = { ...actor, id: "target0" };
      const facts: BlastFacts = {
        ...payloadOf(actor, explosive, explosive.cloud === "gas" ? chosenStock(toxins, options.payload) : undefined),
        ...{ map: map?.uuid, level: map?.level, spot, heading: 0, accuracy: null, carrier: carrier.id },
      };
      const { costs, refusals } = spendStock(stock);
      const caught = possibleBlastTargets({ ...context, targets: [carrier], map }, spot, explosive);
      const reset = setMatrixState("triggered", stock.uuid, "matrix.state", "");
      const targets = caught.map((one) => asVictim(one, house));
      return { resolver: blastResolver(facts), targets, costs: [...costs, reset], refusals };
    },
  });
}
