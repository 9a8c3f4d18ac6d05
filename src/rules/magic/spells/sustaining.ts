// Holding a spell, and letting it go.

import type { Action, Circumstances } from "../../actions/action";
import { chosenAmong, listing, refusing } from "../../actions/option-choices";
import type { Consequence } from "../../changes/consequence";
import { gradeFor } from "../../character/awakening";
import { BEINGS, NATURES, NOTHING } from "../../character/nature";
import { imposing } from "../../combat/victim";
import { phrase, type Text } from "../../core/text";
import { mage, payingKarma, type Held } from "../magic-state";
import { conditionsOf, needsHits, type Sustained } from "./spell";

/** The statuses that can be escaped from. */
export const HOLDS = ["engulfed", "immobilized"];

interface Someone {
  uuid: string | null;
  name: Text;
}

/** The caster's burden, and the spell's effect on each subject. `link` is that of the first casting, on any later card. */
export function sustaining(caster: Someone, sustained: Sustained, link = ""): Consequence[] {
  const effects = sustained.subjects.flatMap((subject) =>
    conditionsOf(sustained, subject.hits).map((condition) =>
      imposing(`${condition.status}-${subject.uuid}`, subject, {
        ...condition,
        link,
        sustainer: caster.uuid ?? undefined,
      }),
    ),
  );
  return [...effects, upholding(caster, sustained, link)];
}

/** The caster's own end of it. */
export function upholding(caster: Someone, sustained: Sustained, link = ""): Consequence {
  const { spell, drainValue, hits, quickened } = sustained;
  const isBurden = !["power", "spritePower"].includes(spell.category) && !quickened;
  const burden = isBurden ? { category: spell.category, drain: drainValue } : undefined;
  const own = imposing("sustaining", caster, {
    status: "sustaining",
    cause: spell.name,
    level: hits,
    link,
    sustained,
    burden,
  });
  return { ...own, label: phrase("SR6.Magic.sustains", { name: caster.name, spell: spell.name }) };
}

/** Short of `forGood`, it is only taken off to be put on again. */
export function releasing({ caster, subjects, spell, link, map }: Held, forGood = true): Consequence[] {
  const label = forGood ? phrase("SR6.Magic.ends", { spell: spell.name }) : undefined;
  const holders = [caster.uuid, ...subjects.map(({ uuid }) => uuid), ...(map && forGood ? [map] : [])];
  return [...new Set(holders)].map((uuid, index) => ({
    key: `release-${index}`,
    uuid,
    change: { type: "end", status: "sustaining", link },
    label: index === 0 ? label : undefined,
  }));
}

/** The spell as it is with fewer hits, or quickened. With none left it ends. */
export function altering(
  held: Held,
  { fewer = 0, quickened = held.quickened }: { fewer?: number; quickened?: number },
): Consequence[] {
  const { link, caster, spell, magic, choice, drainValue, map } = held;
  const hits = held.hits - fewer;
  if (fewer > 0 && hits < 1) return releasing(held);
  const subjects = held.subjects
    .map((subject) => ({ ...subject, hits: subject.hits - fewer }))
    .filter((subject) => subject.hits >= Number(fewer > 0 || needsHits(spell)));
  return [
    ...releasing(held, false),
    ...sustaining(caster, { spell, magic, choice, drainValue, hits, subjects, map, quickened }, link),
  ];
}

export function named(spells: Held[]): (Held & { id: string; name: string })[] {
  return spells.map((held) => ({ ...held, id: held.link, name: held.spell.name }));
}

function ownIn({ actor }: Circumstances): ReturnType<typeof named> {
  return named(
    mage(actor)
      .arcana()
      .sustained.filter(({ caster }) => caster.uuid === actor.uuid),
  );
}

const OWN = {
  choicesIn: (circumstances: Circumstances) => ({ spell: listing(ownIn(circumstances)) }),
} as const;

export const drop: Action = {
  id: "magic.drop",
  label: phrase("SR6.Magic.drop"),
  group: "sustained",
  by: NATURES,
  to: NOTHING,
  test: null,
  isFor: ({ modifiers }) => modifiers.working("status.sustaining").length > 0,
  ...OWN,
  terms: ["spell"],
  whileHelpless: true,
  plan: (circumstances) => ({
    kind: "plain",
    costs: releasing(chosenAmong(ownIn(circumstances), circumstances.options.spell, "SR6.Cannot.nothingSustained")),
  }),
};

export const quicken: Action = {
  id: "magic.quicken",
  label: phrase("SR6.Magic.quicken"),
  group: "sustained",
  by: BEINGS,
  to: NOTHING,
  test: null,
  isFor: (character) => gradeFor(character, "quickening") > 0,
  ...OWN,
  terms: ["spell", "karma"],
  usual: { karma: 1 },
  cost: "major",
  plan(circumstances) {
    const { spell, karma = 1 } = circumstances.options;
    const actor = mage(circumstances.actor);
    const held = chosenAmong(ownIn(circumstances), spell, "SR6.Cannot.nothingSustained");
    const paid = payingKarma(
      actor,
      karma,
      phrase("SR6.Sheet.named", { name: phrase("SR6.Magic.quicken"), what: held.name }),
    );
    const reasons = {
      metamagic: gradeFor(actor.character, "quickening") < 1,
      quickening: karma < 1 || karma > held.hits,
    };
    return {
      kind: "plain",
      costs: [...paid.costs, ...altering(held, { quickened: karma })],
      refusals: [
        ...paid.refusals,
        ...refusing(reasons, { name: actor.name, most: held.hits, what: phrase("SR6.Target.quickening") }),
      ],
    };
  },
};
