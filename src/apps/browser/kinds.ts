// The browser's columns and filters for each kind of entry. A type that is not listed gets the common columns.

import { BLAST_BANDS } from "../../rules/combat/blast";
import { RANGES } from "../../rules/core/range";
import { phrase } from "../../rules/core/text";
import {
  AVAILABILITY_COLUMN,
  booleanFacet,
  choiceFacet,
  damageUnit,
  facet,
  numberColumn,
  PRICE_COLUMN,
  RATING_COLUMN,
  type BrowserColumn,
  type BrowserLocale,
  type Facet,
} from "./columns";
import { ACTORS_KIND, VEHICLES_KIND } from "./entries";
import { indexNumberAt, indexValueAt, indexWordsAt } from "./index-values";

interface KindColumns {
  /** Each facet is both a column and a filter. */
  facets?: Facet[];
  columns?: BrowserColumn[];
  /** The last columns, which replace the common ones (rating, availability and price). */
  last?: BrowserColumn[];
}

/** The kind whose tab shows the entries of all the other kinds. */
export const ALL_KINDS = "";

const COMMON = [RATING_COLUMN, AVAILABILITY_COLUMN, PRICE_COLUMN];
const CATEGORY = choiceFacet("category", "SR6.Item.category", "SR6.Category");
const CAPACITY = numberColumn("capacity", "SR6.Item.capacity", { optional: true });
const CAPACITY_COST = numberColumn("capacityCost", "SR6.Browser.capacityCost", {
  hint: "SR6.Browser.capacityCostHint",
  optional: true,
});

const TYPE = facet(
  "type",
  "SR6.Item.kind",
  ({ type }) => [type],
  (type, { name }) => name(type, "TYPES.Item", "TYPES.Actor"),
);

const DRUG = facet(
  "drug",
  "SR6.Item.kind",
  ({ system }) => [indexValueAt(system, "drug") === true ? "drug" : "toxin"],
  (word, { say }) => say(phrase(word === "drug" ? "SR6.Item.drug" : "SR6.Browser.toxin")),
);

const ACTOR_KIND = facet(
  "kind",
  "SR6.Item.kind",
  ({ system, type }) => [indexWordsAt(system, "kind")[0] ?? type],
  (word, { name }) => name(word, "SR6.NpcKind", "TYPES.Actor"),
);

const ACTIVATION = choiceFacet("activation", "SR6.MagicItem.activation", "SR6.Activation");
const MANA = booleanFacet("mana", "SR6.Item.kind", "SR6.Magic.mana", "SR6.Magic.physical");
const SPELL_RANGE = choiceFacet("range", "SR6.Dialog.range", "SR6.SpellRange");
const DURATION = choiceFacet("duration", "SR6.Item.duration", "SR6.Duration");

const POWER_POINTS = numberColumn("cost", "SR6.Magic.powerPoints", {
  unit: (system) => (indexNumberAt(system, "rating") === undefined ? undefined : "SR6.Browser.perLevel"),
});

const OPPOSED_BY = facet(
  "against",
  "SR6.Dialog.opposedBy",
  ({ system }) => [...indexWordsAt(system, "against.first"), ...indexWordsAt(system, "against.second")],
  (word, { name }) => name(word, "SR6.Attribute", "SR6.Persona"),
);

const FORM_FACETS = [
  DURATION,
  choiceFacet("skill", "SR6.Item.skill", "SR6.Skill"),
  { ...OPPOSED_BY, fields: ["against"] },
];
const THRESHOLD = numberColumn("threshold", "SR6.Dialog.threshold");

