import { SKILLS } from "../character/skills";
import { npc, runner } from "../testing";
import { recordOf } from "../util/lists";
import { BLANK_SPELL } from "./spells/spell";
import { spiritModifiers, spiritStats } from "./spirits/spirit-stats";

export const MAGIC_VARIANT_VALUES = ["summary", "book"];

/** Sets every rule variant for magic to the same value. */
export const allMagicVariants = (reading) =>
  Object.fromEntries(
    ["mysticAdeptMagic", "spiritDuration", "banishingDrain", "makerBondsFocus", "artificingDrain"].map((key) => [
      key,
      reading,
    ]),
  );

/** A hermetic magician of Magic 5, with 5 in each magical skill. */
export const magician = (given = {}) =>
  runner({ talent: "magician", magic: 5, sorcery: 5, conjuring: 5, enchanting: 5, astral: 5, ...given });

export function spirit(force, { offsets = {}, services = 0, summoner = "", minion = false, ...given } = {}) {
  const { attributes, printed } = spiritStats(
    force,
    offsets,
    recordOf(SKILLS, () => ({ rank: 0 })),
  );
  return npc({
    ...Object.fromEntries(Object.entries(attributes).map(([id, { base }]) => [id, base])),
    ...{ kind: "critter", talent: "magician", printed, points: 0, modifiers: spiritModifiers({ force, minion }) },
    spirit: { type: "air", force, services, summoner, minion },
    ...given,
  });
}

export const spell = (name, given) => ({ ...BLANK_SPELL, id: name, name, range: "sight", ...given });

const indirect = { category: "combat", resistedBy: ["reaction", "willpower"] };
const held = { duration: "sustained", range: "touch", drain: 3 };
const perHit = (target, value = 1) => ({ target, value, perHit: true });

export const SPELLS = {
  fireball: spell("Fireball", {
    ...indirect,
    range: "area",
    drain: 6,
    damage: { track: "physical", element: "fire", direct: false },
  }),
  lightning: spell("Lightning Bolt", {
    ...indirect,
    drain: 5,
    damage: { track: "physical", element: "electricity", direct: false },
  }),
  manabolt: spell("Manabolt", {
    category: "combat",
    mana: true,
    drain: 4,
    resistedBy: ["willpower", "intuition"],
    damage: { track: "physical", element: "", direct: true },
  }),
  detectLife: spell("Detect Life", { ...held, category: "detection", resistedBy: ["body", "willpower"] }),
  heal: spell("Heal", { category: "health", range: "touch", drain: 3, threshold: "essence", heals: "boxes" }),
  stabilize: spell("Stabilize", { category: "health", drain: 3, threshold: "overflow", heals: "overflow" }),
  increase: spell("Increase Attribute", {
    ...held,
    category: "health",
    threshold: "essence",
    drainPerHit: true,
    chooses: { values: ["body", "agility"], names: "SR6.Attribute" },
    modifiers: [perHit("attribute.choice")],
  }),
  invisibility: spell("Invisibility", {
    ...held,
    category: "illusion",
    mana: true,
    statuses: [{ id: "invisible", level: "hits", roundsPerHit: 0 }],
  }),
  armor: spell("Armor", { ...held, category: "manipulation", drain: 4, modifiers: [perHit("defenseRating")] }),
  control: spell("Control Actions", {
    category: "manipulation",
    duration: "limited",
    drain: 4,
    resistedBy: ["willpower", "logic"],
  }),
  shape: spell("Shape Metal", {
    ...held,
    category: "manipulation",
    objects: true,
    measure: { unit: "cubicMetres", perHit: 0.5, plusMagic: false },
  }),
};

export const boxes = ({ counts }) => [counts.physical, counts.stun];

/** The data of the note with this key. */
export const noteData = ({ report }, key) => report.notes.find((note) => note.key === `SR6.${key}`)?.data;

export const drainOf = (card, party = "actor") => card.figure(`harm.drain-${party}`)?.total;
