// The controls of the roll dialog, and reading them back.

import { areasOn } from "../../foundry/areas";
import { VISIBILITIES } from "../../foundry/compat";
import { actorAt } from "../../foundry/documents";
import { localize } from "../../foundry/localize";
import { selectedTokens } from "../../foundry/map";
import { characterOf, copiesOf } from "../../play/participants";
import type { RollForm, Setup } from "../../play/roll-form";
import { ATTRIBUTES, hasAttribute } from "../../rules/character/attributes";
import { fieldsOf, SKILLS, specializationLabel } from "../../rules/character/skills";
import { check, FLAGS, INTERVALS, Options } from "../../rules/exchange/options";
import { timeTaken } from "../../rules/exchange/verdicts";
import { phrase } from "../../rules/text";
import { isOneOf, recordOf } from "../../rules/lists";
import { RANGES } from "../../rules/range";
import { checkField, choicesOf, numberField, readNumber, selectField, type Choice, type Field } from "../fields";

type Option = keyof Options;

/** In view from the start. The rest are folded away. */
const PROMINENT = [
  "pool",
  "threshold",
  "mode",
  "payload",
  "area",
  "range",
  "target",
  "reaction",
  "modifier",
  "specialization",
  "times",
  "level",
  "track",
];

/** An actor with unlinked tokens on the map is offered as those. */
function choicesFor(actor: Actor.Implementation): Choice[] {
  const copies = copiesOf(actor).filter(({ hidden }) => game.user.isGM || !hidden);
  if (copiesOf(actor).length === 0) return [{ value: actor.uuid, label: actor.name }];
  return copies.map((token) => ({ value: token.actor?.uuid ?? "", label: token.name }));
}

function others({ actor }: RollForm): Actor.Implementation[] {
  const known = game.actors.filter(
    (other) => other !== actor && !!characterOf(other) && (other.visible || other.hasPlayerOwner),
  );
  return known.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

function testFields({ actor, test, setup: { options } }: RollForm): Partial<Record<Option, Field[]>> {
  const character = characterOf(actor);
  const [linked] = test?.attributes ?? [];
  if (!character || !test || !linked) return {};
  const attributes = choicesOf(
    ATTRIBUTES.filter((id) => hasAttribute(character.talent, id)),
    "SR6.Attribute",
  );
  // A weapon brings its own specialization.
  const own = test.skill && test.specialization === undefined ? fieldsOf(character.skills[test.skill]) : [];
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
              ...choicesOf([], "", "SR6.None"),
              ...specializations,
            ]),
          ]
        : [],
  };
}

function optionFields(form: RollForm): Partial<Record<Option, Field[]>> {
  const { options } = form.setup;
  const number = (
    name:
      "pool" | "threshold" | "against" | "retries" | "distance" | "modifier" | "times" | "radius" | "barrier" | "level",
    limit: Field["limit"],
  ): Field[] => [numberField(name, `SR6.Dialog.${name}`, options[name], limit, true)];
  const select = (
    name: "range" | "wild" | "method" | "advantage" | "interval" | "spray" | "track" | "area" | "reaction",
    choices: Choice[],
  ): Field[] => [selectField(name, `SR6.Dialog.${name}`, options[name], choices)];
  const traits = [...choicesOf(ATTRIBUTES, "SR6.Attribute", "SR6.None"), ...choicesOf(SKILLS, "SR6.Skill")];
  const intervals = INTERVALS.map((value) => ({ value, label: localize(timeTaken(value)) }));
  const narrowed = (name: "mode" | "payload"): Field[] => {
    const choices = (form.choices?.[name] ?? []).map(({ value, label }) => ({ value, label: localize(label) }));
    return choices.length > 1
      ? [selectField(name, `SR6.Dialog.${name}`, options[name] ?? choices[0]?.value, choices)]
      : [];
  };
  const areas = (canvas.scene ? areasOn(canvas.scene) : [])
    .filter(({ data }) => data === undefined)
    .map(({ document, name }, index) => ({ value: document.uuid, label: `${index + 1}. ${name}` }));
  const reactions = form.test?.reactions?.map(({ id }) => id) ?? [];
  return {
    mode: narrowed("mode"),
    payload: narrowed("payload"),
    area: areas.length > 0 ? select("area", [...choicesOf([], "", "SR6.Dialog.atTarget"), ...areas]) : [],
    reaction: select("reaction", choicesOf(reactions, "SR6.Reaction", "SR6.None")),
    level: number("level", "rating"),
    track: select("track", choicesOf(["stun"], "SR6.Track", "SR6.Track.physical")),
    pool: number("pool", "pool"),
    threshold: number("threshold", "pool"),
    range: select("range", choicesOf(RANGES, "SR6.Range", "SR6.Dialog.byMap")),
    modifier: number("modifier", "modifier"),
    ...testFields(form),
    ...recordOf(FLAGS, (flag) => [checkField(flag, phrase(`SR6.Dialog.${flag}`), options[flag] === true)]),
    radius: number("radius", "rating"),
    spray: select("spray", choicesOf(["wobbling", "sweeping"], "SR6.Spray", "SR6.Spray.straight")),
    barrier: number("barrier", "rating"),
    distance: number("distance", "distance"),
    opposedBy: [
      selectField("opposedBy", "SR6.Dialog.opposedBy", options.opposedBy?.[0], traits),
      selectField(
        "opposedBy",
        "SR6.Dialog.opposedPlus",
        options.opposedBy?.[1],
        traits.slice(0, 1 + ATTRIBUTES.length),
      ),
    ],
    against: number("against", "pool"),
    interval: select("interval", [...choicesOf([], "", "SR6.Dialog.oneRoll"), ...intervals]),
    retries: number("retries", "rating"),
    wild: select("wild", choicesOf(["add", "replace"], "SR6.Wild", "SR6.None")),
    method: select("method", choicesOf(["buy", "smackdown"], "SR6.Method", "SR6.Method.roll")),
    advantage: select("advantage", choicesOf(["actor", "targets"], "SR6.Advantage", "SR6.None")),
    times: number("times", "times"),
  };
}

