// The controls of the roll dialog.

import { partition, uniqBy } from "es-toolkit";
import { actorDataOf } from "../../data/actors/models";
import { areasToAimAt } from "../../foundry/areas";
import { VISIBILITIES } from "../../foundry/compat";
import { localize, localizeKey } from "../../foundry/localize";
import { selectedTokens } from "../../foundry/map";
import { characterOf, tokenActorsOf } from "../../play/actions/participants";
import type { RollForm } from "../../play/actions/roll-form";
import { choosableActors, shownActor, shownName } from "../../play/secrets/knowledge";
import type { OptionChoices } from "../../rules/actions/action";
import type { Option, OptionChoice } from "../../rules/actions/options";
import { CHOICE_OPTIONS } from "../../rules/actions/roll-options";
import { attributeLabel, ATTRIBUTES, hasAttribute } from "../../rules/character/attributes";
import { SKILLS, specializationLabel, trainedSpecializations } from "../../rules/character/skills";
import { reactionLabel } from "../../rules/character/test";
import { phrase } from "../../rules/core/text";
import type { Ruleset } from "../../rules/exchange/ruleset";
import { withoutUndefined } from "../../rules/util/lists";
import {
  blankChoice,
  checkField,
  localizedChoices,
  numberField,
  selectField,
  textField,
  type Field,
  type FieldSection,
  type SelectChoice,
} from "../common/fields";

/** A roll form together with the choices that its action lists for the current setup. */
export type RollFormWithChoices = RollForm & { choices: OptionChoices };

/** The dialog's controls: those in view from the start, and those under "More options". */
export interface RollDialogFields {
  main: FieldGroup;
  more: FieldGroup;
}

interface FieldGroup {
  fields: Field[];
  /** Lists of checkboxes, each under a legend. */
  lists: FieldSection[];
}

/** The choices that stand between an action's main options and its others. */
const TEST_CHOICES = ["reaction", "modifier", "attribute", "specialization"];

function asChoices(people: SR6Actor[]): SelectChoice[] {
  return people.flatMap((one) => shownActor(one) ?? []).map(({ uuid, name }) => ({ value: uuid, label: name }));
}

export function targetChoicesFor(actor: SR6Actor): SelectChoice[] {
  return asChoices(tokenActorsOf(actor));
}

/**
 * The actors that this user may target. Hosts, IC and sprites that the user cannot see are left out: the Matrix panel lists
 * those, and knows which are running silent.
 */
export function targetableActors({ actor }: Pick<RollForm, "actor">): SR6Actor[] {
  return choosableActors((other) => {
    const system = actorDataOf(other);
    return other !== actor && !!system && (other.visible || !system.construct);
  });
}

/** The values of the core's options that follow from the test, the character or the map. An empty list hides the option. */
function choicesAtHand({ actor, test, setup: { options } }: RollForm): OptionChoices {
  const none = { value: "", label: phrase("SR6.None") };
  const character = characterOf(actor);
  const [linked] = (character && test?.attributes) || [];
  const attributes = ATTRIBUTES.filter((id) => linked && character && hasAttribute(character.talent, id));
  // A weapon brings its own specialization.
  const skill = linked && test?.specialization === undefined && test?.skill && character?.skills[test.skill];
  const specializations = skill ? trainedSpecializations(skill) : [];
  const areas = canvas.scene ? areasToAimAt(canvas.scene) : [];
  return {
    attribute: attributes.map((id) => ({
      value: id === linked && !options.attribute ? "" : id,
      label: attributeLabel(id),
    })),
    specialization: [none, ...specializations.map((value) => ({ value, label: specializationLabel(value) }))],
    reaction: [none, ...(test?.reactions ?? []).map(({ id }) => ({ value: id, label: reactionLabel(id) }))],
    area: [
      { value: "", label: phrase("SR6.Dialog.atTarget") },
      ...areas.map(({ document, name }, index) => ({ value: document.uuid, label: `${index + 1}. ${name}` })),
    ],
  };
}

function controlsFor(name: string, option: Option, listed: readonly OptionChoice[], form: RollForm): Field[] {
  const { label, wide } = option;
  const given = form.setup.options[name];
  const text = typeof given === "string" ? given : undefined;
  const list: unknown[] = Array.isArray(given) ? given : [];
  const choices = listed.map(({ value, label: words }) => ({ value, label: localize(words) }));
  switch (option.control) {
    case "number": {
      const field = numberField(name, label, typeof given === "number" ? given : undefined, option.limit, true);
      return [{ ...field, range: option.range?.(characterOf(form.actor)) }];
    }
    case "checkbox":
      return [checkField(name, phrase(label), given === true)];
    case "text":
      return [textField(name, label, text, { wide })];
    case "oneOf":
    case "select": {
      const usual = choices.find(({ value }) => !value) ?? choices[0];
      return choices.length > 1 ? [{ ...selectField(name, label, text ?? usual?.value, choices), wide }] : [];
    }
    case "checkboxes":
      return choices.map(({ value, label: words }) => ({
        ...checkField(`${name}:${value}`, words, list.includes(value)),
        wide,
      }));
    case "traits": {
      const [first, second] = list.map(String);
      const attributes = localizedChoices(ATTRIBUTES, "SR6.Attribute", "SR6.None");
      return [
        selectField(name, label, first, [...attributes, ...localizedChoices(SKILLS, "SR6.Skill")]),
        selectField(name, "SR6.Dialog.opposedPlus", second, attributes),
      ];
    }
    case "none":
      return [];
  }
}

