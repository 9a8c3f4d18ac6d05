// Threading a complex form, and a sprite's use of a power.

import * as v from "valibot";
import type { Action, OptionChoices } from "../../actions/action";
import { consequenceEffects, mergeEffects, noteEffects, type ActionEffects } from "../../actions/action-effects";
import type { CompendiumLists } from "../../actions/compendium-lookup";
import { chosenOrFirst, refusalsFor, toOptionChoices } from "../../actions/option-choices";
import { addStatus } from "../../changes/status-consequences";
import { attributeLabel } from "../../character/attributes";
import { MATRIX_ATTRIBUTES, matrixLabel } from "../../character/persona";
import { skillLabel } from "../../character/skills";
import { traitTest } from "../../character/test";
import { phrase, veiled } from "../../core/text";
import { BLANK_SPELL, spellConditions, type CastSpell, type Spell } from "../../magic/spells/spell";
import { sustainSpell } from "../../magic/spells/sustaining";
import { isOneOf } from "../../util/lists";
import { controlDevice, setIconNote } from "../actions/devices";
import { editFile, setEncryption } from "../actions/files";
import { hideFromTarget } from "../actions/perception";
import { setMatrixValue } from "../changes";
import { dealMatrixDamage } from "../damage";
import { changeOverwatch, raiseOverwatch } from "../disconnect";
import type {
  MatrixAction,
  MatrixContext,
  MatrixPlan,
  MatrixResult,
  MatrixTargetType,
  TargetResult,
} from "../matrix-action";
import { buildMatrixAction } from "../plan";
import { ComplexForm } from "./complex-form";
import { fadingEffects } from "./fading";

const ThreadingFacts = v.object({
  form: ComplexForm,
  resonance: v.number(),
  /** `wounds` is the target sprite's damage. `borrowed` is the data of the Matrix action that the form imitates. */
  wounds: v.number(),
  borrowed: v.optional(v.unknown()),
});
type ThreadingFacts = v.InferOutput<typeof ThreadingFacts>;

/** The complex forms that work like a Matrix action, but need no access. */
const BORROWED_ACTIONS: Partial<Record<ComplexForm["effect"], MatrixAction>> = { editFile, controlDevice };

const FORM_TARGET_TYPES: Partial<Record<ComplexForm["effect"], readonly MatrixTargetType[]>> = {
  spike: ["network", "device"],
  conceal: ["file"],
  seal: ["file"],
  watermark: ["file", "device"],
};

function programsFor({ choice }: ComplexForm, { compendiums }: MatrixContext): CompendiumLists["programs"] {
  const learned = (compendiums.programs ?? []).filter(({ id, name }) =>
    [id, name].some((own) => own.toLowerCase() === choice.trim().toLowerCase()),
  );
  return learned.length > 0 ? learned : (compendiums.programs ?? []);
}

/** The attribute or program to choose from. If the form was not learned for a particular one, the user chooses each time. */
function formChoices(form: ComplexForm, setting: MatrixContext): OptionChoices {
  const attributes = MATRIX_ATTRIBUTES.filter((id) => id === form.choice || !isOneOf(MATRIX_ATTRIBUTES, form.choice));
  if (form.effect === "emulate") return { choice: toOptionChoices(programsFor(form, setting)) };
  return { choice: form.forAttribute ? attributes.map((value) => ({ value, label: matrixLabel(value) })) : [] };
}