const KINDS = new Map<string, KindColumns>(
  Object.entries({
    [ALL_KINDS]: { columns: [TYPE] },
    weapon: {
      facets: [choiceFacet("category", "SR6.Item.category", "SR6.WeaponCategory")],
      columns: [
        numberColumn("damage.value", "SR6.Sheet.damage", { hint: "SR6.Target.damage", unit: damageUnit }),
        numberColumn(
          RANGES.map((range) => `attackRatings.${range}`),
          "SR6.Browser.attackRating",
          { hint: "SR6.Sheet.ratings" },
        ),
        choiceFacet("modes", "SR6.Browser.modes", "SR6.ModeShort"),
        numberColumn("ammo.max", "SR6.Item.holds", { optional: true }),
      ],
      last: [AVAILABILITY_COLUMN, PRICE_COLUMN],
    },
    ammo: {
      facets: [
        choiceFacet("type", "SR6.Item.ammoType", "SR6.Ammo"),
        choiceFacet("fits", "SR6.Browser.fits", "SR6.WeaponCategory"),
      ],
    },
    explosive: {
      facets: [choiceFacet("kind", "SR6.Item.kind", "SR6.Payload")],
      columns: [
        numberColumn(
          BLAST_BANDS.map((band) => `damage.${band}`),
          "SR6.Sheet.damage",
          { hint: "SR6.Browser.damageHint", unit: damageUnit, optional: true },
        ),
        numberColumn("radius", "SR6.Browser.radius", { unit: () => "SR6.Browser.metres" }),
      ],
    },
    armor: {
      facets: [choiceFacet("slot", "SR6.Item.slot", "SR6.Slot")],
      columns: [
        numberColumn("defenseRating", "SR6.Browser.defenseRating", { hint: "SR6.Target.defenseRating" }),
        CAPACITY,
      ],
    },
    accessory: {
      facets: [CATEGORY, choiceFacet("mountsOn", "SR6.Browser.mounts", "SR6.Mount")],
      columns: [CAPACITY_COST],
    },
    augmentation: {
      facets: [choiceFacet("kind", "SR6.Item.kind", "SR6.WareKind"), CATEGORY],
      columns: [numberColumn("essence", "SR6.Target.essence"), CAPACITY, CAPACITY_COST],
    },
    gear: { facets: [CATEGORY] },
    toxin: {
      facets: [{ ...DRUG, fields: ["drug"] }, choiceFacet("vectors", "SR6.Browser.vectors", "SR6.Vector")],
      columns: [
        numberColumn("speed", "SR6.Browser.onset", { unit: () => "SR6.Browser.seconds" }),
        numberColumn("power", "SR6.Item.power", { optional: true }),
      ],
    },
    spell: { facets: [CATEGORY, MANA, SPELL_RANGE, DURATION], last: [numberColumn("drain", "SR6.Magic.drain")] },
    ritual: {
      facets: [choiceFacet("keywords", "SR6.MagicItem.keywords", "SR6.Keyword")],
      last: [THRESHOLD, numberColumn("hours", "SR6.MagicItem.hours")],
    },
    adeptPower: { facets: [ACTIVATION], last: [POWER_POINTS, numberColumn("maxRating", "SR6.Browser.maxLevel")] },
    critterPower: { facets: [ACTIVATION, MANA, SPELL_RANGE], last: [] },
    focus: {
      facets: [choiceFacet("kind", "SR6.Item.kind", "SR6.FocusKind")],
      last: [
        { ...RATING_COLUMN, label: "SR6.Dialog.force" },
        numberColumn("karma", "SR6.Sheet.karma", {
          hint: "SR6.MagicItem.bondingKarma",
          unit: () => "SR6.Browser.times",
        }),
        AVAILABILITY_COLUMN,
        PRICE_COLUMN,
      ],
    },
    mentor: { last: [] },
    metamagic: {
      facets: [
        booleanFacet("adeptsOnly", "SR6.Browser.learner", "SR6.MagicItem.adeptsOnly", "SR6.Browser.anyInitiate"),
      ],
      last: [],
    },
    device: {
      facets: [choiceFacet("kind", "SR6.Item.kind", "SR6.DeviceKind")],
      columns: [
        numberColumn("matrix.rating", "SR6.Persona.deviceRating"),
        numberColumn(["attack", "sleaze"], "SR6.Browser.attackSleaze", {
          hint: "SR6.Browser.attackSleazeHint",
          optional: true,
        }),
        numberColumn(["dataProcessing", "firewall"], "SR6.Browser.processingFirewall", {
          hint: "SR6.Browser.processingFirewallHint",
          optional: true,
        }),
        numberColumn("slots", "SR6.Browser.slots", { hint: "SR6.MatrixItem.slots", optional: true }),
      ],
    },
    program: { facets: [choiceFacet("kind", "SR6.Item.kind", "SR6.ProgramKind")] },
    complexForm: { facets: FORM_FACETS, last: [THRESHOLD, numberColumn("fade", "SR6.MatrixItem.fade")] },
    spritePower: { facets: FORM_FACETS, last: [THRESHOLD] },
    echo: {
      facets: [choiceFacet("chooses", "SR6.Item.chooses", "SR6.Chooses")],
      last: [numberColumn("most", "SR6.Item.count", { hint: "SR6.MatrixItem.most" })],
    },
    file: { last: [] },
    [VEHICLES_KIND]: {
      facets: [
        choiceFacet("kind", "SR6.Item.kind", "SR6.VehicleKind"),
        choiceFacet("category", "SR6.Item.category", "SR6.VehicleCategory"),
      ],
      columns: [
        numberColumn(["handling", "handlingOffRoad"], "SR6.VehicleShort.handling", { hint: "SR6.Vehicle.handling" }),
        ...(["acceleration", "topSpeed", "body", "armor", "pilot", "sensor"] as const).map((id) =>
          numberColumn(id, `SR6.VehicleShort.${id}`, { hint: `SR6.Vehicle.${id}` }),
        ),
      ],
      last: [AVAILABILITY_COLUMN, PRICE_COLUMN],
    },
    sin: {},
    license: {},
    lifestyle: { last: [numberColumn("price", "SR6.Browser.monthly")] },
    quality: {
      facets: [choiceFacet("kind", "SR6.Item.kind", "SR6.QualityKind")],
      columns: [numberColumn("karma", "SR6.Sheet.karma")],
    },
    knowledge: {},
    language: { facets: [choiceFacet("level", "SR6.Item.level", "SR6.Level")] },
    contact: {
      columns: [numberColumn("connection", "SR6.Browser.connection"), numberColumn("loyalty", "SR6.Browser.loyalty")],
    },
    faction: {},
    status: {},
    [ACTORS_KIND]: {
      facets: [{ ...ACTOR_KIND, fields: ["kind"] }, choiceFacet("metatype", "SR6.Sheet.metatype", "SR6.Metatype")],
      last: [
        numberColumn("professionalRating", "SR6.Browser.professionalRating", { hint: "SR6.Sheet.professionalRating" }),
      ],
    },
  }),
);

