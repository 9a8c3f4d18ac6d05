// Sustaining, dropping and quickening spells.

import type { ActionContext, OptionChoices } from "../../actions/action";
import { chosenOrFirst, numberOption, toOptionChoices } from "../../actions/options";
import { addStatus, type Consequence, type Named } from "../../changes/consequence";
import { gradeFor } from "../../character/awakening";
import { NATURES } from "../../character/nature";
import { captioned, phrase, refusalsFor } from "../../core/text";
import { payKarma } from "../../gear/assets";
import { defineMagicAction, SPELL_OPTION } from "../magic-action";
import { requireMagicParticipant, type SustainedSpell } from "../magic-state";
import { needsNetHits, spellConditions, type SustainedCast } from "./spell";

/** The statuses that can be escaped from. */
export const ESCAPABLE_STATUSES = ["engulfed", "immobilized"];

/** Puts a sustained spell on its subjects and its caster. A later card that changes it passes the first casting's `link`. */
export function sustainSpell(caster: Named, sustained: SustainedCast, link = ""): Consequence[] {
  const sustainer = caster.uuid ?? undefined;
  const effects = sustained.subjects.flatMap((subject) =>
    spellConditions(sustained, subject.hits).map((condition) =>
      addStatus(`${condition.status}-${subject.uuid}`, subject, { ...condition, link, sustainer }),
    ),
  );
  return [...effects, addSustainingStatus(caster, sustained, link)];
}

export function addSustainingStatus(caster: Named, sustained: SustainedCast, link = ""): Consequence {
  const { spell, drainValue, hits, quickened } = sustained;
  const isBurden = !["power", "spritePower"].includes(spell.category) && !quickened;
  const burden = isBurden ? { category: spell.category, drain: drainValue } : undefined;
  const condition = { status: "sustaining", cause: spell.name, level: hits, link, sustained, burden };
  const own = addStatus("sustaining", caster, condition);
  return { ...own, label: phrase("SR6.Magic.sustains", { name: caster.name, spell: spell.name }) };
}

/** Ends a sustained spell. With `forGood` false it is about to be applied again, so its area stays and no message is shown. */
export function endSustainedSpell(held: SustainedSpell, forGood = true): Consequence[] {
  const { caster, subjects, spell, link, map } = held;
  const label = forGood ? phrase("SR6.Magic.ends", { spell: spell.name }) : undefined;
  const affected = [caster.uuid, ...subjects.map(({ uuid }) => uuid), ...(map && forGood ? [map] : [])];
  return [...new Set(affected)].map((uuid, index) => ({
    key: `release-${index}`,
    uuid,
    change: { type: "end", status: "sustaining", link },
    label: index === 0 ? label : undefined,
  }));
}

/** Applies a sustained spell again with fewer hits, or as quickened. The spell ends if no hits are left. */
export function alterSustainedSpell(held: SustainedSpell, to: { fewer?: number; quickened?: number }): Consequence[] {
  const { fewer = 0, quickened = held.quickened } = to;
  const { link, caster, spell, magic, choice, drainValue, map } = held;
  const hits = held.hits - fewer;
  if (fewer > 0 && hits < 1) return endSustainedSpell(held);
  const subjects = held.subjects
    .map((subject) => ({ ...subject, hits: subject.hits - fewer }))
    .filter((subject) => subject.hits >= Number(fewer > 0 || needsNetHits(spell)));
  return [
    ...endSustainedSpell(held, false),
    ...sustainSpell(caster, { spell, magic, choice, drainValue, hits, subjects, map, quickened }, link),
  ];
}

export function withIdAndName(spells: SustainedSpell[]): (SustainedSpell & { id: string; name: string })[] {
  return spells.map((held) => ({ ...held, id: held.link, name: held.spell.name }));
}

function spellsSustainedByActor({ actor }: ActionContext): ReturnType<typeof withIdAndName> {
  const { sustained } = requireMagicParticipant(actor).magicState();
  return withIdAndName(sustained.filter(({ caster }) => caster.uuid === actor.uuid));
}

function chosenOwnSpell(context: ActionContext, link: string | undefined): SustainedSpell {
  return chosenOrFirst(spellsSustainedByActor(context), link, "SR6.Cannot.nothingSustained");
}

function ownSpellChoices(context: ActionContext): OptionChoices {
  return { spell: toOptionChoices(spellsSustainedByActor(context)) };
}

export const dropSpellAction = defineMagicAction("drop", "sustained", {
  by: NATURES,
  isFor: ({ modifiers }) => modifiers.working("status.sustaining").length > 0,
  choicesIn: ownSpellChoices,
  options: { spell: SPELL_OPTION },
  whileHelpless: true,
  plan: (context) => ({ costs: endSustainedSpell(chosenOwnSpell(context, context.options.spell)) }),
});

export const quicken = defineMagicAction("quicken", "sustained", {
  isFor: (character) => gradeFor(character, "quickening") > 0,
  choicesIn: ownSpellChoices,
  options: { spell: SPELL_OPTION, karma: numberOption("SR6.Dialog.karma", "count") },
  usual: { karma: 1 },
  cost: "major",
  plan(context) {
    const { actor, options } = context;
    const { karma = 1 } = options;
    const held = chosenOwnSpell(context, options.spell);
    const note = captioned(phrase("SR6.Magic.quicken"), held.spell.name);
    const { costs, refusals } = payKarma(actor, karma, note);
    const most = held.hits;
    const reasons = { metamagic: gradeFor(actor.character, "quickening") < 1, quickening: karma < 1 || karma > most };
    const own = refusalsFor(reasons, { name: actor.name, most, what: phrase("SR6.Target.quickening") });
    return { costs: [...costs, ...alterSustainedSpell(held, { quickened: karma })], refusals: [...refusals, ...own] };
  },
});
