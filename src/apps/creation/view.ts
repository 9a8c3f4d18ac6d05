// What the builder's templates receive: the step, and beside it the budgets, the main stats and the list of steps.

import { itemsOfType } from "../../data/items/models";
import { formatNumber, localizeKey, signed } from "../../foundry/localize";
import { hasBeenPlayed } from "../../play/actors/played";
import { readDraft, type DraftModel } from "../../play/creation/draft-model";
import { readyRunners, type ReadyRunner } from "../../play/creation/ready-runners";
import { metatypes } from "../../rules/character/metatypes";
import { skillLabel, SKILLS } from "../../rules/character/skills";
import { ATTRIBUTE_TESTS, skillTest, type Test } from "../../rules/character/test";
import type { Sum } from "../../rules/core/breakdown";
import { phrase, type Text } from "../../rules/core/text";
import { BUDGETS, budgetsOf } from "../../rules/creation/budgets";
import type { CreationStep } from "../../rules/creation/draft-items";
import { creationSteps } from "../../rules/creation/steps";
import { blockingIssuesOf, validateBuild } from "../../rules/creation/validation";
import { textField, type Field } from "../common/fields";
import { draftPoolFor, issuesAt, type IssueView, type StepContext } from "./controls";
import { viewOfPicks, type PickSection } from "./item-steps";
import { POINT_STEPS, type PointStepView } from "./point-steps";

const MOST_POOLS = 3;

type BudgetView = Record<"id" | "label" | "left" | "has", string> & { isOver: boolean };

interface StatView {
  label: Text;
  sum: Sum;
  /** Shown in place of the total. */
  text?: string;
}

interface DraftView extends PointStepView {
  name: Field;
  step: CreationStep;
  is: Partial<Record<CreationStep, boolean>>;
  next?: CreationStep;
  steps: { id: CreationStep; isShown: boolean; errors: number }[];
  sections: PickSection[];
  faults: IssueView[];
  budgets: BudgetView[];
  figures: StatView[];
}

/** The page that is shown until there is a draft. */
interface StartView {
  runners: ReadyRunner[];
  isPlayed: boolean;
  damage?: Text;
}

export function viewOfBudgets(model: DraftModel): BudgetView[] {
  const budgets = budgetsOf(model);
  return BUDGETS.filter((id) => budgets[id].has + budgets[id].spent > 0).map((id) => {
    const { has, spent } = budgets[id];
    const label = localizeKey(`SR6.Builder.Budget.${id}`);
    const left = spent > has ? signed(has - spent) : formatNumber(has - spent);
    return { id, label, left, has: formatNumber(has), isOver: spent > has };
  });
}

function viewOfDraftStats(model: DraftModel): StatView[] {
  const { initiative, defenseRating, monitors, essence } = model.character;
  const best = (pools: StatView[]): StatView[] => pools.sort((a, b) => b.sum.total - a.sum.total).slice(0, MOST_POOLS);
  const poolFor = (test: Test, label = test.label): StatView => ({ label, sum: draftPoolFor(model, test) });
  const attacks = itemsOfType(model.actor, "weapon").flatMap((weapon) => {
    const test = weapon.actions()[0]?.test;
    return test ? poolFor(test, weapon.parent.name) : [];
  });
  const skills = SKILLS.filter((id) => model.character.skills[id].value > 0);
  const dice = localizeKey("SR6.Sheet.dice", { dice: initiative.dice.total });
  return [
    ...best(attacks),
    ...best(skills.map((id) => poolFor(skillTest(id), skillLabel(id)))),
    poolFor(ATTRIBUTE_TESTS.defense),
    poolFor(ATTRIBUTE_TESTS.damageResistance),
    { label: phrase("SR6.Target.defenseRating"), sum: defenseRating },
    { label: phrase("SR6.Target.initiative"), sum: initiative.base, text: `${initiative.base.total} + ${dice}` },
    { label: phrase("SR6.Target.physicalMonitor"), sum: monitors.physical },
    { label: phrase("SR6.Target.stunMonitor"), sum: monitors.stun },
    { label: phrase("SR6.Target.essence"), sum: essence, text: formatNumber(essence.total) },
  ];
}

/** The runner with language keys for their role and metatype. */
function viewOfPregen(runner: ReadyRunner): ReadyRunner {
  const known = `SR6.Builder.Role.${runner.role}`;
  const role = game.i18n.has(known) ? known : `SR6.Talent.${runner.talent}`;
  return { ...runner, role, metatype: metatypes[runner.metatype]?.label ?? runner.metatype };
}

export function damagedDraftWarning({ damage }: { damage: string }): Text {
  return phrase("SR6.Builder.damaged", { detail: damage });
}

export async function viewOfBuilder(actor: SR6Actor, step: CreationStep): Promise<DraftView | StartView> {
  const draft = readDraft(actor);
  if (!draft || "damage" in draft) {
    const runners = (await readyRunners()).map(viewOfPregen);
    return { runners, isPlayed: hasBeenPlayed(actor), damage: draft && damagedDraftWarning(draft) };
  }
  const { stored, model } = draft;
  const page: StepContext = { stored, model, step, faults: validateBuild(model) };
  const [steps, blocking] = [creationSteps(), blockingIssuesOf(model)];
  const errorsAt = (id: CreationStep): number => blocking.filter((issue) => issue.step === id).length;
  return {
    ...POINT_STEPS[step]?.(page),
    name: textField("name", "SR6.Sheet.name", stored.name),
    step,
    is: { [step]: true },
    next: steps[steps.indexOf(step) + 1],
    steps: steps.map((id) => ({ id, isShown: id === step, errors: errorsAt(id) })),
    sections: viewOfPicks(page),
    faults: issuesAt(page),
    budgets: viewOfBudgets(model),
    figures: viewOfDraftStats(model),
  };
}
