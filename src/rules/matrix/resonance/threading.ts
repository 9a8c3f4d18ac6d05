// Threading a complex form, and a sprite's use of a power.

import * as v from "valibot";
import type { Action, Listed } from "../../actions/action";
import { causing, noting, together, type Fallout } from "../../actions/action-effects";
import { chosenAmong, listing, refusing } from "../../actions/option-choices";
import { attributeLabel } from "../../character/attributes";
import { MATRIX_ATTRIBUTES, matrixLabel } from "../../character/persona";
import { skillLabel } from "../../character/skills";
import { traitTest } from "../../character/test";
import { imposing } from "../../combat/victim";
import { phrase, veiled } from "../../core/text";
import { BLANK_SPELL, conditionsOf, type Casting, type Spell } from "../../magic/spells/spell";
import { sustaining } from "../../magic/spells/sustaining";
import { isOneOf } from "../../util/lists";
import { annotating, controlDevice } from "../actions/devices";
import { editFile, encrypting } from "../actions/files";
import { vanishing } from "../actions/perception";
import { marking } from "../changes";
import { damaging } from "../damage";
import { overwatchMoved, watching } from "../disconnect";
import type { Aim, Deed, Result, Setting, Share, Strike } from "../matrix-action";
import { actionOf } from "../plan";
import { Form } from "./complex-form";
import { fading } from "./fading";

const Threaded = v.object({
  form: Form,
  resonance: v.number(),
  /** The wounds of a sprite, and what a borrowed action needs to know. */
  wounds: v.number(),
  borrowed: v.optional(v.unknown()),
});
type Threaded = v.InferOutput<typeof Threaded>;

/** The forms that are an action, with no need of access. */
const BORROWED: Partial<Record<Form["effect"], Deed>> = { editFile, controlDevice };

const AIMS: Partial<Record<Form["effect"], readonly Aim[]>> = {
  spike: ["network", "device"],
  conceal: ["file"],
  seal: ["file"],
  watermark: ["file", "device"],
};

function programsFor({ choice }: Form, { catalogue }: Setting): Setting["catalogue"]["programs"] {
  const learned = catalogue.programs.filter(({ id, name }) =>
    [id, name].some((own) => own.toLowerCase() === choice.trim().toLowerCase()),
  );
  return learned.length > 0 ? learned : catalogue.programs;
}

/** What it was not learned for is chosen each time. */
function choicesOf(form: Form, setting: Setting): Listed {
  const attributes = MATRIX_ATTRIBUTES.filter((id) => id === form.choice || !isOneOf(MATRIX_ATTRIBUTES, form.choice));
  if (form.effect === "emulate") return { choice: listing(programsFor(form, setting)) };
  return { choice: form.forAttribute ? attributes.map((value) => ({ value, label: matrixLabel(value) })) : [] };
}

/** The form as it is threaded now, with its choice made. */
function chosen(form: Form, setting: Setting): Form {
  const { choice: wanted } = setting.options;
  if (form.effect !== "emulate")
    return { ...form, choice: wanted ?? choicesOf(form, setting).choice?.[0]?.value ?? "" };
  const { name, effects } = chosenAmong(programsFor(form, setting), wanted, "SR6.Cannot.noPrograms");
  const modifiers = effects.map(({ target, value, on, situation, assumed }) => ({
    target,
    value,
    on,
    situation,
    assumed,
    perHit: false,
  }));
  return { ...form, name: `${form.name}: ${name}`, modifiers };
}

function planOf(given: Form, setting: Setting): Share {
  const form = chosen(given, setting);
  const { hacker, target, isOwn } = setting;
  const { attributes, skills, persona } = hacker.character;
  const { data: borrowed, access, ...share } = BORROWED[form.effect]?.plan?.(setting) ?? {};
  const resonance = attributes.resonance.value;
  const data: Threaded = {
    form: { ...form, name: veiled(hacker, form.name) },
    resonance,
    borrowed,
    wounds: target?.character.monitors.physical.damage ?? 0,
  };
  const reasons = {
    noResonance: resonance < 1 || (form.fade !== null && persona.kind !== "living"),
    noSprite: form.effect === "repairSprite" && !target?.character.sprite,
    noHost: form.effect === "suppress" && target?.character.persona.kind !== "host",
  };
  return {
    ...share,
    ...(isOwn && { opposition: null }),
    data,
    attackRating: [
      { label: skillLabel("electronics"), value: skills.electronics.value },
      { label: attributeLabel("resonance"), value: resonance },
    ],
    details: [
      ...(form.forAttribute && isOneOf(MATRIX_ATTRIBUTES, form.choice) ? [matrixLabel(form.choice)] : []),
      ...(form.name === given.name ? [] : [form.name]),
      phrase(`SR6.Duration.${form.duration}`),
      ...(form.fade === null ? [] : [phrase("SR6.Matrix.fadeFigure", { value: form.fade })]),
    ],
    refusals: [...refusing(reasons, { name: hacker.name }), ...(share.refusals ?? [])],
  };
}

function castingOf({ form, resonance }: Threaded): Casting {
  const { id, name, img, reminder, modifiers, fade, duration, choice } = form;
  const spell: Spell = {
    ...BLANK_SPELL,
    id,
    name,
    img,
    reminder,
    modifiers,
    duration,
    category: fade === null ? "spritePower" : "form",
  };
  return { spell, magic: resonance, choice, drainValue: fade ?? 0 };
}