/** `choices` are those that the ruleset has for the roll. */
export function fieldsFor(
  form: RollForm,
  choices: readonly Option[],
): { main: Field[]; more: Field[]; helpers: Field[] } {
  const { terms, isNew, aimed, setup, test } = form;
  const offered = new Set<string>([...terms, ...choices]);
  const fields = Object.entries(optionFields(form)).flatMap(([option, own]) => (offered.has(option) ? own : []));
  if (aimed || terms.includes("opposedBy")) {
    fields.push(
      selectField("target", "SR6.Dialog.target", "", [
        ...choicesOf([], "", "SR6.Dialog.targeted"),
        ...others(form).flatMap(choicesFor),
      ]),
    );
  }
  if (isNew)
    fields.push(
      selectField("visibility", "SR6.Dialog.visibility", setup.visibility, choicesOf(VISIBILITIES, "SR6.Visibility")),
    );

  const isMain = ({ name, value }: Field): boolean => {
    if (name === "threshold" && terms.includes("range")) return value !== undefined;
    return PROMINENT.includes(name) && (name !== "target" || aimed) && (name !== "times" || !test);
  };
  const selected = selectedTokens().flatMap(({ actor }) => actor ?? []);
  const candidates = new Set([...setup.helpers, ...others(form).filter((other) => other.hasPlayerOwner), ...selected]);
  const helpers = isNew && test ? [...candidates].filter((helper) => helper !== form.actor) : [];
  return {
    main: fields.filter(isMain),
    more: fields.filter((field) => !isMain(field)),
    helpers: helpers.map((helper) => checkField(`helper:${helper.uuid}`, helper.name, setup.helpers.includes(helper))),
  };
}

/** What the controls say now. Throws a Refusal that names a wrong value. */
export function readSetup(form: RollForm, element: HTMLElement): Setup {
  const values: Record<string, unknown> = { ...form.setup.options };
  const lists = { opposedBy: [] as string[], helper: [] as string[] };
  const ticks = { ...form.setup.options.ticks };
  for (const input of element.querySelectorAll<HTMLInputElement>("input[name], select[name]")) {
    const [name = "", id = ""] = input.name.split(":");
    if (name === "tick") ticks[id] = input.checked;
    else if (name === "helper") lists.helper.push(input.checked ? id : "");
    else if (name === "opposedBy") lists.opposedBy.push(input.value);
    else if (input.type === "checkbox") values[name] = input.checked || undefined;
    else if (input.type !== "radio" || input.checked)
      values[name] = input.dataset.limit ? (readNumber(input) ?? undefined) : input.value || undefined;
  }
  const { target, visibility, ...rest } = values;
  const opposedBy = lists.opposedBy.filter(Boolean);
  const options = check(Options, {
    ...rest,
    opposedBy: opposedBy.length > 0 ? opposedBy : undefined,
    ticks: Object.keys(ticks).length > 0 ? ticks : undefined,
  });
  const named = actorAt(typeof target === "string" ? target : null);
  return {
    options,
    targets: named ? [named] : form.targetsFor(options),
    helpers: lists.helper.flatMap((uuid) => actorAt(uuid) ?? []),
    visibility: isOneOf(VISIBILITIES, visibility) ? visibility : form.setup.visibility,
    overrule: false,
  };
}
