import * as v from "valibot";
import {
  defineAction,
  participantRefOf,
  type Action,
  type ActionContext,
  type Participant,
  type Plan,
} from "../../actions/action";
import { actionBase, mergePlans } from "../../actions/action-base";
import { checkboxOption, numberOption, oneOfOption, PROMINENT } from "../../actions/options";
import { healBoxes, registerSettablePaths } from "../../changes/consequence";
import { overflowDamage, type Character } from "../../character/character";
import { FULL_ESSENCE, type Essence } from "../../character/essence";
import { TRACKS, TREATMENTS, type Boxes, type Track } from "../../character/monitors";
import { BEINGS, EMBODIED } from "../../character/nature";
import { skillTest, traitTest, type Test } from "../../character/test";
import { partIf } from "../../core/breakdown";
import { confidential, phrase, refusal, type Text } from "../../core/text";
import type { ParticipantRef } from "../../exchange/declaration";
import { registerResolver } from "../../registry";
import { recordOf } from "../../util/lists";

const HealingFacts = v.object({
  damage: v.object({ physical: v.number(), stun: v.number() }),
  overflow: v.number(),
  /** The condition monitors to heal, in order. Overflow is healed first. */
  tracks: v.array(v.picklist(TRACKS)),
  /** The hits needed to heal one Physical box. */
  physicalCost: v.number(),
  freeHits: v.number(),
  /** The kind of treatment, if it works only once on a set of injuries. */
  once: v.optional(v.picklist(TREATMENTS)),
});
type Facts = v.InferOutput<typeof HealingFacts>;
export type Patient = Participant & { character: Character };

const HEALING_BASE = 5;

const setTreated = registerSettablePaths("treated.*");

export const MEDKIT_OPTIONS = {
  level: numberOption("SR6.Option.medkitRating", "rating", PROMINENT),
  track: oneOfOption("SR6.Dialog.track", TRACKS, "SR6.Track", PROMINENT),
};
export const CARE_OPTION = checkboxOption("SR6.Dialog.care");

function boxesHealed({ damage, overflow, tracks, physicalCost }: Facts, hits: number): Boxes {
  const healed = { physical: 0, stun: 0 };
  let left = hits;
  const heal = (track: Track, most: number): void => {
    const cost = track === "physical" ? physicalCost : 1;
    const boxes = Math.min(most - healed[track], Math.floor(left / cost));
    healed[track] += boxes;
    left -= boxes * cost;
  };
  if (tracks.includes("physical")) heal("physical", overflow);
  for (const track of tracks) heal(track, damage[track]);
  return healed;
}

const healingResolver = registerResolver("healing", HealingFacts, {
  wording: { won: "SR6.Verdict.treats", lost: "SR6.Verdict.failsToTreat" },
  consequences({ facts, targets: [patient], test, drawn = [] }, { netHits, success, atLeast = 0 }) {
    if (!patient) return [];
    const hits = test ? netHits : (drawn[0] ?? 0);
    const earned = boxesHealed(facts, success === false ? 0 : hits + facts.freeHits);
    const isShort = success && earned.physical + earned.stun < atLeast;
    const healed = isShort ? boxesHealed({ ...facts, physicalCost: 1 }, atLeast) : earned;
    const tracks = TRACKS.filter((track) => healed[track] > 0);
    const boxes = tracks.map((track) => healBoxes(`heal-${track}`, patient, track, healed[track]));
    return facts.once ? [...boxes, setTreated("treated", patient.uuid, `treated.${facts.once}`, true)] : boxes;
  },
  notes: ({ facts }) => (facts.once ? [phrase(`SR6.Note.${facts.once}`)] : []),
});

export function patientIn({ actor, targets }: ActionContext): Patient {
  const { character, ...patient } = targets[0] ?? { ...actor, id: "target0" };
  if (!character || targets.length > 1) throw refusal("SR6.Invalid.oneTarget");
  return { ...patient, character };
}

/** The threshold and free hits for treating a patient. Low Essence raises the threshold, and full Essence gives a free hit. */
export function treatmentDifficulty({ total, whole }: Essence, less = 0): { threshold: number; freeHits: number } {
  return { threshold: Math.max(0, HEALING_BASE - whole + less), freeHits: Number(total - less >= FULL_ESSENCE) };
}

/** Shows a treatment's threshold. The number is confidential, as it reveals the patient's Essence or wounds. */
export function describeTreatmentThreshold(patient: Pick<ParticipantRef, "uuid">, threshold: number): Text {
  return phrase("SR6.Detail.threshold", { threshold: confidential(patient, threshold) });
}

