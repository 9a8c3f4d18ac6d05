// The controls of the roll dialog.

import { uniqBy } from "es-toolkit";
import { ActorData } from "../../data/actors/character";
import { MatrixEntityData } from "../../data/matrix/matrix-actors";
import { areasToAimAt } from "../../foundry/areas";
import { VISIBILITIES } from "../../foundry/compat";
import { localize } from "../../foundry/localize";
import { selectedTokens } from "../../foundry/map";
import { characterOf, unlinkedTokensOf } from "../../play/actions/participants";
import type { RollForm } from "../../play/actions/roll-form";
import { choosableActors, shownActor, shownName } from "../../play/secrets/knowledge";
import type { OptionChoices } from "../../rules/actions/action";
import { BOOLEAN_OPTIONS, INTERVALS, Options, TIES } from "../../rules/actions/options";
import { ATTRIBUTES, hasAttribute } from "../../rules/character/attributes";
import { MATRIX_ATTRIBUTES } from "../../rules/character/persona";
import { SKILLS, specializationLabel, trainedSpecializations } from "../../rules/character/skills";
import { RANGES } from "../../rules/core/range";
import { phrase } from "../../rules/core/text";
import type { Ruleset } from "../../rules/exchange/ruleset";
import { timeTaken } from "../../rules/exchange/verdicts";
import { keysOf, recordOf } from "../../rules/util/lists";
import {
  checkField,
  localizedChoices,
  numberField,
  selectField,
  textField,
  type Field,
  type SelectChoice,
} from "../common/fields";

type Option = keyof Options;

/**
 * The options that are visible when the dialog opens. The rest are collapsed, except for an action with no roll, which shows
 * everything.
 */
const PROMINENT_OPTIONS = [
  ...["reserve", "risk", "time", "concession"],
  ...["pool", "threshold", "mode", "payload", "area", "range", "target", "reaction", "modifier", "specialization"],
  ...["spirit", "force", "spell", "focus", "trigger", "choice", "object", "amp", "widen", "most", "way"],
  ...["icon", "sprite", "spriteLevel", "hash", "permitted", "passcode"],
  ...["reagents", "hours", "offering", "centering", "willing", "destroy", "permanent"],
  ...["level", "track", "rating", "grade", "quantity", "contact", "papers", "scanner", "note", "logic", "hardened"],
];

/** The options that are typed numbers, with their limits. */
const NUMBER_OPTIONS = {
  level: "rating",
  pool: "pool",
  threshold: "pool",
  modifier: "modifier",
  radius: "level",
  barrier: "rating",
  distance: "distance",
  against: "pool",
  retries: "rating",
  times: "times",
  amount: "money",
  karma: "count",
  quantity: "quantity",
  rating: "rating",
  markup: "markup",
  scanner: "rating",
  points: "modifier",
  reserve: "rating",
  risk: "rating",
  essence: "rating",
  duration: "duration",
  shortest: "duration",
  amp: "rating",
  widen: "rating",
  shaping: "shaping",
  most: "rating",
  ward: "rating",
  force: "level",
  spriteLevel: "level",
  reagents: "count",
  hours: "rating",
  noise: "rating",
  speed: "count",
  to: "rating",
  ...recordOf(MATRIX_ATTRIBUTES, () => "rating" as const),
} as const;

const CHECKBOX_OPTIONS = [...BOOLEAN_OPTIONS, "time", "unlimited", "painless", "certain", "doubling"] as const;

/** The options whose values an action lists for itself. */
const SELECT_OPTIONS = [
  ...(["icon", "sprite", "ic", "swap", "swapWith"] as const),
  ...(["mode", "payload", "grade", "seller", "into", "contact", "papers", "way", "faction"] as const),
  ...(["spirit", "spell", "focus", "trigger", "choice", "object"] as const),
  ...(["trait", "kind", "formula", "quality"] as const),
];

/** The options that accept several values, by the name of their checkboxes. */
const MULTI_SELECT_OPTIONS = { reason: "reasons", power: "powers", spare: "spared" } as const;

/** A roll form together with the choices that its action lists for the current setup. */
export type RollFormWithChoices = RollForm & { choices: OptionChoices };

/** The order of a roll's fields. An action with no roll shows them in the order of its own option keys. */
const ORDER = [
  ...SELECT_OPTIONS,
  ...["force", "spriteLevel", "amp", "widen", "most", "hours", "reagents"],
  ...["area", "reaction", "level", "track", "rating", "quantity", "scanner", "note", "pool", "threshold", "range"],
  ...[
    "modifier",
    "attribute",
    "specialization",
    ...BOOLEAN_OPTIONS,
    "radius",
    "spray",
    "shaping",
    "spared",
    "ward",
    "karma",
    "barrier",
    "distance",
    "noise",
    "opposedBy",
  ],
  ...["against", "interval", "retries", "wild", "method", "advantage", "times"],
  ...["duration", "shortest", "doubling", "deadline", "tie", "reserve", "risk", "time", "concession"],
  ...["essence", "unlimited", "painless", "certain"],
];