export function facetsOf(kind: string): Facet[] {
  return KINDS.get(kind)?.facets ?? [];
}

export function columnsOf(kind: string): BrowserColumn[] {
  const { facets = [], columns = [], last = COMMON } = KINDS.get(kind) ?? {};
  return [...facets, ...columns, ...last];
}

export function nameOfKind(kind: string, { say, name }: BrowserLocale): string {
  if (kind === ALL_KINDS) return say(phrase("SR6.Browser.everything"));
  // Sheets call both sprite powers and critter powers "Powers". The browser lists both, so it needs the longer name.
  if (kind === "spritePower") return say(phrase("SR6.Browser.spritePowers"));
  return kind === ACTORS_KIND ? say(phrase("SR6.Browser.actors")) : name(kind, "SR6.Section", "TYPES.Item");
}

/** Sorts kinds in the order of `KINDS`, with any unlisted kinds last. */
export function sortKinds(kinds: ReadonlySet<string>): string[] {
  return [...new Set([...KINDS.keys(), ...[...kinds].sort()])].filter((kind) => kinds.has(kind));
}

/**
 * The fields to request in a pack's index. Each path stops at a top-level key of `system`, because Foundry's server can
 * throw on a path that leads through a non-object. For example, a toxin's `damage` is a string, while a weapon's is an
 * object.
 */
export function indexPaths(documentName: "Actor" | "Item"): string[] {
  const isActor = documentName === "Actor";
  const kinds = [...KINDS.keys()].filter((kind) => (kind === ACTORS_KIND || kind === VEHICLES_KIND) === isActor);
  const fields = new Set(kinds.flatMap(columnsOf).flatMap((column) => column.fields));
  const own = isActor ? ["flags.shadowrun6e", "system.legality"] : ["system.key", "system.reminder", "system.legality"];
  return [...own, ...[...fields].map((field) => `system.${field}`)];
}
