// Finding things in the Matrix, and not being found.

import * as v from "valibot";
import { participantRefOf } from "../../actions/action";
import { consequenceEffects, mergeEffects, noteEffects, type ActionEffects } from "../../actions/action-effects";
import { requiredTest } from "../../actions/table-actions";
import { describeInterval } from "../../actions/test-actions";
import { meetsAccessLevel } from "../../character/matrix-access";
import { MATRIX_ATTRIBUTES, matrixLabel } from "../../character/persona";
import { Test } from "../../character/test";
import { timeTaken } from "../../core/clock";
import { captioned, confidential, phrase, refusalsFor, type Text } from "../../core/text";
import type { Declaration, Target } from "../../exchange/declaration";
import type { Outcome, Verdict } from "../../exchange/report";
import { verdictsOf } from "../../exchange/verdicts";
import { hitsVerdict } from "../../magic/magic-action";
import { informationLabel } from "../../social/legwork";
import { changeAccess, setMatrixValue } from "../changes";
import { canUseMatrixEdge, defenderOf, matrixDefenseTest } from "../defense";
import { defineMatrixAction, NOTE, type MatrixContext, type MatrixResult, type TargetResult } from "../matrix-action";
import { requireMatrixParticipant } from "../network";
import type { PersonaOnCard } from "../persona-snapshot";
import { COMPUTER, DEVICE_DEFENSE, ELECTRONIC_WARFARE, HACKING, SEARCHING, WILLPOWER_SLEAZE } from "../pools";
import { accessTo, iconsInReach, linkTo } from "../visibility";

/** The hits for the highest row of the legwork table. */
const MOST_SEARCH_HITS = 10;

/** A hidden target rolls a check of its own and is no opponent, so that nothing offered to the searcher gives it away. */
const HiddenTargetFacts = v.object({ called: v.string(), test: Test, phantom: v.number(), intrudes: v.boolean() });

export function hiddenTargetsOf({ hiddenTargets, hacker }: MatrixContext): Target[] {
  const { master } = hacker.network();
  return (hiddenTargets?.() ?? []).map(requireMatrixParticipant).map((one) => {
    const facts: v.InferOutput<typeof HiddenTargetFacts> = {
      called: one.network().name,
      test: { ...matrixDefenseTest(defenderOf(one), WILLPOWER_SLEAZE), reactions: undefined },
      phantom: one.character.modifiers.total("phantom"),
      intrudes: master?.network?.().intruders.includes(one.uuid) === true,
    };
    return { ...participantRefOf(one), facts };
  });
}

/** Records that the hacker has found an icon. IC that finds an intruder alerts its host. */
export function findIcon(hacker: PersonaOnCard, uuid: string | null, icon: Text, alerts: boolean): ActionEffects {
  const label = phrase("SR6.Matrix.finds", { name: hacker.name, icon });
  const found = changeAccess("found", hacker.keeper, uuid ?? "", { sight: "found" }, label);
  return consequenceEffects(found, alerts ? setMatrixValue(hacker.keeper, "alerted", true) : []);
}

/** Rolls for each hidden target to stay hidden. The searcher wins ties. */
export function spotHiddenTargets({ declaration, outcome: { hits }, injuryFrom, hacker }: MatrixResult): ActionEffects {
  const effects = declaration.targets.map(({ id, uuid, facts }) => {
    if (!v.is(HiddenTargetFacts, facts) || hits < facts.phantom) return undefined;
    const evasion = requiredTest(`lurk-${id}`, id, facts.test, hits + 1);
    const isFound = facts.phantom > 0 || Boolean(injuryFrom(evasion.id)?.boxes);
    const found = isFound && findIcon(hacker, uuid, facts.called, facts.intrudes && hacker.kind === "ic");
    return mergeEffects(facts.phantom === 0 && { threats: [evasion] }, found);
  });
  return mergeEffects(...effects);
}

/** The ids of the silent icons that this search can find, with those found before. One added later needs another search. */
function hiddenIconIds({ hacker, target, icon }: MatrixContext): string[] | undefined {
  if (!target || icon) return undefined;
  const ids = iconsInReach(hacker, target).flatMap(({ id, silent }) => (silent ? [id] : []));
  return ids.length > 0 ? [...new Set([...(linkTo(hacker, target).found ?? []), ...ids])] : undefined;
}

function revealIconDetails(result: TargetResult<object, string[] | undefined>): ActionEffects {
  const { hacker, victim, netHits, data } = result;
  const { icon, deviceRating, attributes, running } = victim;
  const name = icon?.name ?? victim.name;
  const told = (what: Text): Text => confidential(hacker, captioned(name, what));
  const figure = (label: Text, value: number): Text => told(phrase("SR6.Matrix.figure", { label, value }));
  const isFile = icon?.kind === "file";
  const protections = (["bomb", "encryption"] as const).flatMap((id) =>
    icon?.[id] ? [figure(phrase(`SR6.Matrix.${id}`), icon[id])] : [],
  );
  const ratings = MATRIX_ATTRIBUTES.map((id) => figure(matrixLabel(id), attributes[id]));
  const details = icon ? protections : [...ratings, ...running.map((program) => told(program.name))];
  const searched = netHits > 0 && !icon && { searched: true, ...(data && { found: data }) };
  return mergeEffects(
    consequenceEffects(changeAccess("found", hacker.keeper, victim.uuid ?? "", { sight: "found", ...searched })),
    netHits > 0 && !isFile && noteEffects(figure(phrase("SR6.Persona.deviceRating"), icon?.rating ?? deviceRating)),
    netHits > (isFile ? 0 : 1) && noteEffects(...details),
    netHits > 2 && noteEffects(phrase("SR6.Matrix.seesMore")),
  );
}

