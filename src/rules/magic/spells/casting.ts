// Plans the casting of a spell. The spell's resolver applies the outcome.

import { defineAction, type Action, type Participant, type Plan } from "../../actions/action";
import { mergePlans } from "../../actions/action-base";
import { attributeLabel, attributePart } from "../../character/attributes";
import { gradeFor } from "../../character/awakening";
import { overflowDamage, type Character } from "../../character/character";
import { isUnliving } from "../../character/nature";
import { specializedTest, trainedIn, type Test } from "../../character/test";
import { describeTreatmentThreshold, planHealing, treatmentDifficulty } from "../../combat/healing/healing";
import { partIf, sum, totalOf, type Sum } from "../../core/breakdown";
import { phrase, refusalsFor, veiled, type Text } from "../../core/text";
import { describeDrain, describeDrainFormula, drainOn } from "../../damage/drain";
import { defenseRatingAgainst } from "../../damage/hardened-armor";
import { asVictim } from "../../damage/victim";
import { isHiddenBystander, type Target } from "../../exchange/declaration";
import { hideUnlearnedOptions } from "../magic-action";
import { requireMagicParticipant } from "../magic-state";
import { objectOpposition, spellObstacles, spellOpposition } from "./opposition";
import { hasLastingEffect, needsNetHits, spellDamageParts, spellTags, type Spell } from "./spell";
import { spellResolver, type SpellFacts } from "./spell-effects";
import {
  refusalsForAdjustments,
  spellDrainParts,
  spellOptions,
  spellRadius,
  type SpellContext,
  type SpellOptions,
  type SpellOptionValues,
} from "./spell-options";
import { areaOf, refusalsForSubjects, spareChoices, spellRoles, subjectWeight } from "./spell-targeting";

const MOST_USEFUL_HITS = 4;

function healingThreshold({ threshold }: Spell, patient: Character | null | undefined): number | undefined {
  if (!threshold || !patient) return undefined;
  if (threshold === "overflow") return overflowDamage(patient);
  return treatmentDifficulty(patient.essence, patient.modifiers.total("healthThreshold")).threshold;
}

function healingPlan({ heals }: Spell, patient: Participant | undefined, { track }: SpellOptionValues): Plan {
  const character = patient?.character;
  if (!heals || !character) return {};
  const overflow = overflowDamage(character);
  const { freeHits } = treatmentDifficulty(character.essence, character.modifiers.total("healthThreshold"));
  return planHealing(
    { ...patient, character },
    heals === "overflow"
      ? { tracks: ["physical"], damage: { physical: overflow, stun: 0 }, freeHits: overflow }
      : { once: "magic", tracks: track === "stun" ? ["stun", "physical"] : ["physical", "stun"], freeHits },
  );
}

/** Where a spell comes from: a magician, a preparation or a power. */
export interface SpellSource {
  test: Test | null;
  magic: number;
  /** False if this use causes no drain, as with a preparation or a critter power. */
  drains: boolean;
  /** The drain of an adept power is resisted with Body, and comes when the power ends. */
  isAdeptPower?: boolean;
  /** For a power with no test: the hits that it counts as having, and the rounds that it lasts. */
  fixed?: { hits: number; rounds: number };
  /** The spell lasts this many seconds by itself, without being sustained. */
  seconds?: number;
}

/** The Defense Rating against a spell. Mana armor is not added in astral space, where the Defense Rating already includes it. */
function spellDefenseRating({ mana, damage }: Spell, character: Character | null): Sum {
  const { parts } = defenseRatingAgainst(character, [`element.${damage?.element ?? ""}`]);
  const isArmored = mana && character && character.awakening.plane !== "astral";
  return sum([...parts, ...(isArmored ? character.modifiers.parts("manaArmor") : [])]);
}

