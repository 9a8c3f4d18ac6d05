import * as v from "valibot";
import { possessesAttribute, type Character } from "../character/character";
import { ABLE_TO_ACT, BEINGS, EMBODIED, MAGIC_BEARERS, NATURES, possibleNatures } from "../character/nature";
import { SKILLS, type Skill } from "../character/skills";
import {
  ATTRIBUTE_TESTS,
  barePool,
  skillTest,
  talentAllowsSkill,
  TRAITS,
  traitTest,
  type Test,
} from "../character/test";
import { partIf } from "../core/breakdown";
import { timeTaken, type Interval } from "../core/clock";
import { phrase, refusal, type Text } from "../core/text";
import type { Target } from "../exchange/declaration";
import { withExtra } from "../exchange/ruleset";
import { registerResolver } from "../registry";
import { isOneOf, keysOf, recordOf } from "../util/lists";
import { defineAction, participantRefOf, requireCharacter, type Action, type ActionContext, type Plan } from "./action";
import { numberOption, PROMINENT } from "./options";
import { sharedOptions, type Options } from "./roll-options";

const TEST_OPTIONS = sharedOptions("threshold", "opposedBy", "against", "interval", "retries");
const RETRY_PENALTY = -2;
export const SURPRISE_THRESHOLD = 3;

export const LANGUAGE_LEVELS = ["basic", "specialist", "expert", "native"] as const;
export type LanguageLevel = (typeof LANGUAGE_LEVELS)[number];
const LANGUAGE_DICE = { basic: 0, specialist: 2, expert: 3 };

/** The bare opposing pool that the `against` option asks for, if any, as a target with no actor. */
export function bareOpponent({ against }: Options): Target[] {
  if (against === undefined) return [];
  const name = phrase("SR6.Party.opposition");
  return [{ id: "opposition", uuid: null, name, owners: [], edgeRoom: 0, opposition: barePool(against) }];
}

const NOTICED = ["obvious", "missable", "tuckedAway", "hidden"];

export function describeThreshold({ skill }: Test, threshold: number | null): Text[] {
  if (threshold === null) return [];
  const noticed = skill === "perception" && NOTICED[threshold - 1];
  return [phrase("SR6.Detail.threshold", { threshold }), ...(noticed ? [phrase(`SR6.Noticed.${noticed}`)] : [])];
}

interface TestDefaults {
  threshold?: number;
  opposition?: Test;
}

/** Plans a simple, opposed or extended test. Unless another opposing test is given, the targets roll the same test. */
export function planTest(test: Test, { targets, options, fight }: ActionContext, usual: TestDefaults = {}): Plan {
  const { interval, opposedBy = [], retries = 0, threshold = usual.threshold ?? null } = options;
  const opposition = opposedBy.length > 0 ? traitTest(opposedBy) : (usual.opposition ?? test);
  const rivals = targets.map((target) => ({ ...participantRefOf(target), opposition, contest: true }));
  const opponents = [...rivals, ...bareOpponent(options)];
  if (interval && (!threshold || opponents.length > 0)) throw refusal("SR6.Invalid.extended");
  if (opposedBy.length > 0 && targets.length === 0) throw refusal("SR6.Invalid.noTarget");

  const retry = partIf(phrase("SR6.Part.retry", { count: retries }), fight ? 0 : RETRY_PENALTY * retries);
  const details = describeThreshold(test, threshold);
  if (interval) details.push(describeInterval(interval));
  if (retries > 0) details.push(phrase("SR6.Detail.attempt", { number: retries + 1 }));
  return { test: withExtra(test, retry), threshold, targets: opponents, details };
}

/** The skills that need no body, each with the bodiless natures that can use it. Any being with a body can try any skill. */
const BODILESS: Partial<Record<Skill, Action["by"]>> = {
  ...recordOf(["astral", "conjuring", "influence", "sorcery"], () => ["astral"]),
  ...recordOf(["electronics", "engineering", "tasking"], () => ["matrix"]),
  ...recordOf(["perception", "stealth"], () => ["astral", "machine"]),
  con: ["astral", "matrix"],
  cracking: ["machine", "matrix"],
  piloting: ["machine"],
};

function naturesAbleTo({ skill }: Test): Action["by"] {
  return skill ? [...EMBODIED, ...(BODILESS[skill] ?? [])] : ABLE_TO_ACT;
}

/** The targeting fields of an action whose targets oppose it with this test, unless the user chooses another. */
export function opposedWith(usual: Test): Pick<Action, "to" | "toWith" | "testsTargets"> {
  return {
    to: naturesAbleTo(usual),
    toWith: ({ opposedBy }) => (opposedBy?.length ? naturesAbleTo(traitTest(opposedBy)) : undefined),
    testsTargets: true,
  };
}

export function testAction(id: string, group: string, test: Test, usual?: TestDefaults): Action {
  return {
    id,
    group,
    by: naturesAbleTo(test),
    ...opposedWith(usual?.opposition ?? test),
    label: test.label,
    test,
    options: TEST_OPTIONS,
    cost: group === "skill" && test.skill !== "perception" ? "major" : undefined,
    whileHelpless: test.kind === "resistance",
    plan: (context) => planTest(test, context, usual),
  };
}

