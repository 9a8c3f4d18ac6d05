import * as v from "valibot";
import type { Character } from "../character/character";
import { TRACKS, type Boxes, type Track } from "../character/monitors";
import { skillTest, traitTest, type Test } from "../character/test";
import { partyOf, type Action, type Circumstances, type Kind, type Participant, type Plan } from "../exchange/action";
import type { Consequence } from "../exchange/consequence";
import { partIf } from "../parts";
import { phrase, Refusal } from "../text";

const Facts = v.object({
  damage: v.object({ physical: v.number(), stun: v.number() }),
  overflow: v.number(),
  /** The monitors that it heals, in order, after any overflow. */
  tracks: v.array(v.picklist(TRACKS)),
  /** The hits that one Physical box takes. */
  physicalCost: v.number(),
  freeHits: v.number(),
  /** It works once on a set of injuries. */
  once: v.optional(v.picklist(["firstAid", "medkit"])),
});
type Facts = v.InferOutput<typeof Facts>;

const FULL_ESSENCE = 6;
const HEALING_BASE = 5;

export function boxesHealed({ damage, overflow, tracks, physicalCost }: Facts, hits: number): Boxes {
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

export const healing: Kind = {
  wording: { won: "SR6.Verdict.treats", lost: "SR6.Verdict.failsToTreat" },
  consequences({ facts, targets: [patient], test, drawn = [] }, { netHits, success }) {
    if (!v.is(Facts, facts) || !patient) return [];
    const { uuid, name } = patient;
    const hits = test ? netHits : (drawn[0] ?? 0);
    const healed = boxesHealed(facts, success === false ? 0 : hits + facts.freeHits);
    const boxes = TRACKS.filter((track) => healed[track] > 0).map((track): Consequence => ({
      key: `heal-${track}`,
      uuid,
      change: { type: "heal", track, amount: healed[track] },
      label: phrase(`SR6.Consequence.${track}Healed`, { name, count: healed[track] }),
    }));
    return facts.once
      ? [...boxes, { key: "treated", uuid, change: { type: "set", path: `treated.${facts.once}`, value: true } }]
      : boxes;
  },
  notes: ({ facts }) => (v.is(Facts, facts) && facts.once ? [phrase(`SR6.Note.${facts.once}`)] : []),
};

function patientIn({ actor, targets }: Circumstances): Participant & { character: Character } {
  const { character, ...patient } = targets[0] ?? { ...actor, id: "target0" };
  if (!character || targets.length > 1) throw new Refusal(phrase("SR6.Invalid.oneTarget"));
  return { ...patient, character };
}

function treating(patient: Participant & { character: Character }, facts: Partial<Facts>): Plan {
  const { physical, stun } = patient.character.monitors;
  const damage = { physical: physical.damage, stun: stun.damage };
  const { name, treated } = patient;
  const all: Facts = {
    damage,
    overflow: Math.max(0, damage.physical - physical.max),
    tracks: [],
    physicalCost: 1,
    freeHits: 0,
    ...facts,
  };
  return {
    kind: "healing",
    facts: all,
    targets: [partyOf(patient)],
    refusals: [
      ...(all.overflow > 0 || all.tracks.some((track) => all.damage[track] > 0)
        ? []
        : [phrase("SR6.Refusal.unharmed", { name })]),
      ...(all.once && treated?.[all.once] ? [phrase("SR6.Refusal.treated", { name })] : []),
    ],
  };
}

function treatment(once: "firstAid" | "medkit"): Action {
  const biotech: Test = { ...skillTest("biotech"), specialization: "firstAid" };
  return {
    id: `heal.${once}`,
    label: phrase(`SR6.Combat.${once}`),
    group: "heal",
    test: biotech,
    terms: ["track", once === "medkit" ? "level" : "noKit"],
    cost: "major",
    aimed: true,
    plan(circumstances) {
      const { actor, options } = circumstances;
      const { track = "physical", level = 0, noKit } = options;
      const patient = patientIn(circumstances);
      const essence = patient.character.essence.total;
      const threshold = Math.max(0, HEALING_BASE - Math.ceil(essence));
      const kit = phrase("SR6.Combat.medkit");
      const test =
        level > (actor.character?.skills.biotech.value ?? 0)
          ? { ...traitTest(["logic"]), label: kit, extra: partIf(kit, level) }
          : { ...biotech, extra: partIf(phrase("SR6.Dialog.noKit"), noKit ? -2 : 0) };
      const tracks = track === "stun" ? TRACKS.toReversed() : [...TRACKS];
      return {
        ...treating(patient, {
          once,
          tracks,
          physicalCost: once === "firstAid" ? 2 : 1,
          freeHits: Number(essence >= FULL_ESSENCE),
        }),
        ...(noKit && { actor: { ...partyOf(actor), edgeRoom: 0, edgeBarred: phrase("SR6.Dialog.noKit") } }),
        test,
        threshold,
        details: [phrase("SR6.Detail.threshold", { threshold })],
      };
    },
  };
}

/** Wounds hinder rest only while there is overflow. */
function rest(track: Track): Action {
  const label = phrase(`SR6.Combat.${track}Rest`);
  const test: Test = {
    label,
    attributes: ["body", track === "stun" ? "willpower" : "body"],
    tags: ["test.rest"],
    kind: "resistance",
  };
  return {
    id: `heal.${track}Rest`,
    label,
    group: "heal",
    test,
    terms: ["care"],
    whileHelpless: true,
    plan(circumstances) {
      const patient = patientIn({ ...circumstances, targets: [] });
      const { monitors, woundModifier } = patient.character;
      const wounds = monitors.physical.damage > monitors.physical.max ? woundModifier.total : 0;
      const extra = [
        ...partIf(phrase("SR6.Dialog.care"), circumstances.options.care ? 2 : 0),
        ...partIf(phrase("SR6.Part.wounds"), wounds),
      ];
      return { ...treating(patient, { tracks: [track] }), test: { ...test, extra } };
    },
  };
}

const traumaPatch: Action = {
  id: "heal.traumaPatch",
  label: phrase("SR6.Combat.traumaPatch"),
  group: "heal",
  test: null,
  terms: [],
  cost: "major",
  aimed: true,
  draws: 1,
  plan(circumstances) {
    const patient = patientIn(circumstances);
    const { damage, max } = patient.character.monitors.physical;
    return treating(patient, {
      tracks: ["physical"],
      damage: { physical: Math.max(0, damage - max), stun: 0 },
      freeHits: 1,
    });
  },
};

export const HEALING_ACTIONS = [
  treatment("firstAid"),
  treatment("medkit"),
  traumaPatch,
  rest("stun"),
  rest("physical"),
];
