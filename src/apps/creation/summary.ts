// What stays in view beside every step.

import { WeaponData } from "../../data/combat/weapon";
import { figure, localize, signed } from "../../foundry/localize";
import { currentRuleset } from "../../foundry/settings";
import type { Model } from "../../play/creation/draft-model";
import type { Runner } from "../../play/creation/ready-runners";
import { metatypes } from "../../rules/character/metatypes";
import { skillLabel, SKILLS } from "../../rules/character/skills";
import { ATTRIBUTE_TESTS, skillTest, type Test } from "../../rules/character/test";
import type { Sum } from "../../rules/core/breakdown";
import { phrase, type Text } from "../../rules/core/text";
import { BUDGETS, budgetsOf } from "../../rules/creation/budgets";
import { errorsOf, STEPS, type Step } from "../../rules/creation/validation";

const MOST_POOLS = 3;

export function poolFor({ character }: Model, test: Test): Sum {
  return currentRuleset().rate(character, test, {});
}

export function viewOfBudgets(
  model: Model,
): { id: string; label: string; left: string; has: string; isOver: boolean }[] {
  const budgets = budgetsOf(model);
  return BUDGETS.filter((id) => budgets[id].has + budgets[id].spent > 0).map((id) => {
    const { has, spent } = budgets[id];
    const label = localize(phrase(`SR6.Builder.Budget.${id}`));
    return {
      id,
      label,
      left: spent > has ? signed(has - spent) : figure(has - spent),
      has: figure(has),
      isOver: spent > has,
    };
  });
}

export function viewOfFigures(model: Model): object[] {
  const { initiative, defenseRating, monitors, essence } = model.character;
  const best = (pools: { label: Text; sum: Sum }[]): object[] =>
    pools.sort((a, b) => b.sum.total - a.sum.total).slice(0, MOST_POOLS);
  const attacks = model.actor.items.contents.flatMap(({ system, name }) => {
    const test = system instanceof WeaponData && system.actions()[0]?.test;
    return test ? { label: name, sum: poolFor(model, test) } : [];
  });
  const skills = SKILLS.filter((id) => model.character.skills[id].value > 0);
  const dice = localize(phrase("SR6.Sheet.dice", { dice: initiative.dice.total }));
  return [
    ...best(attacks),
    ...best(skills.map((id) => ({ label: skillLabel(id), sum: poolFor(model, skillTest(id)) }))),
    ...[ATTRIBUTE_TESTS.defense, ATTRIBUTE_TESTS.damageResistance].map((test) => ({
      label: test.label,
      sum: poolFor(model, test),
    })),
    { label: phrase("SR6.Target.defenseRating"), sum: defenseRating },
    { label: phrase("SR6.Target.initiative"), sum: initiative.base, text: `${initiative.base.total} + ${dice}` },
    { label: phrase("SR6.Target.physicalMonitor"), sum: monitors.physical },
    { label: phrase("SR6.Target.stunMonitor"), sum: monitors.stun },
    { label: phrase("SR6.Target.essence"), sum: essence, text: figure(essence.total) },
  ];
}

export function viewOfSteps(model: Model, shown: Step): object[] {
  const errors = errorsOf(model);
  return STEPS.map((id) => ({ id, isShown: id === shown, errors: errors.filter(({ step }) => step === id).length }));
}

export function viewOfRunner({ role, talent, metatype, ...runner }: Runner): object {
  const known = `SR6.Builder.Role.${role}`;
  return {
    ...runner,
    metatype: metatypes[metatype]?.label ?? metatype,
    role: game.i18n.has(known) ? known : `SR6.Talent.${talent}`,
  };
}
