// Eden's Players, NPCs and Critters. A modifier that was typed into a sheet is stored, and one from an effect is not, so
// these figures leave out what the effects add.

import { sumBy } from "es-toolkit";
import type { Attribute } from "../../../rules/character/attributes";
import { keysOf } from "../../../rules/util/lists";
import type { ActorFigures } from "../../build/importable-fields";
import { at, entriesAt, listAt, numberAt, textAt } from "../../parse/json-values";
import { bare } from "../../parse/words";
import type { Dossier, ListedSkill, Totals } from "../../parsed-actor";
import { attributeOf, attributesFrom, skillsFrom } from "../programs/foundry-stats";
import { positiveAt, stated } from "../programs/item-fields";
import type { Effect } from "./effects";
import { bonusOn, type Read } from "./items";

const MOST_AUGMENTATION = 4;
const BOXES = 8;
const FULL_ESSENCE = 6;

const DRAIN_ATTRIBUTES = new Map(
  Object.entries({ log: "logic", cha: "charisma", int: "intuition", wil: "willpower", mag: "magic" }),
);
const PERSONA = { a: "attack", s: "sleaze", d: "dataProcessing", f: "firewall" } as const;

type Attributes = Dossier["attributes"];

/** The stored `pool` is stale, as eden works it out anew. `isWhole` states each as it is, whatever we would add. */
function attributesOf(data: unknown, isWhole: boolean): Attributes {
  const attributes = attributesFrom(data);
  for (const id of keysOf(attributes)) {
    const natural = attributes[id]?.natural ?? 0;
    const typed = id === "edge" ? 0 : (numberAt(data, `attributes.${id.slice(0, 3)}.mod`) ?? 0);
    const isStated = natural > 0 && (typed !== 0 || isWhole);
    attributes[id] = attributeOf(natural, isStated ? natural + Math.min(typed, MOST_AUGMENTATION) : undefined);
  }
  return attributes;
}

export function skillsOf(data: unknown): ListedSkill[] {
  const skills = entriesAt(data, "skills").map(([id, skill]): [string, object] => {
    const more = listAt(skill, "expandedSpecializations").filter((field) => typeof field === "string");
    const specialization = [textAt(skill, "specialization"), ...more].join();
    return [id, { points: numberAt(skill, "points", "rank"), specialization, expertise: textAt(skill, "expertise") }];
  });
  return skillsFrom({ skills: Object.fromEntries(skills) });
}

export function damageOf(data: unknown): ActorFigures {
  const physical = (positiveAt(data, "physical.dmg") ?? 0) + (positiveAt(data, "overflow.dmg") ?? 0);
  return { "monitors.physical.damage": physical };
}

function figuresOf(data: unknown): ActorFigures {
  return stated({
    ...damageOf(data),
    ...Object.fromEntries(["nuyen", "karma", "heat", "reputation"].map((key) => [key, numberAt(data, key)])),
    ...Object.fromEntries(
      keysOf(PERSONA).map((key) => [`matrix.bonus.${PERSONA[key]}`, positiveAt(data, `persona.living.mod.${key}`)]),
    ),
    "monitors.stun.damage": positiveAt(data, "stun.dmg") ?? 0,
    "edge.value": numberAt(data, "edge.value"),
    "tradition.attribute": DRAIN_ATTRIBUTES.get(bare(textAt(data, "tradition.attribute"))),
    initiation: positiveAt(data, "attributes.mag.initiation"),
    submersion: positiveAt(data, "attributes.res.submersion"),
  });
}

/** `effects` are those that an NPC's monitors must allow for, as a stated monitor no longer follows its attribute. */
function totalsOf(data: unknown, attributes: Attributes, held: Read[], effects: Effect[] | undefined): Totals {
  const typed = (path: string): number => numberAt(data, path) ?? 0;
  const valueOf = (id: Attribute): number => attributes[id]?.augmented ?? attributes[id]?.natural ?? 1;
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
  const sumOf = (figure: (figures: NonNullable<Read["listing"]["figures"]>) => unknown): number =>
    sumBy(held, ({ listing }) => Number(figure(listing.figures ?? {})) || 0);

  const [rank, armor] = [valueOf("reaction") + valueOf("intuition"), typed("defenserating.physical.mod")];
  // Genesis writes the whole rank as the modifier.
  const speed = typed("initiative.physical.mod") === rank ? 0 : typed("initiative.physical.mod");
  const dice = (numberAt(data, "initiative.physical.dice") ?? 1) + typed("initiative.physical.diceMod");
  const essence = positiveAt(data, "attributes.essence.pool") ?? FULL_ESSENCE;
  return stated({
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

export function personOf(data: unknown, type: string, held: Read[], effects: Effect[]): Partial<Dossier> {
  const isPlayer = type === "player";
  const isGrunt = type === "npc" && ["", "npc", "mundane"].includes(bare(textAt(data, "type")));
  const metatype = textAt(data, "gruntmeta", "metatype").replace(/^(npc|critter)$/i, "");
  // A grunt's metatype adds to its attributes here, and did not there.
  const attributes = attributesOf(data, isGrunt && !["", "human"].includes(bare(metatype)));
  const block = { kind: isGrunt ? "grunt" : "critter", professionalRating: isGrunt ? numberAt(data, "rating") : 0 };
  const talent = textAt(data, "mortype");
  return {
    ...stated({ metatype, talent, tradition: textAt(at(data, "tradition"), "genesisID", "name") }),
    attributes,
    skills: skillsOf(data),
    totals: totalsOf(data, attributes, held, isPlayer ? undefined : effects),
    figures: { ...figuresOf(data), ...(!isPlayer && stated(block)) },
  };
}