/** The actors of an actor's unlinked tokens on the map, or the actor itself if it has none. */
function tokenActorsOf(actor: Actor.Implementation): Actor.Implementation[] {
  const copies = unlinkedTokensOf(actor).flatMap((token) => token.actor ?? []);
  return copies.length > 0 ? copies : [actor];
}

function asChoices(people: Actor.Implementation[]): SelectChoice[] {
  return people.flatMap((one) => shownActor(one) ?? []).map(({ uuid, name }) => ({ value: uuid, label: name }));
}

export function targetChoicesFor(actor: Actor.Implementation): SelectChoice[] {
  return asChoices(tokenActorsOf(actor));
}

/**
 * The actors that this user may target. Hosts, IC and sprites that the user cannot see are left out: the Matrix panel lists
 * those, and knows which are running silent.
 */
export function targetableActors({ actor }: Pick<RollForm, "actor">): Actor.Implementation[] {
  const isThere = (other: Actor.Implementation): boolean =>
    other.visible || !(other.system instanceof MatrixEntityData);
  return choosableActors((other) => other !== actor && other.system instanceof ActorData && isThere(other));
}

function testFields({ actor, test, setup: { options } }: RollForm): Partial<Record<Option, Field[]>> {
  const character = characterOf(actor);
  const [linked] = test?.attributes ?? [];
  if (!character || !test || !linked) return {};
  const attributes = localizedChoices(
    ATTRIBUTES.filter((id) => hasAttribute(character.talent, id)),
    "SR6.Attribute",
  );
  // A weapon brings its own specialization.
  const own =
    test.skill && test.specialization === undefined ? trainedSpecializations(character.skills[test.skill]) : [];
  const specializations = own.map((value) => ({ value, label: localize(specializationLabel(value)) }));
  return {
    attribute: [
      selectField(
        "attribute",
        "SR6.Dialog.attribute",
        options.attribute,
        attributes.map((choice) => (choice.value === linked && !options.attribute ? { ...choice, value: "" } : choice)),
      ),
    ],
    specialization:
      own.length > 0
        ? [
            selectField("specialization", "SR6.Dialog.specialization", options.specialization, [
              ...localizedChoices([], "", "SR6.None"),
              ...specializations,
            ]),
          ]
        : [],
  };
}

function optionFields(form: RollFormWithChoices): Partial<Record<Option, Field[]>> {
  const { options } = form.setup;
  const select = (
    name: "tie" | "range" | "wild" | "method" | "advantage" | "interval" | "spray" | "track" | "area" | "reaction",
    choices: SelectChoice[],
  ): Field[] => [selectField(name, `SR6.Dialog.${name}`, options[name], choices)];
  const traits = [
    ...localizedChoices(ATTRIBUTES, "SR6.Attribute", "SR6.None"),
    ...localizedChoices(SKILLS, "SR6.Skill"),
  ];
  const intervals = INTERVALS.map((value) => ({ value, label: localize(timeTaken(value)) }));
  const listed = (name: (typeof SELECT_OPTIONS)[number]): Field[] => {
    const choices = (form.choices[name] ?? []).map(({ value, label }) => ({ value, label: localize(label) }));
    const field = selectField(name, `SR6.Dialog.${name}`, options[name] ?? choices[0]?.value, choices);
    return choices.length > 1 ? [name === "formula" || name === "quality" ? { ...field, wide: true } : field] : [];
  };
  const ticked = (name: keyof typeof MULTI_SELECT_OPTIONS): Field[] =>
    (form.choices[MULTI_SELECT_OPTIONS[name]] ?? []).map(({ value, label }) =>
      checkField(`${name}:${value}`, label, options[MULTI_SELECT_OPTIONS[name]]?.includes(value) === true),
    );
  const areas = (canvas.scene ? areasToAimAt(canvas.scene) : []).map(({ document, name }, index) => ({
    value: document.uuid,
    label: `${index + 1}. ${name}`,
  }));
  const reactions = form.test?.reactions?.map(({ id }) => id) ?? [];
  return {
    ...recordOf(SELECT_OPTIONS, listed),
    ...recordOf(keysOf(NUMBER_OPTIONS), (name) => [
      {
        ...numberField(name, `SR6.Dialog.${name}`, options[name], NUMBER_OPTIONS[name], true),
        range: form.ranges?.[name],
      },
    ]),
    ...recordOf(["note", "concession", "deadline", "name", "teacher"], (name) => [
      textField(name, `SR6.Dialog.${name}`, options[name], { wide: true }),
    ]),
    tie: select("tie", localizedChoices(TIES.slice(1), "SR6.Tie", "SR6.Tie.targets")),
    reasons: ticked("reason").map((field) => ({ ...field, wide: true })),
    powers: ticked("power"),
    spared: ticked("spare"),
    area: areas.length > 0 ? select("area", [...localizedChoices([], "", "SR6.Dialog.atTarget"), ...areas]) : [],
    reaction: select("reaction", localizedChoices(reactions, "SR6.Reaction", "SR6.None")),
    track: select("track", localizedChoices(["stun"], "SR6.Track", "SR6.Track.physical")),
    range: select("range", localizedChoices(RANGES, "SR6.Range", "SR6.Dialog.byMap")),
    ...testFields(form),
    ...recordOf(CHECKBOX_OPTIONS, (flag) => [checkField(flag, phrase(`SR6.Dialog.${flag}`), options[flag] === true)]),
    spray: select("spray", localizedChoices(["wobbling", "sweeping"], "SR6.Spray", "SR6.Spray.straight")),
    opposedBy: [
      selectField("opposedBy", "SR6.Dialog.opposedBy", options.opposedBy?.[0], traits),
      selectField(
        "opposedBy",
        "SR6.Dialog.opposedPlus",
        options.opposedBy?.[1],
        traits.slice(0, 1 + ATTRIBUTES.length),
      ),
    ],
    interval: select("interval", [...localizedChoices([], "", "SR6.Dialog.oneRoll"), ...intervals]),
    wild: select("wild", localizedChoices(["add", "replace"], "SR6.Wild", "SR6.None")),
    method: select("method", localizedChoices(["buy", "smackdown"], "SR6.Method", "SR6.Method.roll")),
    advantage: select("advantage", localizedChoices(["actor", "targets"], "SR6.Advantage", "SR6.None")),
  };
}