/** With no target, Matrix Perception searches for anything that is running silent. */
const matrixPerception = defineMatrixAction("matrixPerception", {
  test: SEARCHING,
  ...WILLPOWER_SLEAZE,
  aims: ["network", "device", "file"],
  audience: "quiet",
  data: v.optional(v.array(v.string())),
  plan: (context) => ({
    cost: context.hacker.character.persona.hacks || canUseMatrixEdge(context.hacker) ? "minor" : "major",
    others: context.target ? [] : hiddenTargetsOf(context),
    data: hiddenIconIds(context),
  }),
  onWin: revealIconDetails,
  after: spotHiddenTargets,
  verdicts: hiddenSearchVerdicts,
});

/** The verdict of a search for silent icons shows only the hits, so that it does not reveal whether there were any. */
export function hiddenSearchVerdicts(declaration: Declaration, outcome: Outcome): Verdict[] {
  if (declaration.targets.some(({ opposition }) => opposition)) return verdictsOf(declaration, null, outcome, {});
  return hitsVerdict(declaration, outcome);
}

const matrixSearch = defineMatrixAction("matrixSearch", {
  test: SEARCHING,
  cost: undefined,
  threshold: MOST_SEARCH_HITS,
  options: NOTE,
  verdicts: matrixSearchVerdicts,
  plan({ options: { note, threshold } }) {
    const goal = threshold === undefined ? [] : [phrase("SR6.Detail.threshold", { threshold })];
    return { interval: "tenMinutes", details: [...(note ? [note] : []), ...goal, describeInterval("tenMinutes")] };
  },
});

/** With no threshold, a search goes on as long as the searcher likes, and the verdict shows what the hits so far reveal. */
function matrixSearchVerdicts(declaration: Declaration, outcome: Outcome): Verdict[] {
  const { threshold } = declaration.options;
  if (threshold !== undefined) return verdictsOf(declaration, threshold, outcome, {});
  const { hits, attempts } = outcome;
  const data = { count: hits, time: timeTaken("tenMinutes", attempts), level: informationLabel(hits) };
  return [{ tone: hits > 0 ? "success" : "neutral", label: phrase("SR6.Matrix.searched", data) }];
}

export function hideFromTarget({ hacker, victim }: TargetResult): ActionEffects {
  const label = phrase("SR6.Matrix.loses", { name: victim.name, icon: hacker.name });
  return consequenceEffects(changeAccess("lost", victim.keeper, hacker.uuid ?? "", { sight: "lost" }, label));
}

const hide = defineMatrixAction("hide", {
  test: { ...ELECTRONIC_WARFARE, attributes: ["intuition"] },
  illegal: true,
  against: ["intuition", "dataProcessing"],
  unattended: ["dataProcessing", "sleaze"],
  aims: ["network"],
  plan({ hacker, target }) {
    const insider = target && meetsAccessLevel(accessTo(target, hacker), "user");
    return { refusals: refusalsFor({ insider }, { name: target?.name ?? "" }) };
  },
  onWin: hideFromTarget,
});

/** An effect that only adds a note to the card. The GM describes what the action finds out or does. */
export function noteOnlyEffect(key: string): (result: TargetResult) => ActionEffects {
  return ({ hacker, victim }) =>
    noteEffects(phrase(key, { name: hacker.name, icon: victim.icon?.name ?? victim.name }));
}

const snoop = defineMatrixAction("snoop", {
  test: ELECTRONIC_WARFARE,
  illegal: true,
  against: ["logic", "firewall"],
  unattended: ["dataProcessing", "firewall"],
  access: "admin",
  aims: ["network", "device"],
  onWin: noteOnlyEffect("SR6.Matrix.snoops"),
});

const traceIcon = defineMatrixAction("traceIcon", {
  test: SEARCHING,
  illegal: true,
  ...WILLPOWER_SLEAZE,
  unattended: ["firewall", "sleaze"],
  access: "admin",
  aims: ["network", "device"],
  plan: ({ target }) => ({ refusals: refusalsFor({ placeless: target?.character.persona.kind === "ic" }) }),
  onWin: noteOnlyEffect("SR6.Matrix.traces"),
});

const eraseSignature = defineMatrixAction("eraseMatrixSignature", {
  test: COMPUTER,
  illegal: true,
  isFor: ({ attributes }) => attributes.resonance.value > 0,
  ...DEVICE_DEFENSE,
  access: "user",
  aims: ["network", "device", "file"],
  plan: ({ hacker }) => ({
    refusals: refusalsFor({ noResonance: hacker.character.attributes.resonance.value < 1 }, { name: hacker.name }),
  }),
  onWin: noteOnlyEffect("SR6.Matrix.erases"),
});

const checkOS = defineMatrixAction("checkOS", {
  test: HACKING,
  illegal: true,
  threshold: 4,
  audience: "quiet",
  after: ({ won, hacker, drawn }) =>
    won ? noteEffects(phrase("SR6.Matrix.overwatchIs", { name: hacker.name, total: hacker.overwatch + drawn })) : {},
});

export const PERCEPTION_ACTIONS = [matrixPerception, hide, snoop, traceIcon, eraseSignature, matrixSearch, checkOS];