/** The complex form for this use, with its attribute or program chosen. */
function formWithChoice(form: ComplexForm, setting: MatrixContext): ComplexForm {
  const { choice: wanted } = setting.options;
  if (form.effect !== "emulate")
    return { ...form, choice: wanted ?? formChoices(form, setting).choice?.[0]?.value ?? "" };
  const { name, effects } = chosenOrFirst(programsFor(form, setting), wanted, "SR6.Cannot.noPrograms");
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

function planOf(given: ComplexForm, setting: MatrixContext): MatrixPlan {
  const form = formWithChoice(given, setting);
  const { hacker, target, isOwn } = setting;
  const { attributes, skills, persona } = hacker.character;
  const { data: borrowed, access, ...share } = BORROWED_ACTIONS[form.effect]?.plan?.(setting) ?? {};
  const resonance = attributes.resonance.value;
  const data: ThreadingFacts = {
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
    refusals: [...refusalsFor(reasons, { name: hacker.name }), ...(share.refusals ?? [])],
  };
}

function formAsCastSpell({ form, resonance }: ThreadingFacts): CastSpell {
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

/**
 * The hits that a form applies to a target. No form takes an attribute below 1, or above twice its value. A form with no
 * test has one hit.
 */
function hitsOn({ form }: ThreadingFacts, { victim, measure }: TargetResult): number {
  const [moved] = form.modifiers.filter(({ target }) => target === "persona.choice");
  const held = isOneOf(MATRIX_ATTRIBUTES, form.choice) ? victim.attributes[form.choice] : Infinity;
  return Math.min(form.skill ? measure : 1, moved ? Math.max(0, held - Number(moved.value < 0)) : Infinity);
}

function effectOf(threaded: ThreadingFacts, strike: TargetResult): ActionEffects {
  const { form, resonance, wounds, borrowed } = threaded;
  const { victim, measure, declaration } = strike;
  const { id, uuid, name, icon } = victim;
  const healed = Math.min(measure, wounds);
  switch (form.effect) {
    case "lowerOverwatch":
      return consequenceEffects(
        changeOverwatch(
          victim,
          Math.max(-victim.overwatch, (uuid === strike.hacker.uuid ? strike.drawn : 0) - measure),
        ),
      );
    case "raiseOverwatch":
      return raiseOverwatch(victim, measure);
    case "repairSprite":
      return consequenceEffects({
        key: `stitch-${id}`,
        uuid,
        change: { type: "heal", track: "physical", amount: healed },
        label: phrase("SR6.Consequence.matrixHealed", { name, count: healed }),
      });
    case "spike":
      return mergeEffects(
        measure > 0 &&
          dealMatrixDamage(strike, victim, {
            parts: [{ label: phrase("SR6.Part.netHits"), value: measure }],
            resistance: null,
          }),
      );
    case "storm":
      return dealMatrixDamage(strike, victim, { parts: [{ label: attributeLabel("resonance"), value: resonance }] });
    case "vanish":
      return hideFromTarget(strike);
    case "conceal":
      return consequenceEffects(
        icon ? setMatrixValue(icon.uuid, "silent", true, phrase("SR6.Matrix.concealed", { name: icon.name })) : [],
      );
    case "seal":
      return consequenceEffects(icon ? setEncryption(icon, resonance) : []);
    case "watermark":
      return mergeEffects(icon && consequenceEffects(setIconNote(icon, declaration.options.note)));
    case "suppress":
      return consequenceEffects(
        addStatus(`suppress-${id}`, victim, { status: "suppressed", rounds: 1 + Math.ceil(resonance / 2) }),
      );
    default:
      return BORROWED_ACTIONS[form.effect]?.onWin?.({ ...strike, data: borrowed }) ?? {};
  }
}

/**
 * Applies a form's lasting effects to the targets that it has beaten. They last while the form is sustained, or otherwise
 * until the scene ends.
 */
function applyLastingFormEffects(
  threaded: ThreadingFacts,
  { hacker }: MatrixResult,
  strikes: TargetResult[],
): ActionEffects {
  const { form } = threaded;
  const casting = formAsCastSpell(threaded);
  const isScaled = form.modifiers.some(({ perHit }) => perHit);
  const subjects = strikes
    .filter(({ won }) => won)
    .map((strike) => ({ uuid: strike.victim.uuid ?? "", name: strike.victim.name, hits: hitsOn(threaded, strike) }))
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

/** The MatrixAction that resolves the card of any complex form. It has only the fields that a resolver needs. */
export const threadForm: MatrixAction = {
  id: "thread",
  onWin: (strike) => (v.is(ThreadingFacts, strike.data) ? effectOf(strike.data, strike) : {}),
  after(result, strikes) {
    const { data, declaration } = result;
    if (!v.is(ThreadingFacts, data)) return {};
    const { fade, reminder } = data.form;
    const parts = [{ label: phrase("SR6.Matrix.fading"), value: fade ?? 0 }];
    return mergeEffects(
      applyLastingFormEffects(data, result, strikes),
      !!reminder && noteEffects(reminder),
      fadingEffects(declaration, data.resonance, parts, ["logic", "willpower"]),
    );
  },
};

export function complexFormAction(form: ComplexForm): Action {
  const { id, name, skill, img, threshold, against, subject, effect } = form;
  const borrowed = BORROWED_ACTIONS[effect];
  const deed: MatrixAction = {
    id,
    label: name,
    test: skill ? { ...traitTest([skill, "resonance"]), tags: ["threading"] } : undefined,
    isFor: () => true,
    img,
    ...(against.length > 0 ? { against } : { against: borrowed?.against, unattended: borrowed?.unattended }),
    cost: "major",
    threshold: threshold ?? undefined,
    aims: borrowed?.aims ?? FORM_TARGET_TYPES[effect] ?? ["network"],
    ownToo: subject === "self" || subject === "either",
    ownOnly: subject === "self",
    wide: subject === "several",
    harms: effect === "spike" || effect === "storm",
    terms: ["choice", ...(borrowed?.terms ?? (effect === "watermark" ? ["note" as const] : []))],
    needsCompendium: effect === "emulate" ? "programs" : undefined,
    choicesIn: (setting) => ({ ...borrowed?.choicesIn?.(setting), ...formChoices(form, setting) }),
    plan: (setting) => planOf(form, setting),
  };
  return { ...buildMatrixAction(deed, `item.${id}`, "matrix.thread"), group: "form" };
}