/** Relabels a field if the ruleset has its own name for it. */
export function withRulesetLabel({ wording }: Ruleset, field: Field): Field {
  const key = wording[`SR6.Dialog.${field.name}`];
  return key ? { ...field, label: localizeKey(key) } : field;
}

function targetField(form: RollForm): Field {
  const { actor, candidates, setup } = form;
  const fits = (one: SR6Actor): boolean => form.canTarget?.(one) ?? true;
  // Nobody shoots at themselves.
  const own =
    actor && fits(actor) && !form.options.range
      ? [{ value: actor.uuid, label: localizeKey("SR6.Dialog.oneself") }]
      : [];
  const others =
    candidates?.filter(fits).map((one) => ({ value: one.uuid, label: shownName(one) })) ??
    uniqBy(asChoices(targetableActors(form).flatMap(tokenActorsOf).filter(fits)), ({ value }) => value);
  const people = [...own, ...others];
  const named = setup.targets.length === 1 ? people.find(({ value }) => value === setup.targets[0]?.uuid) : undefined;
  return selectField("target", "SR6.Dialog.target", named?.value, [blankChoice("SR6.Dialog.targeted"), ...people]);
}

function helperFields(form: RollForm): Field[] {
  const { actor, setup } = form;
  const selected = selectedTokens().flatMap((token) => token.actor ?? []);
  const willing = [...targetableActors(form).filter((other) => other.hasPlayerOwner), ...selected];
  return [...new Set([...setup.helpers, ...willing.filter((other) => form.canHelp?.(other))])]
    .filter((helper) => helper !== actor)
    .map((helper) => checkField(`helper:${helper.uuid}`, shownName(helper), setup.helpers.includes(helper)));
}

/** The action's options and the roll's `choices`, in the order of their controls. */
function optionsInOrder({ options, test }: RollForm, choices: readonly string[]): [string, Option][] {
  const ofRoll = Object.entries(CHOICE_OPTIONS).filter(([name]) => choices.includes(name) && !options[name]);
  const own = Object.entries(options).flatMap(([name, option]): [string, Option][] => (option ? [[name, option]] : []));
  const [leading, trailing] = partition(
    own,
    ([, { prominent, control }]) => !test || (!!prominent && control !== "checkbox"),
  );
  const [ofTest, rest] = partition(ofRoll, ([name]) => TEST_CHOICES.includes(name));
  return [...leading, ...ofTest, ...trailing, ...rest];
}

/** `choices` are the options that the ruleset adds to the roll. */
export function rollDialogFields(form: RollFormWithChoices, choices: readonly string[]): RollDialogFields {
  const { isNew, aimed, setup, test } = form;
  const listed = { ...choicesAtHand(form), ...withoutUndefined(form.choices) };
  const main: FieldGroup = { fields: [], lists: [] };
  const more: FieldGroup = { fields: [], lists: [] };
  for (const [name, option] of optionsInOrder(form, choices)) {
    if (listed[name]?.length === 0) continue;
    const fields = controlsFor(name, option, listed[name] ?? option.choices ?? [], form).map((field) =>
      withRulesetLabel(form.ruleset, field),
    );
    const isSet = fields.some(({ value }) => value !== undefined && value !== "");
    const group = (option.prominent === "whenSet" ? isSet : !test || option.prominent) ? main : more;
    if (option.control !== "checkboxes") group.fields.push(...fields);
    else if (fields.length > 0) group.lists.push({ label: option.label, fields });
  }
  if (aimed || form.options.opposedBy) (aimed || !test ? main : more).fields.push(targetField(form));
  if (!isNew) return { main, more };
  const visibilities = localizedChoices(VISIBILITIES, "SR6.Visibility");
  more.fields.push(selectField("visibility", "SR6.Dialog.visibility", setup.visibility, visibilities));
  const helpers = test ? helperFields(form) : [];
  if (helpers.length > 0) more.lists.push({ label: "SR6.Dialog.helpers", fields: helpers });
  return { main, more };
}
