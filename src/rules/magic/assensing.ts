// Reading an aura.

import * as v from "valibot";
import { participantRefOf } from "../actions/action";
import { gradeFor } from "../character/awakening";
import type { Character } from "../character/character";
import { BEINGS } from "../character/nature";
import { barePool, skillTest } from "../character/test";
import { captioned, confidential, phrase, Text } from "../core/text";
import { effectiveNetHits } from "../exchange/report";
import { NO_FACTS, registerResolver } from "../registry";
import { hasAstralSenses, refusalsForAstralSense } from "./astral";
import { defineMagicAction, hitsVerdict } from "./magic-action";
import { requireMagicParticipant, type MagicParticipant } from "./magic-state";
import { isResonant } from "./spells/spell";

const MOST_HITS = 5;
const COMPARISONS = ["below", "equal", "above"];

/** The facts that assensing reveals, by number of hits. The first entry is for 1 hit. */
const Aura = v.array(v.array(Text));
type Aura = v.InferOutput<typeof Aura>;

/** The hits needed to detect cyberware of each grade. Bioware needs 4. */
const GRADE_HITS: Partial<Record<string, number>> = { alphaware: 3, betaware: 4, deltaware: 5 };

function healthOf({ collapse, monitors }: Character): string {
  if (collapse) return collapse;
  return monitors.physical.damage > 0 ? "hurt" : monitors.stun.damage > 0 ? "weary" : "well";
}

function auraOf({ character, magicState }: MagicParticipant, reader: Character): Aura {
  const { attributes, essence, spirit, monitors, talent } = character;
  const { implants, sustained, foci } = magicState();
  const magic = attributes.magic.value;
  const power = phrase(spirit ? "SR6.Dialog.force" : "SR6.Attribute.magic");
  const figures = [
    { what: phrase("SR6.Target.essence"), value: essence.total, own: reader.essence.total },
    ...(magic > 0 ? [{ what: power, value: magic, own: reader.attributes.magic.value }] : []),
  ];
  const spells = sustained.flatMap(({ spell }) =>
    isResonant(spell) ? [] : [phrase(`SR6.Category.${spell.category}`)],
  );
  const activeFoci = foci.flatMap(({ active, kind }) => (active ? [phrase(`SR6.FocusKind.${kind}`)] : []));
  const aura: Aura = [
    [phrase(`SR6.Aura.${healthOf(character)}`), phrase(magic > 0 ? "SR6.Aura.awakened" : "SR6.Aura.mundane")],
    [
      ...spells.map((category) => phrase("SR6.Aura.spell", { category })),
      ...activeFoci.map((kind) => phrase("SR6.Aura.focus", { kind })),
    ],
    figures.map(({ what, value, own }) => phrase(`SR6.Aura.${COMPARISONS[Math.sign(value - own) + 1]}`, { what })),
    figures.map(({ what, value }) => phrase("SR6.Aura.exactly", { what, value })),
    [
      phrase("SR6.Aura.boxes", { physical: monitors.physical.damage, stun: monitors.stun.damage }),
      ...(talent === "technomancer" ? [phrase("SR6.Talent.technomancer")] : []),
    ],
  ];
  for (const { name, kind, grade } of implants) {
    const hits = Math.max(kind === "bioware" ? 4 : 2, GRADE_HITS[grade] ?? 0);
    aura[hits - 1]?.push(phrase("SR6.Aura.implant", { name }));
  }
  return aura;
}

export const assense = defineMagicAction("assense", "astral", {
  to: [...BEINGS, "dead"],
  test: { ...skillTest("astral"), tags: ["assensing"] },
  isFor: hasAstralSenses,
  cost: "major",
  aimed: true,
  audience: "quiet",
  plan: ({ actor, targets }) => ({
    resolver: assenseResolver(),
    refusals: refusalsForAstralSense(actor),
    targets: targets.map(requireMagicParticipant).map((target) => {
      const grade = gradeFor(target.character, "masking");
      const opposition = grade > 0 ? barePool(target.character.attributes.magic.value + grade) : undefined;
      return { ...participantRefOf(target), facts: auraOf(target, actor.character), opposition };
    }),
  }),
});

const assenseResolver = registerResolver("assensing", NO_FACTS, {
  verdicts: hitsVerdict,
  notes({ actor, targets }, outcome) {
    const read = outcome.targets.map((one) => (one.hits === null ? one.netHits : effectiveNetHits(outcome, one)));
    const shown = targets.flatMap(({ name, facts }, index) =>
      (v.is(Aura, facts) ? facts : [])
        .slice(0, read[index] ?? 0)
        .flat()
        .map((what) => confidential(actor, captioned(name, what))),
    );
    const hits = Math.min(MOST_HITS, targets.length > 0 ? Math.max(...read) : outcome.hits);
    // Some facts are on no sheet, so these notes remind the GM to describe them.
    return [...shown, ...Array.from({ length: hits }, (_, index) => phrase(`SR6.Assensed.${index + 1}`))];
  },
});
