import { helplessness, type Character } from "../character/character";
import { obstaclesTo, reactionLabel, valueOf, type Test } from "../character/test";
import { isOneOf } from "../lists";
import { DICE_CAP } from "../house";
import { partIf } from "../parts";
import type { Consequence } from "./consequence";
import { afterSpending, using } from "./round";
import { LIMITS, MOST_TARGETS } from "../limits";
import { phrase, Refusal, type Text } from "../text";
import { partyOf, type Action, type Circumstances, type Participant, type Plan } from "./action";
import { RULES_VERSION, type Declaration } from "./declaration";
import { Choices } from "./options";
import type { Ruleset } from "./ruleset";

/** A test as these choices make it: any roll can swap its linked attribute, name a specialization, or take a reaction. */
export function chosenTest(
  test: Test,
  { attribute, specialization, reaction: id }: Choices,
  character?: Character | null,
): Test {
  const reaction = test.reactions?.find((offered) => offered.id === id);
  if (id && !reaction) throw new Refusal(phrase("SR6.Invalid.reaction", { name: id }));
  const added = (reaction?.dice ?? 0) + (reaction?.trait && character ? valueOf(character, reaction.trait) : 0);
  return {
    ...test,
    ...(attribute && { attributes: [attribute, ...test.attributes.slice(1)] }),
    ...(specialization !== undefined && { specialization }),
    ...(id && {
      extra: [...(test.extra ?? []), ...partIf(reactionLabel(id), added)],
      tags: [...test.tags, `reaction.${id}`],
    }),
  };
}

/** Running out of actions, or taking one too often, warns and never blocks. */
function spendActions(
  action: Action,
  { actor, fight }: Circumstances,
  { cost = action.cost, extraMinors = 0, anytime }: Pick<Plan, "cost" | "extraMinors" | "anytime">,
): { costs: Consequence[]; details: Text[] } {
  if (!fight || !cost) return { costs: [], details: [] };
  const used = { major: Number(cost === "major"), minor: Number(cost === "minor") + extraMinors };
  const { major, minor } = afterSpending(fight.left, used);
  const isShort = (used.major > 0 && major < 0) || (used.minor > 0 && minor < 0);
  const clash = fight.taken?.find((id) => action.notAfter?.includes(id));
  return {
    costs: using("actions", actor.uuid, fight.round, { ...used, action: action.id, anytime }),
    details: [
      ...(clash ? [phrase(clash === action.id ? "SR6.Detail.onceARound" : "SR6.Detail.excluded")] : []),
      ...(isShort ? [phrase("SR6.Detail.noActions")] : []),
    ],
  };
}

function rejectBadInput(action: Action, { actor, helpers, targets, options }: Circumstances): void {
  const known: string[] = [...action.terms, ...(action.test ? Object.keys(Choices.entries) : [])];
  const stray = Object.entries<unknown>(options).find(([name, value]) => value !== undefined && !known.includes(name));
  if (stray) throw new Refusal(phrase("SR6.Invalid.term", { field: stray[0], action: action.label }));
  if (Math.max(targets.length, helpers.length) > MOST_TARGETS) {
    throw new Refusal(phrase("SR6.Invalid.tooMany", { limit: MOST_TARGETS }));
  }
  for (const [name, value] of Object.entries(options)) {
    const choices = isOneOf(action.terms, name) ? action.choices?.[name] : undefined;
    if (typeof value !== "string" || !choices || choices.some((choice) => choice.value === value)) continue;
    const expected = choices.map((choice) => choice.value).join(", ");
    throw new Refusal(phrase("SR6.Invalid.value", { field: name, value: `"${value}"`, expected }));
  }
  if (helpers.some(({ uuid }) => uuid === actor.uuid)) throw new Refusal(phrase("SR6.Invalid.ownHelper"));
}

function hindrance(character: Character, { cost, group, test }: Action): Text | undefined {
  const { modifiers } = character;
  return (
    helplessness(character) ??
    (cost && modifiers.cause("noActions")) ??
    (group === "attack" || test?.tags.includes("attack") ? modifiers.cause("noAttacks") : undefined)
  );
}

/** Sets an action out. What the rules have against it is listed, for the GM to waive; bad input is thrown. */
export function declare(action: Action, circumstances: Circumstances, ruleset: Ruleset): Declaration {
  rejectBadInput(action, circumstances);
  const { actor, helpers, options, readings, fight, house } = circumstances;
  const {
    test: planned = action.test,
    refusals = [],
    costs = [],
    details = [],
    cost,
    extraMinors,
    anytime,
    ...plan
  } = action.plan(circumstances);
  const spent = spendActions(action, circumstances, { cost, extraMinors, anytime });
  const test = planned && chosenTest(planned, options);

  const unfit = ({ character, name }: Participant): Text[] => {
    if (!character) return [];
    const status = action.whileHelpless ? undefined : hindrance(character, action);
    const reasons = status ? [phrase("SR6.Refusal.helpless", { status })] : [];
    return [...reasons, ...(test ? obstaclesTo(character, test, readings) : [])].map((reason) =>
      phrase("SR6.Refusal.named", { name, reason }),
    );
  };

  const declaration: Declaration = {
    version: RULES_VERSION,
    ruleset: ruleset.id,
    readings,
    action: action.id,
    options,
    label: action.label,
    img: action.img,
    details: [...details, ...spent.details],
    round: fight?.round,
    diceCap: house.diceCap ? DICE_CAP : undefined,
    actor: partyOf(actor),
    helpers: test ? helpers.map(partyOf) : [],
    targets: [],
    test,
    threshold: null,
    interval: options.interval,
    needsHit: false,
    costs: [
      ...costs,
      ...spent.costs,
      ...helpers.flatMap(({ id, uuid }) => using(`assist-${id}`, uuid, fight?.round, { major: 1 })),
    ],
    ...plan,
    refusals: [...[actor, ...helpers].flatMap(unfit), ...refusals],
  };
  ruleset.admit?.(declaration);
  return declaration;
}

export function rejectHugePool(pool: number): void {
  if (pool > LIMITS.pool.max) throw new Refusal(phrase("SR6.Invalid.pool", { pool, limit: LIMITS.pool.max }));
}