/** No form takes an attribute below 1, or above twice what it was. With no test it has one hit. */
function hitsOn({ form }: Threaded, { victim, measure }: Strike): number {
  const [moved] = form.modifiers.filter(({ target }) => target === "persona.choice");
  const held = isOneOf(MATRIX_ATTRIBUTES, form.choice) ? victim.attributes[form.choice] : Infinity;
  return Math.min(form.skill ? measure : 1, moved ? Math.max(0, held - Number(moved.value < 0)) : Infinity);
}

function effectOf(threaded: Threaded, strike: Strike): Fallout {
  const { form, resonance, wounds, borrowed } = threaded;
  const { victim, measure, declaration } = strike;
  const { id, uuid, name, icon } = victim;
  const healed = Math.min(measure, wounds);
  switch (form.effect) {
    case "lowerOverwatch":
      return causing(
        overwatchMoved(victim, Math.max(-victim.overwatch, (uuid === strike.hacker.uuid ? strike.drawn : 0) - measure)),
      );
    case "raiseOverwatch":
      return watching(victim, measure);
    case "repairSprite":
      return causing({
        key: `stitch-${id}`,
        uuid,
        change: { type: "heal", track: "physical", amount: healed },
        label: phrase("SR6.Consequence.matrixHealed", { name, count: healed }),
      });
    case "spike":
      return together(
        measure > 0 &&
          damaging(strike, victim, {
            parts: [{ label: phrase("SR6.Part.netHits"), value: measure }],
            resistance: null,
          }),
      );
    case "storm":
      return damaging(strike, victim, { parts: [{ label: attributeLabel("resonance"), value: resonance }] });
    case "vanish":
      return vanishing(strike);
    case "conceal":
      return causing(
        icon ? marking(icon.uuid, "silent", true, phrase("SR6.Matrix.concealed", { name: icon.name })) : [],
      );
    case "seal":
      return causing(icon ? encrypting(icon, resonance) : []);
    case "watermark":
      return together(icon && causing(annotating(icon, declaration.options.note)));
    case "suppress":
      return causing(
        imposing(`suppress-${id}`, victim, { status: "suppressed", rounds: 1 + Math.ceil(resonance / 2) }),
      );
    default:
      return BORROWED[form.effect]?.onWin?.({ ...strike, data: borrowed }) ?? {};
  }
}

/** What a form leaves on those it has beaten: while it is sustained, or else until the scene ends. */
function lasting(threaded: Threaded, { hacker }: Result, strikes: Strike[]): Fallout {
  const { form } = threaded;
  const casting = castingOf(threaded);
  const isScaled = form.modifiers.some(({ perHit }) => perHit);
  const subjects = strikes
    .filter(({ won }) => won)
    .map((strike) => ({ uuid: strike.victim.uuid ?? "", name: strike.victim.name, hits: hitsOn(threaded, strike) }))
    .filter(({ hits }) => hits > 0 || !isScaled);
  if (subjects.length === 0) return {};
  const hits = Math.max(...subjects.map((subject) => subject.hits));
  if (form.duration === "sustained") return causing(sustaining(hacker, { ...casting, hits, subjects }));
  return causing(
    subjects.flatMap((subject) =>
      conditionsOf(casting, subject.hits).map((left) =>
        imposing(`left-${subject.uuid}`, subject, { ...left, status: "disrupted" }),
      ),
    ),
  );
}

/** The deed of any form, as far as its card needs one. */
export const thread: Deed = {
  id: "thread",
  onWin: (strike) => (v.is(Threaded, strike.data) ? effectOf(strike.data, strike) : {}),
  after(result, strikes) {
    const { data, declaration } = result;
    if (!v.is(Threaded, data)) return {};
    const { fade, reminder } = data.form;
    const parts = [{ label: phrase("SR6.Matrix.fading"), value: fade ?? 0 }];
    return together(
      lasting(data, result, strikes),
      !!reminder && noting(reminder),
      fading(declaration, data.resonance, parts, ["logic", "willpower"]),
    );
  },
};

export function threading(form: Form): Action {
  const { id, name, skill, img, threshold, against, subject, effect } = form;
  const borrowed = BORROWED[effect];
  const deed: Deed = {
    id,
    label: name,
    test: skill ? { ...traitTest([skill, "resonance"]), tags: ["threading"] } : undefined,
    isFor: () => true,
    img,
    ...(against.length > 0 ? { against } : { against: borrowed?.against, unattended: borrowed?.unattended }),
    cost: "major",
    threshold: threshold ?? undefined,
    aims: borrowed?.aims ?? AIMS[effect] ?? ["network"],
    ownToo: subject === "self" || subject === "either",
    ownOnly: subject === "self",
    wide: subject === "several",
    harms: effect === "spike" || effect === "storm",
    terms: ["choice", ...(borrowed?.terms ?? (effect === "watermark" ? ["note" as const] : []))],
    browses: effect === "emulate" ? "programs" : undefined,
    choicesIn: (setting) => ({ ...borrowed?.choicesIn?.(setting), ...choicesOf(form, setting) }),
    plan: (setting) => planOf(form, setting),
  };
  return { ...actionOf(deed, `item.${id}`, "matrix.thread"), group: "form" };
}