export function planSpell(known: Spell, source: SpellSource, context: SpellContext): Plan {
  const { targets: aimedAt, options, map, house } = context;
  const isArea = spellRadius(known, options) > 0;
  const spell: Spell = isArea ? { ...known, range: "area" } : known;
  const actor = requireMagicParticipant(context.actor);
  const { character } = actor;
  const { amp = 0, widen = 0, shaping = 0, spared = [], willing, most } = options;
  const choice = options.choice ?? spell.chooses?.values[0];
  const opposition = willing ? undefined : spellOpposition(spell, { ...options, choice });

  const { centre, radius = 0, caught = aimedAt } = isArea ? areaOf(known, context) : {};
  const isOwn = spell.range === "self" || (aimedAt.length === 0 && !isArea && !spell.objects && !opposition);
  const subjects = isOwn ? [{ ...actor, id: "target0" }] : caught.filter(({ uuid }) => !spared.includes(uuid ?? ""));

  const { attribute } = character.awakening;
  const attack = sum([
    { label: attributeLabel("magic"), value: source.magic },
    ...(source.drains ? [attributePart(character.attributes, attribute)] : []),
  ]);
  const oppositionOf = (one: Participant): Test | undefined => {
    if (isUnliving(one.character)) return objectOpposition(spell, { ...options, choice });
    return one.uuid === actor.uuid && !spell.damage && !isArea ? undefined : opposition;
  };
  const people = (isArea && !spell.damage && !hasLastingEffect(spell) ? [] : subjects).map((one): Target => {
    const target = { ...asVictim(one, house), opposition: oppositionOf(one) };
    if (!spell.damage || !source.drains) return target;
    const defense = spellDefenseRating(spell, one.character);
    return { ...target, ratings: { attack, defense, ...(isHiddenBystander(one, actor) && { unseen: true }) } };
  });

  const threshold = options.threshold ?? healingThreshold(spell, subjects[0]?.character) ?? null;
  const setBy = (options.threshold === undefined && spell.threshold && subjects[0]?.uuid) || null;
  const healing = healingPlan(spell, subjects[0], options);
  const drain = spellDrainParts(known, options);
  const weights = subjects.map((one) => subjectWeight(spell, actor, one));
  const drains = source.drains && spell.drain !== null;
  // A power that can be resisted puts its statuses only on unwilling subjects.
  const statuses = willing && spell.category === "power" ? [] : spell.statuses;
  const facts: SpellFacts = {
    spell: { ...spell, name: veiled(actor, spell.name), statuses },
    choice,
    magic: source.magic,
    drainValue: totalOf(drain),
    drain: drains ? { parts: drain, ...drainOn(actor.id, character, options, source.isAdeptPower) } : undefined,
    drainsAtEnd: source.isAdeptPower,
    weights: weights.some((weight) => weight > 1) ? weights : undefined,
    amp,
    most,
    widen,
    fixed: source.fixed,
    seconds: source.seconds,
    healing: healing.resolver?.facts,
    area: centre && map && { map: map.uuid, level: map.level, x: centre.x, y: centre.y, radius },
  };
  const shapes = Math.abs(shaping) + spared.length;
  const shaped = partIf(phrase("SR6.Target.spellShaping"), -shapes);
  const growth = source.isAdeptPower ? "atEnd" : spell.drainPerHit && "pastFirst";
  const reasons = {
    oneSubject: !isArea && options.area !== undefined,
    lifeless: spell.mana && !!options.object,
    shaping: shapes > (gradeFor(character, "spellShaping") > 0 ? source.magic : 0),
  };
  return {
    resolver: spellResolver(facts),
    magical: true,
    test: source.test && { ...source.test, extra: [...(source.test.extra ?? []), ...shaped] },
    targets: [...people, ...spellObstacles(spell, context, people)],
    threshold,
    ...(setBy && { setBy }),
    needsHit: spell.damage !== null,
    needsNetHit: needsNetHits(spell),
    extraMinors: Number(options.centering === true),
    details: [
      ...(drains ? [growth ? describeDrainFormula(growth, facts.drainValue) : describeDrain(facts.drainValue)] : []),
      ...(spell.damage ? [describeDamage(spell, source.magic, amp)] : []),
      ...(isArea ? [phrase("SR6.Tactic.radius", { radius })] : []),
      ...(threshold === null ? [] : [describeTreatmentThreshold({ uuid: setBy }, threshold)]),
      ...(choice && spell.chooses ? [phrase(`${spell.chooses.names}.${choice}`)] : []),
    ],
    refusals: [
      ...(healing.refusals ?? []),
      ...refusalsForSubjects(spell, actor, subjects),
      ...refusalsFor(reasons, { spell: spell.name, most: source.magic }),
    ],
  };
}

function describeDamage(spell: Spell, magic: number, amp: number): Text {
  const value = totalOf(spellDamageParts(spell, magic, amp));
  const { track = "stun", direct } = spell.damage ?? {};
  if (!direct) return phrase("SR6.Attack.damage", { code: phrase(`SR6.Attack.${track}Code`, { value }) });
  const key = value > 0 ? "SR6.Magic.directPlus" : "SR6.Magic.direct";
  return phrase(key, { value, track: phrase(`SR6.Track.${track}`) });
}

/** The Action fields shared by every use of a spell, whether it is cast, triggered from a preparation or used as a power. */
export function spellActionBase(spell: Spell): Omit<Action<SpellOptions>, "id" | "group" | "test" | "plan"> {
  const { name, img, range, objects, drainPerHit } = spell;
  return {
    ...spellRoles(spell),
    label: name,
    img,
    cost: "major",
    aimed: range !== "self",
    area: range === "area" || spell.widens === true,
    options: spellOptions(spell, false),
    usual: { ...(objects && { object: "natural" }), ...(drainPerHit && { most: MOST_USEFUL_HITS }) },
  };
}

export function castSpellAction(spell: Spell): Action {
  const { category } = spell;
  const id = `item.${spell.id}`;
  const test = specializedTest("sorcery", "spellcasting", [...spellTags(category), `cast.${category}`, id]);
  return defineAction({
    ...spellActionBase(spell),
    id,
    group: "spell",
    test,
    isFor: trainedIn("sorcery"),
    options: spellOptions(spell, true),
    choicesIn: (context) => ({ ...hideUnlearnedOptions(context), ...spareChoices(spell, context) }),
    plan(context) {
      const { character } = requireMagicParticipant(context.actor);
      const plan = planSpell(spell, { test, magic: character.awakening.magic, drains: true }, context);
      return mergePlans({ refusals: refusalsForAdjustments(character, context.options) }, plan);
    },
  });
}
