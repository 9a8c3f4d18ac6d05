// The parts of the builder that stay in view beside every step: the budgets, the main stats and the list of steps.

import { WeaponData } from "../../data/combat/weapon";
import { formatNumber, localize, signed } from "../../foundry/localize";
import { currentRuleset } from "../../foundry/settings";
import type { DraftModel } from "../../play/creation/draft-model";
import type { ReadyRunner } from "../../play/creation/ready-runners";
import { metatypes } from "../../rules/character/metatypes";
import { skillLabel, SKILLS } from "../../rules/character/skills";
import { ATTRIBUTE_TESTS, skillTest, type Test } from "../../rules/character/test";
import type { Sum } from "../../rules/core/breakdown";
import { phrase, type Text } from "../../rules/core/text";
import { BUDGETS, budgetsOf } from "../../rules/creation/budgets";
import { blockingIssuesOf, CREATION_STEPS, type CreationStep } from "../../rules/creation/validation";

const MOST_POOLS = 3;

export function draftPoolFor({ character }: DraftModel, test: Test): Sum {
  return currentRuleset().rate(character, test, {});
}

export function viewOfBudgets(
  model: DraftModel,
): { id: string; label: string; left: string; has: string; isOver: boolean }[] {
  const budgets = budgetsOf(model);
  return BUDGETS.filter((id) => budgets[id].has + budgets[id].spent > 0).map((id) => {
    const { has, spent } = budgets[id];
    const label = localize(phrase(`SR6.Builder.Budget.${id}`));
    return {
      id,
      label,
      left: spent > has ? signed(has - spent) : formatNumber(has - spent),
      has: formatNumber(has),
      isOver: spent > has,
    };
  });
}

export function viewOfDraftStats(model: DraftModel): object[] {
  const { initiative, defenseRating, monitors, essence } = model.character;
  const best = (pools: { label: Text; sum: Sum }[]): object[] =>
    pools.sort((a, b) => b.sum.total - a.sum.total).slice(0, MOST_POOLS);
  const attacks = model.actor.items.contents.flatMap(({ system, name }) => {
    const test = system instanceof WeaponData && system.actions()[0]?.test;
    return test ? { label: name, sum: draftPoolFor(model, test) } : [];
  });
  const skills = SKILLS.filter((id) => model.character.skills[id].value > 0);
  const dice = localize(phrase("SR6.Sheet.dice", { dice: initiative.dice.total }));
  return [
    ...best(attacks),
    ...best(skills.map((id) => ({ label: skillLabel(id), sum: draftPoolFor(model, skillTest(id)) }))),
    ...[ATTRIBUTE_TESTS.defense, ATTRIBUTE_TESTS.damageResistance].map((test) => ({
      label: test.label,
      sum: draftPoolFor(model, test),
    })),
    { label: phrase("SR6.Target.defenseRating"), sum: defenseRating },
    { label: phrase("SR6.Target.initiative"), sum: initiative.base, text: `${initiative.base.total} + ${dice}` },
    { label: phrase("SR6.Target.physicalMonitor"), sum: monitors.physical },
    { label: phrase("SR6.Target.stunMonitor"), sum: monitors.stun },
    { label: phrase("SR6.Target.essence"), sum: essence, text: formatNumber(essence.total) },
  ];
}

export function viewOfBuilderSteps(model: DraftModel, shown: CreationStep): object[] {
  const errors = blockingIssuesOf(model);
  return CREATION_STEPS.map((id) => ({
    id,
    isShown: id === shown,
    errors: errors.filter(({ step }) => step === id).length,
  }));
}

export function viewOfPregen({ role, talent, metatype, ...runner }: ReadyRunner): object {
  const known = `SR6.Builder.Role.${role}`;
  return {
    ...runner,
    metatype: metatypes[metatype]?.label ?? metatype,
    role: game.i18n.has(known) ? known : `SR6.Talent.${talent}`,
  };
}
