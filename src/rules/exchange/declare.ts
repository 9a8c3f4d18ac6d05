import { helplessness } from "../character/character";
import { obstaclesTo, type Test } from "../character/test";
import { LIMITS, MOST_TARGETS } from "../limits";
import { phrase, Refusal, type Text } from "../text";
import { partyOf, type Action, type Circumstances, type Participant } from "./action";
import { RULES_VERSION, type Declaration } from "./declaration";
import { Choices } from "./options";
import type { Ruleset } from "./ruleset";

/** A test as these choices make it: any roll can swap its linked attribute, or name a specialization. */
export function chosenTest(test: Test, { attribute, specialization }: Choices): Test {
  return {
    ...test,
    ...(attribute && { attributes: [attribute, ...test.attributes.slice(1)] }),
    ...(specialization !== undefined && { specialization }),
  };
}

function rejectBadInput(action: Action, { actor, helpers, targets, options }: Circumstances): void {
  const known: string[] = [...action.terms, ...(action.test ? Object.keys(Choices.entries) : [])];
  const stray = Object.entries<unknown>(options).find(([name, value]) => value !== undefined && !known.includes(name));
  if (stray) throw new Refusal(phrase("SR6.Invalid.term", { field: stray[0], action: action.label }));
  if (Math.max(targets.length, helpers.length) > MOST_TARGETS) {
    throw new Refusal(phrase("SR6.Invalid.tooMany", { limit: MOST_TARGETS }));
  }
  if (helpers.some(({ uuid }) => uuid === actor.uuid)) throw new Refusal(phrase("SR6.Invalid.ownHelper"));
}

/** Sets an action out. What the rules have against it is listed, for the GM to waive; bad input is thrown. */
export function declare(action: Action, circumstances: Circumstances, ruleset: Ruleset): Declaration {
  rejectBadInput(action, circumstances);
  const { actor, helpers, options, readings } = circumstances;
  const { test: planned = action.test, refusals = [], ...plan } = action.plan(circumstances);
  const test = planned && chosenTest(planned, options);

  const unfit = ({ character, name }: Participant): Text[] => {
    if (!character) return [];
    const status = action.whileHelpless ? undefined : helplessness(character);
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
    details: [],
    actor: partyOf(actor),
    helpers: test ? helpers.map(partyOf) : [],
    targets: [],
    test,
    threshold: null,
    interval: options.interval,
    needsHit: false,
    costs: [],
    ...plan,
    refusals: [...[actor, ...helpers].flatMap(unfit), ...refusals],
  };
  ruleset.admit?.(declaration);
  return declaration;
}

export function rejectHugePool(pool: number): void {
  if (pool > LIMITS.pool.max) throw new Refusal(phrase("SR6.Invalid.pool", { pool, limit: LIMITS.pool.max }));
}
