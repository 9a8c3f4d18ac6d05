// Afflictions are harm that has no attacker: fire at the end of a round, a toxin taking hold, a drug wearing off.

import * as v from "valibot";
import { defineAction, type Action } from "../actions/action";
import { itemActionBase } from "../actions/action-base";
import { spendActions } from "../actions/action-economy";
import { checkboxOption, numberOption, PROMINENT } from "../actions/options";
import { requiredTest, tableActionNamed } from "../actions/table-actions";
import { SURPRISE_THRESHOLD } from "../actions/test-actions";
import { addStatus, inflictBoxes, type Consequence } from "../changes/consequence";
import { attributeLabel } from "../character/attributes";
import { Condition } from "../character/condition";
import { EMBODIED } from "../character/nature";
import { conditionLabel } from "../character/statuses";
import { ATTRIBUTE_TESTS, barePool, traitTest } from "../character/test";
import { Part, sum } from "../core/breakdown";
import { SECONDS_A_ROUND } from "../core/clock";
import { confidential, phrase, veiled, type Text } from "../core/text";
import type { Declaration, DeclarationWith } from "../exchange/declaration";
import type { IncomingDamage, Outcome, ResistedDamage } from "../exchange/report";
import { spendStock, type Stock } from "../items/stock";
import { registerResolver } from "../registry";
import { indexById } from "../util/lists";
import { Drain, drainThreats } from "./drain";
import { Substance, substanceDuration, type StatusList } from "./substance";
import { asVictim, inflictStatus, nerveNotes, nerveTest, resistibleDamage, victimsOf, type Victim } from "./victim";

export const Dose = v.object({
  type: v.literal("dose"),
  substance: Substance,
  power: v.number(),
  /** A drug that is taken willingly is not resisted. */
  willing: v.boolean(),
  /** The die that was rolled for the dose's duration. 0 until it has been rolled. */
  roll: v.number(),
  stage: v.picklist(["exposure", "onset", "crash"]),
  /** How many seconds ago this stage of the dose began. */
  late: v.optional(v.number()),
});
export type Dose = v.InferOutput<typeof Dose>;

export const Affliction = v.variant("type", [
  Dose,
  v.object({ type: v.literal("ongoing"), condition: Condition }),
  v.object({ type: v.literal("status"), condition: Condition }),
  v.object({ type: v.literal("drain"), ...Drain.entries, parts: v.array(Part) }),
  /** The after-effects of a timed item that has run out: Stun damage that natural Body resists, and its recharging status. */
  v.object({ type: v.literal("rundown"), stun: v.number(), body: v.number(), recharging: Condition }),
  v.object({ type: v.literal("nausea") }),
  v.object({ type: v.literal("surprise") }),
]);
export type Affliction = v.InferOutput<typeof Affliction>;

type Duration = Pick<Condition, "rounds" | "seconds">;

/** One affliction of one victim. `id` names its damage, and is the key of its consequences. */
interface Suffering {
  id: string;
  victim: Victim;
  affliction: Affliction;
}

const NAUSEA_TEST = { ...traitTest(["body", "willpower"]), label: phrase("SR6.Status.nauseated") };
const NAUSEA_THRESHOLD = 2;
const ALL_ACTIONS = { major: 1, minor: 6 };

/** How long until a dose takes effect, or null for at once. Under a minute counts only in a fight, in whole rounds. */
function delayOf({ substance: { speed }, stage, willing }: Dose, { round }: Declaration): Duration | null {
  if (stage !== "exposure" || (willing && speed === 0)) return null;
  if (speed >= 60) return { seconds: speed };
  return round ? { rounds: Math.ceil(speed / SECONDS_A_ROUND) + 1 } : null;
}

/** The id suffix that marks a dose which the victim's seals have kept out. */
const SEALED = "-sealed";

/** Whether the victim is sealed against every vector of a dose. A mask that is put on after the exposure comes too late. */
function isSealed({ substance: { vectors = [] }, stage, willing }: Dose, { seals }: Victim): boolean {
  return stage === "exposure" && !willing && vectors.length > 0 && vectors.every((way) => seals?.includes(way));
}

/** Notes whose seals have kept a dose out, and whose nerve has held or broken. */
export function victimNotes(declaration: Declaration, outcome: Outcome, injuries: ResistedDamage[]): Text[] {
  const sealed = injuries
    .filter(({ id }) => id.endsWith(SEALED))
    .map(({ party }) => phrase("SR6.Note.sealed", { name: victimsOf(declaration).get(party)?.name ?? "" }));
  return [...sealed, ...nerveNotes(declaration, outcome, injuries)];
}

