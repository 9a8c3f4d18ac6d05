// Threading a complex form, and a sprite's use of a power.

import { pick } from "es-toolkit";
import * as v from "valibot";
import type { Action } from "../../actions/action";
import { consequenceEffects, mergeEffects, noteEffects, type ActionEffects } from "../../actions/action-effects";
import type { CompendiumLists } from "../../actions/compendium-lookup";
import {
  chosenOrFirst,
  PROMINENT,
  selectOption,
  toOptionChoices,
  type Option,
  type OptionChoice,
} from "../../actions/options";
import { addStatus } from "../../changes/consequence";
import { attributeLabel } from "../../character/attributes";
import { MATRIX_ATTRIBUTES, matrixLabel } from "../../character/persona";
import { skillLabel } from "../../character/skills";
import { traitTest } from "../../character/test";
import { phrase, refusalsFor, veiled } from "../../core/text";
import { BLANK_SPELL, spellConditions, type CastSpell, type Spell } from "../../magic/spells/spell";
import { sustainSpell } from "../../magic/spells/sustaining";
import { isOneOf } from "../../util/lists";
import { controlDevice, setIconNote } from "../actions/devices";
import { EDIT_OPTIONS, editFile, setEncryption } from "../actions/files";
import { hideFromTarget } from "../actions/perception";
import { setMatrixValue } from "../changes";
import { dealMatrixDamage, fadingEffects } from "../damage";
import { changeOverwatch, raiseOverwatch } from "../disconnect";
import {
  defineMatrixAction,
  NOTE,
  type MatrixAction,
  type MatrixContext,
  type MatrixPlan,
  type TargetResult,
} from "../matrix-action";
import type { PersonaOnCard } from "../persona-snapshot";
import { buildMatrixAction } from "../plan";
import { registerMatrixResolver } from "../resolver";
import { ComplexForm } from "./complex-form";

const ThreadingFacts = v.object({
  form: ComplexForm,
  resonance: v.number(),
  /** `wounds` is the target sprite's damage. `borrowed` is the data of the Matrix action that the form imitates. */
  wounds: v.number(),
  borrowed: v.optional(v.unknown()),
});
type ThreadingFacts = v.InferOutput<typeof ThreadingFacts>;

type FormContext = MatrixContext<{ choice: Option<string> }>;

/** The complex forms that work like a Matrix action, but need no access. */
const BORROWED_ACTIONS: Partial<Record<ComplexForm["effect"], MatrixAction>> = { editFile, controlDevice };

const FORM_TARGET_TYPES: Partial<Record<ComplexForm["effect"], MatrixAction["aims"]>> = {
  spike: ["network", "device"],
  conceal: ["file"],
  seal: ["file"],
  watermark: ["file", "device"],
};

function programsFor({ choice }: ComplexForm, { compendiums }: MatrixContext): CompendiumLists["programs"] {
  const { programs = [] } = compendiums;
  const wanted = choice.trim().toLowerCase();
  const learned = programs.filter(({ id, name }) => [id, name].some((own) => own.toLowerCase() === wanted));
  return learned.length > 0 ? learned : programs;
}

/** The attribute or program to choose from. If the form was not learned for a particular one, the user chooses each time. */
function formChoices(form: ComplexForm, context: MatrixContext): OptionChoice[] {
  const attributes = MATRIX_ATTRIBUTES.filter((id) => id === form.choice || !isOneOf(MATRIX_ATTRIBUTES, form.choice));
  if (form.effect === "emulate") return toOptionChoices(programsFor(form, context));
  return form.forAttribute ? attributes.map((value) => ({ value, label: matrixLabel(value) })) : [];
}

/** The complex form for this use, with its attribute or program chosen. */
function formWithChoice(form: ComplexForm, context: FormContext): ComplexForm {
  const { choice: wanted } = context.options;
  if (form.effect !== "emulate") return { ...form, choice: wanted ?? formChoices(form, context)[0]?.value ?? "" };
  const { name, effects } = chosenOrFirst(programsFor(form, context), wanted, "SR6.Cannot.noPrograms");
  const fields = ["target", "value", "on", "situation", "assumed"] as const;
  const modifiers = effects.map((effect) => ({ ...pick(effect, fields), perHit: false }));
  return { ...form, name: `${form.name}: ${name}`, modifiers };
}

function planOf(given: ComplexForm, context: FormContext): MatrixPlan & { data: ThreadingFacts } {
  const form = formWithChoice(given, context);
  const { hacker, target, isOwn } = context;
  const { attributes, skills, persona } = hacker.character;
  const { data: borrowed, access, ...imitated } = BORROWED_ACTIONS[form.effect]?.plan?.(context) ?? {};
  const resonance = attributes.resonance.value;
  const wounds = target?.character.monitors.physical.damage ?? 0;
  const data: ThreadingFacts = { form: { ...form, name: veiled(hacker, form.name) }, resonance, borrowed, wounds };
  const reasons = {
    noResonance: resonance < 1 || (form.fade !== null && persona.kind !== "living"),
    noSprite: form.effect === "repairSprite" && !target?.character.sprite,
    noHost: form.effect === "suppress" && target?.character.persona.kind !== "host",
  };
  return {
    ...imitated,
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
    refusals: [...refusalsFor(reasons, { name: hacker.name }), ...(imitated.refusals ?? [])],
  };
}

function formAsCastSpell({ form, resonance }: ThreadingFacts): CastSpell {
  const { id, name, img, reminder, modifiers, fade, duration, choice } = form;
  const category = fade === null ? "spritePower" : "form";
  const spell: Spell = { ...BLANK_SPELL, id, name, img, reminder, modifiers, duration, category };
  return { spell, magic: resonance, choice, drainValue: fade ?? 0 };
}