/** Relabels a field if the ruleset has its own name for it. */
export function withRulesetLabel({ wording }: Ruleset, field: Field): Field {
  const key = wording[`SR6.Dialog.${field.name}`];
  return key ? { ...field, label: localize(phrase(key)) } : field;
}

/** The dialog's fields, in their groups. `choices` are the options that the ruleset adds to the roll. */
export function rollDialogFields(
  form: RollFormWithChoices,
  choices: readonly Option[],
): { main: Field[]; more: Field[]; powers: Field[]; helpers: Field[] } {
  const { terms, isNew, aimed, setup, test } = form;
  const all = optionFields(form);
  const offered = [...new Set([...terms, ...choices])].filter((option) => form.choices[option]?.length !== 0);
  if (test) offered.sort((a, b) => ORDER.indexOf(a) - ORDER.indexOf(b));
  const fields = offered
    .filter((option) => option !== "powers")
    .flatMap((option) => all[option] ?? [])
    .map((field) => withRulesetLabel(form.ruleset, field));
  if (aimed || terms.includes("opposedBy")) {
    const fits = (one: Actor.Implementation): boolean => form.canTarget?.(one) ?? true;
    const own =
      form.actor && fits(form.actor) && !terms.includes("range")
        ? [{ value: form.actor.uuid, label: localize(phrase("SR6.Dialog.oneself")) }]
        : [];
    const people = [
      ...own,
      ...(form.candidates?.filter(fits).map((one) => ({ value: one.uuid, label: shownName(one) })) ??
        uniqBy(asChoices(targetableActors(form).flatMap(tokenActorsOf).filter(fits)), ({ value }) => value)),
    ];
    const named = setup.targets.length === 1 ? people.find(({ value }) => value === setup.targets[0]?.uuid) : undefined;
    fields.push(
      selectField("target", "SR6.Dialog.target", named?.value, [
        ...localizedChoices([], "", "SR6.Dialog.targeted"),
        ...people,
      ]),
    );
  }
  if (isNew)
    fields.push(
      selectField(
        "visibility",
        "SR6.Dialog.visibility",
        setup.visibility,
        localizedChoices(VISIBILITIES, "SR6.Visibility"),
      ),
    );

  const isMain = ({ name, value }: Field): boolean => {
    if (name === "threshold" && (["range", "ward", "noise"] as const).some((term) => terms.includes(term)))
      return value !== undefined;
    if (name === "ward") return value !== undefined;
    if (name === "object") return value !== "";
    if (!test) return name !== "visibility";
    return PROMINENT_OPTIONS.includes(name) && (name !== "target" || aimed);
  };
  const selected = selectedTokens().flatMap(({ actor }) => actor ?? []);
  const willing = isNew && test ? [...targetableActors(form).filter((other) => other.hasPlayerOwner), ...selected] : [];
  const candidates = new Set([...setup.helpers, ...willing.filter((other) => form.canHelp?.(other))]);
  const helpers = isNew && test ? [...candidates].filter((helper) => helper !== form.actor) : [];
  return {
    main: fields.filter(isMain),
    more: fields.filter((field) => !isMain(field)),
    powers: all.powers ?? [],
    helpers: helpers.map((helper) =>
      checkField(`helper:${helper.uuid}`, shownName(helper), setup.helpers.includes(helper)),
    ),
  };
}
