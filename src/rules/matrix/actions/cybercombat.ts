// Fighting in the Matrix, and fleeing it.

import * as v from "valibot";
import { consequenceEffects, mergeEffects, type ActionEffects } from "../../actions/action-effects";
import { PROMINENT, selectOption, toOptionChoices } from "../../actions/options";
import { addStatus, type Consequence } from "../../changes/consequence";
import { basePart, halfPart } from "../../character/attributes";
import { matrixLabel } from "../../character/persona";
import { traitTest } from "../../character/test";
import { netHitsPart, type Part } from "../../core/breakdown";
import { phrase, refusalsFor } from "../../core/text";
import { selfRolledOpponent } from "../../magic/spells/opposition";
import { setCrashed } from "../changes";
import { dealMatrixDamage, lowerMatrixAttribute } from "../damage";
import { dumpshock, rebootPersona } from "../disconnect";
import { defineMatrixAction, type TargetResult } from "../matrix-action";
import { NamedItem } from "../persona-snapshot";
import { CYBERCOMBAT, ELECTRONIC_WARFARE, PROCESSING_FIREWALL } from "../pools";
import { applyFullMatrixDefense } from "../resolver";
import { alertNetwork } from "./intrusion";

const ATTACK = { test: CYBERCOMBAT, illegal: true, link: "attack", aims: ["network", "device"], harms: true } as const;

export function withNetHits({ netHits }: TargetResult, base: Part): Part[] {
  return [base, ...netHitsPart(netHits)];
}

function dealAttackDamage(result: TargetResult, base: Part): ActionEffects {
  const damage = dealMatrixDamage(result, result.victim, { parts: withNetHits(result, base), by: result.hacker });
  return mergeEffects(alertNetwork(result), damage);
}

const dataSpike = defineMatrixAction("dataSpike", {
  ...ATTACK,
  ...PROCESSING_FIREWALL,
  onWin(result) {
    return dealAttackDamage(result, halfPart({ label: matrixLabel("attack"), value: result.hacker.attributes.attack }));
  },
});

/** Tarpit lowers a persona's Data Processing. A target that is only a device has none of its own to lose. */
const tarpit = defineMatrixAction("tarpit", {
  ...ATTACK,
  ...PROCESSING_FIREWALL,
  onWin(result) {
    const { victim, netHits } = result;
    const points = victim.icon ? 0 : Math.min(victim.attributes.dataProcessing, 1 + netHits);
    const slowed = consequenceEffects(lowerMatrixAttribute(victim, "tarpitted", points));
    return mergeEffects(slowed, dealAttackDamage(result, basePart(1)));
  },
});

export function setProgramCrashed({ uuid, name }: { uuid: string; name: string }): Consequence {
  return { ...setCrashed(`crash-${uuid}`, uuid, "crashed", true), label: phrase("SR6.Matrix.crashes", { name }) };
}

const crashProgram = defineMatrixAction("crashProgram", {
  test: CYBERCOMBAT,
  illegal: true,
  against: ["dataProcessing", "deviceRating"],
  access: "admin",
  aims: ["network"],
  options: { choice: selectOption("SR6.Option.program", PROMINENT) },
  data: v.optional(NamedItem),
  choicesIn: ({ target, access }) => ({
    choice: toOptionChoices((access === "admin" && target?.character.persona.programs.running) || []),
  }),
  plan({ target, options }) {
    const running = target?.character.persona.programs.running ?? [];
    const program = running.find(({ id }) => id === options.choice) ?? running[0];
    const refusals = refusalsFor({ noProgram: !program }, { name: target?.name ?? "" });
    return { data: program && { uuid: program.uuid, name: program.name }, refusals };
  },
  onWin: ({ data }) => consequenceEffects(data ? setProgramCrashed(data) : []),
});

const fullMatrixDefense = defineMatrixAction("fullMatrixDefense", {
  local: true,
  plan: () => ({ anytime: true }),
  after: ({ hacker }) => applyFullMatrixDefense(hacker, hacker.attributes.firewall),
});

/** The user who jacks out also rolls the opposing pool of each link-lock, so the card does not wait for a GM. */
const jackOut = defineMatrixAction("jackOut", {
  test: traitTest(["electronics", "willpower"]),
  local: true,
  plan({ hacker }) {
    const { locks } = hacker.network();
    const others = locks.map(({ name, pool }, at) => ({ ...selfRolledOpponent(hacker, name, pool), id: `lock${at}` }));
    return others.length > 0 ? { others } : { test: null };
  },
  after: ({ hacker, declaration, outcome }) =>
    outcome.targets.every(({ success }) => success)
      ? mergeEffects(dumpshock(hacker), rebootPersona(hacker, declaration.round))
      : {},
});

const jamSignals = defineMatrixAction("jamSignals", {
  test: ELECTRONIC_WARFARE,
  illegal: true,
  after: ({ hacker, outcome: { hits } }) =>
    consequenceEffects(hits > 0 ? addStatus("jamming", hacker, { status: "jamming", level: hits }) : []),
});

export const CYBERCOMBAT_ACTIONS = [dataSpike, tarpit, crashProgram, fullMatrixDefense, jamSignals, jackOut];