/** A form's hits on a target: one if it has no test. No form takes an attribute below 1, or above twice its value. */
function hitsOn({ form }: ThreadingFacts, { victim, measure }: TargetResult): number {
  const [moved] = form.modifiers.filter(({ target }) => target === "persona.choice");
  const held = isOneOf(MATRIX_ATTRIBUTES, form.choice) ? victim.attributes[form.choice] : Infinity;
  return Math.min(form.skill ? measure : 1, moved ? Math.max(0, held - Number(moved.value < 0)) : Infinity);
}

function effectOf(result: TargetResult<typeof NOTE, ThreadingFacts>): ActionEffects {
  const { hacker, victim, measure, options, data } = result;
  const { form, resonance, wounds, borrowed } = data;
  const { id, uuid, name, icon } = victim;
  switch (form.effect) {
    case "lowerOverwatch": {
      const drawn = uuid === hacker.uuid ? result.drawn : 0;
      return consequenceEffects(changeOverwatch(victim, Math.max(-victim.overwatch, drawn - measure)));
    }
    case "raiseOverwatch":
      return raiseOverwatch(victim, measure);
    case "repairSprite": {
      const amount = Math.min(measure, wounds);
      const label = phrase("SR6.Consequence.matrixHealed", { name, count: amount });
      const change = { type: "heal", track: "physical", amount } as const;
      return consequenceEffects({ key: `stitch-${id}`, uuid, change, label });
    }
    case "spike": {
      const parts = [{ label: phrase("SR6.Part.netHits"), value: measure }];
      return measure > 0 ? dealMatrixDamage(result, victim, { parts, resistance: null }) : {};
    }
    case "storm":
      return dealMatrixDamage(result, victim, { parts: [{ label: attributeLabel("resonance"), value: resonance }] });
    case "vanish":
      return hideFromTarget(result);
    case "conceal":
      return consequenceEffects(
        icon ? setMatrixValue(icon.uuid, "silent", true, phrase("SR6.Matrix.concealed", { name: icon.name })) : [],
      );
    case "seal":
      return consequenceEffects(icon ? setEncryption(icon, resonance) : []);
    case "watermark":
      return consequenceEffects(icon ? setIconNote(icon, options.note) : []);
    case "suppress":
      return consequenceEffects(
        addStatus(`suppress-${id}`, victim, { status: "suppressed", rounds: 1 + Math.ceil(resonance / 2) }),
      );
    default:
      return BORROWED_ACTIONS[form.effect]?.onWin?.({ ...result, data: borrowed }) ?? {};
  }
}

/** Applies a form's lasting effects to the targets that it has beaten, while it is sustained or else until the scene ends. */
function applyLastingFormEffects(facts: ThreadingFacts, hacker: PersonaOnCard, results: TargetResult[]): ActionEffects {
  const { form } = facts;
  const casting = formAsCastSpell(facts);
  const isScaled = form.modifiers.some(({ perHit }) => perHit);
  const subjects = results
    .filter(({ won }) => won)
    .map((result) => ({ uuid: result.victim.uuid ?? "", name: result.victim.name, hits: hitsOn(facts, result) }))
    .filter(({ hits }) => hits > 0 || !isScaled);
  if (subjects.length === 0) return {};
  const hits = Math.max(...subjects.map((subject) => subject.hits));
  if (form.duration === "sustained") return consequenceEffects(sustainSpell(hacker, { ...casting, hits, subjects }));
  return consequenceEffects(
    subjects.flatMap((subject) =>
      spellConditions(casting, subject.hits).map((left) =>
        addStatus(`left-${subject.uuid}`, subject, { ...left, status: "disrupted" }),
      ),
    ),
  );
}

/** The MatrixAction that resolves the card of any complex form. Its options cover those of every `BORROWED_ACTIONS` entry. */
const threadForm = defineMatrixAction("thread", {
  options: EDIT_OPTIONS,
  data: ThreadingFacts,
  onWin: effectOf,
  after({ data, declaration, hacker }, results) {
    const { fade, reminder } = data.form;
    const fading = { label: phrase("SR6.Matrix.fading"), value: fade ?? 0 };
    return mergeEffects(
      applyLastingFormEffects(data, hacker, results),
      !!reminder && noteEffects(reminder),
      fadingEffects(declaration, data.resonance, fading, ["logic", "willpower"]),
    );
  },
});
const threadResolver = registerMatrixResolver(threadForm);

export function complexFormAction(form: ComplexForm): Action {
  const { id, name, skill, img, threshold, against, subject, effect } = form;
  const borrowed = BORROWED_ACTIONS[effect];
  const choice = selectOption(effect === "emulate" ? "SR6.Option.program" : "SR6.Option.matrixAttribute", PROMINENT);
  const row = defineMatrixAction(id, {
    label: name,
    test: skill ? { ...traitTest([skill, "resonance"]), tags: ["threading"] } : undefined,
    isFor: () => true,
    img,
    ...(against.length > 0 ? { against } : { against: borrowed?.against, unattended: borrowed?.unattended }),
    threshold: threshold ?? undefined,
    aims: borrowed?.aims ?? FORM_TARGET_TYPES[effect] ?? ["network"],
    ownToo: subject === "self" || subject === "either",
    ownOnly: subject === "self",
    wide: subject === "several",
    harms: effect === "spike" || effect === "storm",
    options: { choice, ...(effect === "watermark" ? NOTE : borrowed?.options) },
    data: ThreadingFacts,
    needsCompendium: effect === "emulate" ? "programs" : undefined,
    choicesIn: (context) => ({ ...borrowed?.choicesIn?.(context), choice: formChoices(form, context) }),
    plan: (context) => planOf(form, context),
  });
  return { ...buildMatrixAction(row, threadResolver, `item.${id}`), group: "form" };
}