const ATTRIBUTE_TEST_DEFAULTS: Partial<Record<keyof typeof ATTRIBUTE_TESTS, TestDefaults>> = {
  surprise: { threshold: SURPRISE_THRESHOLD },
  judgeIntentions: { opposition: traitTest(["willpower", "charisma"]) },
};

const ATTRIBUTE_TEST_NATURES: Record<keyof typeof ATTRIBUTE_TESTS, Action["by"]> = {
  ...recordOf(["composure", "judgeIntentions", "memory"], () => BEINGS),
  ...recordOf(["liftCarry", "toxinResistance"], () => EMBODIED),
  defense: [...BEINGS, "machine"],
  surprise: ABLE_TO_ACT,
  damageResistance: MAGIC_BEARERS,
};

function attributeAction(id: keyof typeof ATTRIBUTE_TESTS): Action {
  const tested = testAction(`test.${id}`, "test", ATTRIBUTE_TESTS[id], ATTRIBUTE_TEST_DEFAULTS[id]);
  const action = { ...tested, by: ATTRIBUTE_TEST_NATURES[id], to: ATTRIBUTE_TEST_NATURES[id] };
  if (id !== "liftCarry") return { ...action, aimed: id === "judgeIntentions" };
  const strengthOf = (context: ActionContext): number => requireCharacter(context).attributes.strength.value;
  return { ...action, plan: (context) => ({ ...action.plan(context), resolver: liftResolver(strengthOf(context)) }) };
}

const liftResolver = registerResolver("lift", v.number(), {
  notes: ({ facts: strength }, { hits }) => [
    phrase("SR6.Note.lift", { lifted: 10 * (strength + hits) ** 2, usual: 10 * strength ** 2 }),
  ],
});

export const SKILL_ACTIONS = SKILLS.map((skill) => testAction(`skill.${skill}`, "skill", skillTest(skill)));
export const ATTRIBUTE_ACTIONS = keysOf(ATTRIBUTE_TESTS).map(attributeAction);

/** A skill or an attribute test by its id, or any traits as `test.body+willpower`. */
export function testNamed(id: string): Action | undefined {
  const traits = id.startsWith("test.") ? id.slice("test.".length).split("+") : [];
  const known = traits.filter((trait) => isOneOf(TRAITS, trait));
  const isSound = [1, 2].includes(traits.length) && known.length === traits.length;
  const listed = [...SKILL_ACTIONS, ...ATTRIBUTE_ACTIONS].find((action) => action.id === id);
  return listed ?? (isSound ? testAction(id, "test", traitTest(known)) : undefined);
}

/** The action for a custom roll that a GM has given an item. If the roll is opposed, it is aimed at the user's targets. */
export function customRollAction(id: string, name: string, test: Test, usual: TestDefaults): Action {
  const aimed = usual.opposition !== undefined;
  return { ...testAction(id, "item", test, usual), by: ABLE_TO_ACT, label: name, aimed };
}

/** Whether a character's sheet should offer this action at all. */
export function isActionOffered(character: Character, { id, group, test, isFor, by }: Action): boolean {
  if (!possibleNatures(character).some((nature) => by.includes(nature))) return false;
  if (character.machine) return id.startsWith("item.") || (group === "driving" && (isFor?.(character) ?? true));
  if (isFor || !test) return isFor?.(character) ?? true;
  if (test.skill && !talentAllowsSkill(character, test.skill)) return false;
  return test.attributes.every((id) => possessesAttribute(character, id));
}

export const POOL_ACTION = defineAction({
  ...testAction("test.pool", "pool", barePool(0)),
  by: NATURES,
  options: { pool: numberOption("SR6.Dialog.pool", "pool", PROMINENT), ...TEST_OPTIONS },
  whileHelpless: true,
  plan: (context) => planTest(barePool(context.options.pool ?? 0), context),
});

/** Recalling a knowledge skill, or following a language, is a Memory test. A native language needs none. */
export function recallAction(id: string, name: string, level?: LanguageLevel): Action | null {
  if (level === "native") return null;
  const { memory } = ATTRIBUTE_TESTS;
  const extra = level ? partIf(phrase(`SR6.Level.${level}`), LANGUAGE_DICE[level]) : [];
  return { ...testAction(id, "knowledge", { ...memory, extra, tags: [...memory.tags, id] }), label: name };
}

export function describeInterval(interval: Interval): Text {
  return phrase("SR6.Detail.interval", { time: timeTaken(interval) });
}

/** A repair is an extended test, with one roll an hour. `tools` is the language key of what it needs. */
export function planRepair(name: Text, threshold: number, tools: string): Plan {
  const details = [name, phrase("SR6.Detail.threshold", { threshold }), describeInterval("hour"), phrase(tools)];
  return { threshold, interval: "hour", details };
}
