// Reads eden's Players, NPCs and Critters. Eden stores a modifier that was typed into a sheet, but not one from an effect,
// so these values leave out what the effects add.

import { sumBy } from "es-toolkit";
import type { Attribute } from "../../../rules/character/attributes";
import { FULL_ESSENCE } from "../../../rules/character/essence";
import { MATRIX_ATTRIBUTES } from "../../../rules/character/persona";
import { keysOf, recordOf } from "../../../rules/util/lists";
import { entriesAt, jsonAt, listAt, numberAt, textAt } from "../../parse/json-values";
import { lettersAndDigits } from "../../parse/words";
import {
  finalRating,
  makeParsedAttribute,
  type ActorFieldValues,
  type ParsedActor,
  type ParsedAttributes,
  type ParsedSkill,
  type StatedTotals,
} from "../../parsed-actor";
import { attributesFrom, skillsFrom } from "../programs/foundry-stats";
import { positiveAt, withoutBlanks } from "../programs/item-fields";
import type { EdenEffect } from "./effects";
import { bonusOn, type EdenItem } from "./items";

const MOST_AUGMENTATION = 4;
const BOXES = 8;

const DRAIN_ATTRIBUTES = new Map(
  Object.entries({ log: "logic", cha: "charisma", int: "intuition", wil: "willpower", mag: "magic" }),
);

/**
 * Ignores the stored `pool`, which is stale because eden recomputes it. `isWhole` gives every attribute as a final value,
 * whatever this system would add to it.
 */
function attributesOf(data: unknown, isWhole: boolean): ParsedAttributes {
  const attributes = attributesFrom(data);
  for (const id of keysOf(attributes)) {
    const natural = attributes[id]?.natural ?? 0;
    const typed = id === "edge" ? 0 : (numberAt(data, `attributes.${id.slice(0, 3)}.mod`) ?? 0);
    const isStated = natural > 0 && (typed !== 0 || isWhole);
    attributes[id] = makeParsedAttribute(natural, isStated ? natural + Math.min(typed, MOST_AUGMENTATION) : undefined);
  }
  return attributes;
}

export function edenSkillsOf(data: unknown): ParsedSkill[] {
  const skills = entriesAt(data, "skills").map(([id, skill]): [string, object] => {
    const more = listAt(skill, "expandedSpecializations").filter((field) => typeof field === "string");
    const specialization = [textAt(skill, "specialization"), ...more].join();
    return [id, { points: numberAt(skill, "points", "rank"), specialization, expertise: textAt(skill, "expertise") }];
  });
  return skillsFrom({ skills: Object.fromEntries(skills) });
}

export function edenDamageOf(data: unknown): ActorFieldValues {
  const physical = (positiveAt(data, "physical.dmg") ?? 0) + (positiveAt(data, "overflow.dmg") ?? 0);
  return { "monitors.physical.damage": physical };
}

function figuresOf(data: unknown): ActorFieldValues {
  return withoutBlanks({
    ...edenDamageOf(data),
    ...recordOf(["nuyen", "karma", "heat", "reputation"], (key) => numberAt(data, key)),
    ...Object.fromEntries(
      MATRIX_ATTRIBUTES.map((id) => [`matrix.bonus.${id}`, positiveAt(data, `persona.living.mod.${id.charAt(0)}`)]),
    ),
    "monitors.stun.damage": positiveAt(data, "stun.dmg") ?? 0,
    "edge.value": numberAt(data, "edge.value"),
    "tradition.attribute": DRAIN_ATTRIBUTES.get(lettersAndDigits(textAt(data, "tradition.attribute"))),
    initiation: positiveAt(data, "attributes.mag.initiation"),
    submersion: positiveAt(data, "attributes.res.submersion"),
  });
}

/**
 * `effects` is given for an NPC, whose monitors must include them, because a printed monitor size does not follow its
 * attribute.
 */
function totalsOf(
  data: unknown,
  attributes: ParsedAttributes,
  held: EdenItem[],
  effects: EdenEffect[] | undefined,
): StatedTotals {
  const typed = (path: string): number => numberAt(data, path) ?? 0;
  const valueOf = (id: Attribute): number => finalRating(attributes, id) ?? 1;
  const bonuses = (effects ?? []).flatMap((effect) => effect.bonuses);
  const boxes = (track: string, id: Attribute): number | undefined => {
    const bonus = sumBy(bonuses, ({ target, value }) => (target === `attribute.${id}` ? value : 0));
    const half = Math.ceil((valueOf(id) + Math.min(bonus, MOST_AUGMENTATION)) / 2);
    // Commlink6 writes half of the attribute as the modifier.
    const extra = typed(`${track}.base`) === BOXES && typed(`${track}.mod`) === half ? 0 : typed(`${track}.mod`);
    return effects || extra ? BOXES + half + extra : undefined;
  };
  const worn = held.filter(({ listing }) => listing.figures?.equipped !== false);
  const modded = sumBy(worn, ({ listing }) => bonusOn(listing, "defenseRating"));
  const sumOf = (figure: (figures: NonNullable<EdenItem["listing"]["figures"]>) => unknown): number =>
    sumBy(held, ({ listing }) => Number(figure(listing.figures ?? {})) || 0);

  const [rank, armor] = [valueOf("reaction") + valueOf("intuition"), typed("defenserating.physical.mod")];
  // Genesis writes the whole rank as the modifier.
  const speed = typed("initiative.physical.mod") === rank ? 0 : typed("initiative.physical.mod");
  const dice = (numberAt(data, "initiative.physical.dice") ?? 1) + typed("initiative.physical.diceMod");
  const essence = positiveAt(data, "attributes.essence.pool") ?? FULL_ESSENCE;
  return withoutBlanks({
    physical: boxes("physical", "body"),
    stun: boxes("stun", "willpower"),
    initiative: speed ? rank + speed : undefined,
    initiativeDice: dice > 1 ? dice : undefined,
    defenseRating: armor
      ? valueOf("body") + armor + modded + sumOf((own) => own.equipped && own.defenseRating)
      : undefined,
    essence: essence === FULL_ESSENCE ? undefined : Math.round(100 * (essence - sumOf((own) => own.essence))) / 100,
  });
}

export function edenCharacterOf(
  data: unknown,
  type: string,
  held: EdenItem[],
  effects: EdenEffect[],
): Partial<ParsedActor> {
  const isPlayer = type === "player";
  const isGrunt = type === "npc" && ["", "npc", "mundane"].includes(lettersAndDigits(textAt(data, "type")));
  const metatype = textAt(data, "gruntmeta", "metatype").replace(/^(npc|critter)$/i, "");
  // This system adds a grunt's metatype bonuses to its attributes, and eden does not.
  const attributes = attributesOf(data, isGrunt && !["", "human"].includes(lettersAndDigits(metatype)));
  const block = { kind: isGrunt ? "grunt" : "critter", professionalRating: isGrunt ? numberAt(data, "rating") : 0 };
  const talent = textAt(data, "mortype");
  return {
    ...withoutBlanks({ metatype, talent, tradition: textAt(jsonAt(data, "tradition"), "genesisID", "name") }),
    attributes,
    skills: edenSkillsOf(data),
    totals: totalsOf(data, attributes, held, isPlayer ? undefined : effects),
    figures: { ...figuresOf(data), ...(!isPlayer && withoutBlanks(block)) },
  };
}