export function afflictionDamage({ id, victim, affliction }: Suffering, declaration: Declaration): IncomingDamage[] {
  const base = { id, party: victim.id };
  switch (affliction.type) {
    case "ongoing": {
      const { level = 1, track = "physical" } = affliction.condition;
      const label = conditionLabel(affliction.condition);
      const damage = resistibleDamage(id, victim.id, sum([{ label, value: level }]), track);
      return [{ ...damage, blow: false, resistance: damage.resistance && { ...damage.resistance, label } }];
    }
    case "rundown": {
      const { stun, body, recharging } = affliction;
      const label = conditionLabel({ status: "crashing", cause: recharging.cause });
      const resistance = { ...barePool(body), label, extra: [{ label: attributeLabel("body"), value: body }] };
      return stun > 0 ? [{ ...base, track: "stun", value: sum([{ label, value: stun }]), resistance }] : [];
    }
    case "nausea":
      return [requiredTest(id, victim.id, NAUSEA_TEST, NAUSEA_THRESHOLD)];
    case "surprise":
      return [requiredTest(id, victim.id, ATTRIBUTE_TESTS.surprise, SURPRISE_THRESHOLD)];
    case "drain":
      return drainThreats({ ...affliction, party: victim.id }, affliction.parts, { id });
    case "status":
      return [];
    case "dose": {
      const { substance, power, willing, stage } = affliction;
      if (isSealed(affliction, victim))
        return [{ ...base, id: id + SEALED, track: null, value: sum([]), resistance: null }];
      const filters = stage === "crash" || willing ? [] : (victim.filters ?? []);
      const strength = { label: substance.name, value: stage === "crash" ? substance.crash.stun : power };
      const filtered = filters.map((part) => ({ ...part, label: confidential(victim, part.label) }));
      const value = sum([strength, ...filtered], { min: 0 });
      if (stage === "crash") return [{ ...base, track: "stun", value, resistance: null }];
      const resistance = willing ? null : ATTRIBUTE_TESTS.toxinResistance;
      return delayOf(affliction, declaration) ? [] : [{ ...base, track: substance.damage, value, resistance }];
    }
  }
}

export function addListedStatuses(key: string, victim: Victim, list: StatusList, lasting?: Duration): Consequence[] {
  return list.map(({ id, level }) =>
    inflictStatus(`${key}-${id}`, victim, { status: id, level: level || undefined, ...lasting }),
  );
}

/** The seconds that are left of a dose's stage. */
function secondsLeftInStage({ substance, roll, stage, late = 0 }: Dose, body: number): number {
  return substanceDuration(substance, body, roll) * (stage === "crash" ? substance.crash.length : 1) - late;
}

/** Whether an affliction is a drug crash that has already ended and does no Stun damage. */
export function isCrashOver(one: Affliction, body: number): boolean {
  if (one.type !== "dose" || one.stage !== "crash") return false;
  return !one.substance.crash.stun && !!one.late && secondsLeftInStage(one, body) <= 0;
}

function doseConsequences(key: string, victim: Victim, dose: Dose, card: Declaration, boxes = 0): Consequence[] {
  const { name: cause, crash, modifiers, statuses: own } = dose.substance;
  if (isSealed(dose, victim)) return [];
  const delay = delayOf(dose, card);
  if (delay)
    return [addStatus(key, victim, { status: "exposed", cause, ...delay, sequel: { ...dose, stage: "onset" } })];

  const seconds = secondsLeftInStage(dose, victim.body);
  if (dose.stage === "crash") {
    if (dose.late && seconds <= 0) return [];
    const low = { status: "crashing", cause, modifiers: crash.modifiers, seconds };
    return [
      ...(crash.modifiers.length > 0 ? [addStatus(key, victim, low)] : []),
      ...addListedStatuses(key, victim, crash.statuses, { seconds }),
    ];
  }
  if (!boxes) return [];
  if (dose.late && seconds <= 0) {
    // World time has also jumped past the end of the dose, so this card applies the crash too.
    return [
      ...(crash.stun > 0 ? [inflictBoxes(`${key}-crash`, victim, "stun", crash.stun)] : []),
      ...doseConsequences(key, victim, { ...dose, stage: "crash", late: -seconds }, card),
    ];
  }
  const crashes = crash.stun + crash.statuses.length + crash.modifiers.length > 0;
  const sequel = crashes ? { ...dose, stage: "crash" } : undefined;
  const high = { status: "dosed", cause, modifiers, seconds, sequel };
  return [
    ...(dose.substance.drug || modifiers.length > 0 ? [addStatus(key, victim, high)] : []),
    ...addListedStatuses(key, victim, own, { seconds }),
  ];
}