/** Plans the healing of a patient. A treatment that works only `once` cannot heal drain. */
export function planHealing(patient: Patient, facts: Partial<Facts>): Plan {
  const { monitors, modifiers } = patient.character;
  const { physical } = monitors;
  const damage = recordOf(TRACKS, (track) => monitors[track].damage - (facts.once ? monitors[track].drain : 0));
  const { name, treated, inscrutable } = patient;
  const all: Facts = {
    damage,
    overflow: Math.min(damage.physical, overflowDamage(patient.character)),
    tracks: [],
    physicalCost: 1,
    ...facts,
    freeHits: (facts.freeHits ?? 0) + modifiers.total("healingHits"),
  };
  const isHurt = all.overflow > 0 || all.tracks.some((track) => all.damage[track] > 0);
  const hasOnlyDrain = all.once && physical.drain + monitors.stun.drain > 0;
  const refusals: Text[] = [];
  if (!isHurt && !inscrutable)
    refusals.push(phrase(hasOnlyDrain ? "SR6.Refusal.onlyDrain" : "SR6.Refusal.unharmed", { name }));
  if (all.once && treated?.[all.once]) refusals.push(phrase("SR6.Refusal.treated", { name }));
  return { resolver: healingResolver(all), targets: [participantRefOf(patient)], refusals };
}

function treating(id: string): Omit<Action, "plan" | "options"> {
  return {
    ...actionBase(`heal.${id}`, phrase(`SR6.Combat.${id}`), "heal", EMBODIED),
    to: ["living"],
    cost: "major",
    aimed: true,
  };
}

export function treatmentAction(once: "firstAid" | "medkit"): Action {
  const biotech: Test = { ...skillTest("biotech"), specialization: "firstAid" };
  return defineAction({
    ...treating(once),
    test: biotech,
    options: {
      level: once === "medkit" ? MEDKIT_OPTIONS.level : undefined,
      track: MEDKIT_OPTIONS.track,
      noKit: once === "firstAid" ? checkboxOption("SR6.Dialog.noKit") : undefined,
    },
    plan(context) {
      const { actor, options } = context;
      const { track = "physical", level = 0, noKit } = options;
      const patient = patientIn(context);
      const { threshold, freeHits } = treatmentDifficulty(patient.character.essence);
      const kit = phrase("SR6.Combat.medkit");
      const test =
        level > (actor.character?.skills.biotech.value ?? 0)
          ? { ...traitTest(["logic"]), label: kit, extra: partIf(kit, level) }
          : { ...biotech, extra: partIf(phrase("SR6.Dialog.noKit"), noKit ? -2 : 0) };
      const tracks = track === "stun" ? TRACKS.toReversed() : [...TRACKS];
      return {
        ...planHealing(patient, { once, tracks, physicalCost: once === "firstAid" ? 2 : 1, freeHits }),
        ...(noKit && { actor: { ...participantRefOf(actor), edgeRoom: 0, edgeBarred: phrase("SR6.Dialog.noKit") } }),
        test,
        threshold,
        setBy: patient.uuid,
        details: [describeTreatmentThreshold(patient, threshold)],
      };
    },
  });
}

export function restTest(track: Track, care?: boolean): Test {
  return {
    label: phrase(`SR6.Combat.${track}Rest`),
    attributes: ["body", track === "stun" ? "willpower" : "body"],
    tags: ["test.rest"],
    kind: "resistance",
    woundsInOverflow: true,
    extra: partIf(phrase("SR6.Dialog.care"), care ? 2 : 0),
  };
}

function naturalRecoveryAction(track: Track): Action {
  const test = restTest(track);
  return defineAction({
    ...actionBase(`heal.${track}Rest`, test.label, "heal", BEINGS),
    test,
    options: { care: CARE_OPTION },
    whileHelpless: true,
    plan(context) {
      const patient = patientIn({ ...context, targets: [] });
      return { ...planHealing(patient, { tracks: [track] }), test: restTest(track, context.options.care) };
    },
  });
}

export const traumaPatch: Action = {
  ...treating("traumaPatch"),
  draws: 1,
  plan(context) {
    const patient = patientIn(context);
    const overflow = { physical: overflowDamage(patient.character), stun: 0 };
    return planHealing(patient, { tracks: ["physical"], damage: overflow, freeHits: 1 });
  },
};

/** Adds a note that no carried item is used, for a medkit or a patch that is on no sheet, such as a clinic's. */
function withoutCarriedItem(action: Action): Action {
  const details = [phrase("SR6.Detail.notCarried")];
  return { ...action, plan: (context) => mergePlans(action.plan(context), { details }) };
}

export const HEALING_ACTIONS = [
  treatmentAction("firstAid"),
  withoutCarriedItem(treatmentAction("medkit")),
  withoutCarriedItem(traumaPatch),
  naturalRecoveryAction("stun"),
  naturalRecoveryAction("physical"),
];