/** An affliction's consequences other than its damage. `injury` is undefined until the resistance roll has been made. */
export function afflictionConsequences(one: Suffering, card: Declaration, injury?: ResistedDamage): Consequence[] {
  const { id: key, victim, affliction } = one;
  if (affliction.type === "dose")
    return doseConsequences(key, victim, withDurationRoll(affliction, card), card, injury?.boxes);
  if (affliction.type === "status") return [addStatus(key, victim, affliction.condition)];
  if (affliction.type === "rundown")
    return affliction.recharging.seconds ? [addStatus(key, victim, affliction.recharging)] : [];
  if (!injury) return [];
  const failed = injury.boxes > 0;
  if (affliction.type === "surprise") return failed ? [addStatus(key, victim, { status: "surprised", rounds: 1 })] : [];
  if (affliction.type !== "nausea") return [];
  const label = phrase(failed ? "SR6.Consequence.noActions" : "SR6.Consequence.minorLost", { name: victim.name });
  const lost = spendActions(key, victim.uuid, card.round, failed ? ALL_ACTIONS : { minor: 1 });
  return lost.map((cost) => ({ ...cost, label }));
}

/** The facts are the afflictions of each target, in the targets' order. */
function afflictionsOf(declaration: DeclarationWith<Affliction[][]>): Suffering[] {
  return declaration.facts.flatMap((own, index) => {
    const victim = victimsOf(declaration).get(declaration.targets[index]?.id ?? "");
    return victim ? own.map((affliction, place) => ({ id: `${victim.id}-${place}`, victim, affliction })) : [];
  });
}

/** Gives a dose the card's drawn die for its duration, unless it already has one. */
export function withDurationRoll(dose: Dose, { drawn }: Declaration): Dose {
  return dose.roll === 0 ? { ...dose, roll: drawn?.at(-1) ?? 1 } : dose;
}

const afflictResolver = registerResolver("afflict", v.array(v.array(Affliction)), {
  threats: (declaration) => afflictionsOf(declaration).flatMap((one) => afflictionDamage(one, declaration)),
  aftermath: nerveTest,
  notes: victimNotes,
  consequences(declaration, _outcome, injuries) {
    const byId = indexById(injuries);
    return afflictionsOf(declaration).flatMap((one) => afflictionConsequences(one, declaration, byId.get(one.id)));
  },
});

/** The action that applies `afflictions` to targets, by their UUIDs. The GM's client or the sufferer's declares it. */
export function afflictAction(label: Text, afflictions: ReadonlyMap<string, Affliction[]>): Action {
  return {
    ...tableActionNamed("afflict", label),
    id: "combat.afflict",
    whileHelpless: true,
    plan: ({ targets, house }) => ({
      resolver: afflictResolver(targets.map(({ uuid }) => afflictions.get(uuid ?? "") ?? [])),
      targets: targets.map((target) => asVictim(target, house)),
    }),
  };
}

export function doseOf(giver: { name: Text }, given: Substance, power = given.power, willing = false): Dose {
  const substance = { ...given, name: veiled(giver, given.name) };
  return { type: "dose", substance, power, willing, roll: 0, stage: "exposure" };
}

/** Takes a drug, or gives a dose to the targets. Each dose past the first adds 1 to its Power. */
export function doseAction(stock: Stock, substance: Substance): Action {
  return defineAction({
    ...itemActionBase(stock, "item", EMBODIED),
    to: EMBODIED,
    options: {
      level: numberOption("SR6.Option.doses", "rating", PROMINENT),
      forced: substance.drug ? checkboxOption("SR6.Dialog.forced") : undefined,
    },
    cost: "major",
    aimed: !substance.drug,
    draws: Number(substance.duration.dice > 0),
    plan({ actor, targets, house, options: { level, forced } }) {
      const doses = level || 1;
      const takers = targets.length > 0 ? targets : [{ ...actor, id: "target0" }];
      const dose = doseOf(actor, substance, substance.power + doses - 1, substance.drug && !forced);
      return {
        resolver: afflictResolver(takers.map(() => [dose])),
        targets: takers.map((taker) => asVictim(taker, house)),
        ...spendStock(stock, doses * takers.length),
      };
    },
  });
}
