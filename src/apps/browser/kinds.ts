// What the browser shows of each kind. A type that is not listed gets the common columns.

import { BANDS } from "../../rules/combat/blast";
import { RANGES } from "../../rules/core/range";
import { phrase } from "../../rules/core/text";
import {
  AVAILABILITY,
  damageUnit,
  facet,
  figure,
  flagged,
  named,
  PRICE,
  RATING,
  type Column,
  type Facet,
  type Wording,
} from "./columns";
import { ACTORS, VEHICLES } from "./entries";
import { numberAt, valueAt, wordsAt } from "./index-values";

interface Kind {
  /** Each is a column and a filter. */
  facets?: Facet[];
  columns?: Column[];
  /** In place of the common columns. */
  last?: Column[];
}

/** The kind that holds all the others. */
export const EVERYTHING = "";

const COMMON = [RATING, AVAILABILITY, PRICE];
const CATEGORY = named("category", "SR6.Item.category", "SR6.Category");
const CAPACITY = figure("capacity", "SR6.Item.capacity", { optional: true });
const USES = figure("capacityCost", "SR6.Browser.capacityCost", {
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
  ({ system }) => [valueAt(system, "drug") === true ? "drug" : "toxin"],
  (word, { say }) => say(phrase(word === "drug" ? "SR6.Item.drug" : "SR6.Browser.toxin")),
);

const ACTOR_KIND = facet(
  "kind",
  "SR6.Item.kind",
  ({ system, type }) => [wordsAt(system, "kind")[0] ?? type],
  (word, { name }) => name(word, "SR6.NpcKind", "TYPES.Actor"),
);

const ACTIVATION = named("activation", "SR6.MagicItem.activation", "SR6.Activation");
const MANA = flagged("mana", "SR6.Item.kind", "SR6.Magic.mana", "SR6.Magic.physical");
const SPELL_RANGE = named("range", "SR6.Dialog.range", "SR6.SpellRange");
const DURATION = named("duration", "SR6.Item.duration", "SR6.Duration");

const POWER_POINTS = figure("cost", "SR6.Magic.powerPoints", {
  unit: (system) => (numberAt(system, "rating") === undefined ? undefined : "SR6.Browser.perLevel"),
});

const GUARDS = facet(
  "against",
  "SR6.Dialog.opposedBy",
  ({ system }) => [...wordsAt(system, "against.first"), ...wordsAt(system, "against.second")],
  (word, { name }) => name(word, "SR6.Attribute", "SR6.Persona"),
);

const FORM_FACETS = [DURATION, named("skill", "SR6.Item.skill", "SR6.Skill"), { ...GUARDS, fields: ["against"] }];
const THRESHOLD = figure("threshold", "SR6.Dialog.threshold");

const KINDS = new Map<string, Kind>(
  Object.entries({
    [EVERYTHING]: { columns: [TYPE] },
    weapon: {
      facets: [named("category", "SR6.Item.category", "SR6.WeaponCategory")],
      columns: [
        figure("damage.value", "SR6.Sheet.damage", { hint: "SR6.Target.damage", unit: damageUnit }),
        figure(
          RANGES.map((range) => `attackRatings.${range}`),
          "SR6.Browser.attackRating",
          { hint: "SR6.Sheet.ratings" },
        ),
        named("modes", "SR6.Browser.modes", "SR6.ModeShort"),
        figure("ammo.max", "SR6.Item.holds", { optional: true }),
      ],
      last: [AVAILABILITY, PRICE],
    },
    ammo: {
      facets: [named("type", "SR6.Item.ammoType", "SR6.Ammo"), named("fits", "SR6.Browser.fits", "SR6.WeaponCategory")],
    },
    explosive: {
      facets: [named("kind", "SR6.Item.kind", "SR6.Payload")],
      columns: [
        figure(
          BANDS.map((band) => `damage.${band}`),
          "SR6.Sheet.damage",
          { hint: "SR6.Browser.damageHint", unit: damageUnit, optional: true },
        ),
        figure("radius", "SR6.Browser.radius", { unit: () => "SR6.Browser.metres" }),
      ],
    },
    armor: {
      facets: [named("slot", "SR6.Item.slot", "SR6.Slot")],
      columns: [figure("defenseRating", "SR6.Browser.defenseRating", { hint: "SR6.Target.defenseRating" }), CAPACITY],
    },
    accessory: { facets: [CATEGORY, named("mountsOn", "SR6.Browser.mounts", "SR6.Mount")], columns: [USES] },
    augmentation: {
      facets: [named("kind", "SR6.Item.kind", "SR6.WareKind"), CATEGORY],
      columns: [figure("essence", "SR6.Target.essence"), CAPACITY, USES],
    },
    gear: { facets: [CATEGORY] },
    toxin: {
      facets: [{ ...DRUG, fields: ["drug"] }, named("vectors", "SR6.Browser.vectors", "SR6.Vector")],
      columns: [
        figure("speed", "SR6.Browser.onset", { unit: () => "SR6.Browser.seconds" }),
        figure("power", "SR6.Item.power", { optional: true }),
      ],
    },
    spell: { facets: [CATEGORY, MANA, SPELL_RANGE, DURATION], last: [figure("drain", "SR6.Magic.drain")] },
    ritual: {
      facets: [named("keywords", "SR6.MagicItem.keywords", "SR6.Keyword")],
      last: [THRESHOLD, figure("hours", "SR6.MagicItem.hours")],
    },
    adeptPower: { facets: [ACTIVATION], last: [POWER_POINTS, figure("maxRating", "SR6.Browser.maxLevel")] },
    critterPower: { facets: [ACTIVATION, MANA, SPELL_RANGE], last: [] },
    focus: {
      facets: [named("kind", "SR6.Item.kind", "SR6.FocusKind")],
      last: [
        { ...RATING, label: "SR6.Dialog.force" },
        figure("karma", "SR6.Sheet.karma", { hint: "SR6.MagicItem.bondingKarma", unit: () => "SR6.Browser.times" }),
        AVAILABILITY,
        PRICE,
      ],
    },
    mentor: { last: [] },
    metamagic: {
      facets: [flagged("adeptsOnly", "SR6.Browser.learner", "SR6.MagicItem.adeptsOnly", "SR6.Browser.anyInitiate")],
      last: [],
    },
    device: {
      facets: [named("kind", "SR6.Item.kind", "SR6.DeviceKind")],
      columns: [
        figure("matrix.rating", "SR6.Persona.deviceRating"),
        figure(["attack", "sleaze"], "SR6.Browser.attackSleaze", {
          hint: "SR6.Browser.attackSleazeHint",
          optional: true,
        }),
        figure(["dataProcessing", "firewall"], "SR6.Browser.processingFirewall", {
          hint: "SR6.Browser.processingFirewallHint",
          optional: true,
        }),
        figure("slots", "SR6.Browser.slots", { hint: "SR6.MatrixItem.slots", optional: true }),
      ],
    },
    program: { facets: [named("kind", "SR6.Item.kind", "SR6.ProgramKind")] },
    complexForm: { facets: FORM_FACETS, last: [THRESHOLD, figure("fade", "SR6.MatrixItem.fade")] },
    spritePower: { facets: FORM_FACETS, last: [THRESHOLD] },
    echo: {
      facets: [named("chooses", "SR6.Item.chooses", "SR6.Chooses")],
      last: [figure("most", "SR6.Item.count", { hint: "SR6.MatrixItem.most" })],
    },
    file: { last: [] },
    [VEHICLES]: {
      facets: [
        named("kind", "SR6.Item.kind", "SR6.VehicleKind"),
        named("category", "SR6.Item.category", "SR6.VehicleCategory"),
      ],
      columns: [
        figure(["handling", "handlingOffRoad"], "SR6.VehicleShort.handling", { hint: "SR6.Vehicle.handling" }),
        ...(["acceleration", "topSpeed", "body", "armor", "pilot", "sensor"] as const).map((id) =>
          figure(id, `SR6.VehicleShort.${id}`, { hint: `SR6.Vehicle.${id}` }),
        ),
      ],
      last: [AVAILABILITY, PRICE],
    },
    sin: {},
    license: {},
    lifestyle: { last: [figure("price", "SR6.Browser.monthly")] },
    quality: {
      facets: [named("kind", "SR6.Item.kind", "SR6.QualityKind")],
      columns: [figure("karma", "SR6.Sheet.karma")],
    },
    knowledge: {},
    language: { facets: [named("level", "SR6.Item.level", "SR6.Level")] },
    contact: { columns: [figure("connection", "SR6.Browser.connection"), figure("loyalty", "SR6.Browser.loyalty")] },
    faction: {},
    status: {},
    [ACTORS]: {
      facets: [{ ...ACTOR_KIND, fields: ["kind"] }, named("metatype", "SR6.Sheet.metatype", "SR6.Metatype")],
      last: [figure("professionalRating", "SR6.Browser.professionalRating", { hint: "SR6.Sheet.professionalRating" })],
    },
  }),
);

export function facetsOf(kind: string): Facet[] {
  return KINDS.get(kind)?.facets ?? [];
}

export function columnsOf(kind: string): Column[] {
  const { facets = [], columns = [], last = COMMON } = KINDS.get(kind) ?? {};
  return [...facets, ...columns, ...last];
}

export function nameOfKind(kind: string, { say, name }: Wording): string {
  if (kind === EVERYTHING) return say(phrase("SR6.Browser.everything"));
  // A sheet calls them Powers, as it does a critter's, and here the two are side by side.
  if (kind === "spritePower") return say(phrase("SR6.Browser.spritePowers"));
  return kind === ACTORS ? say(phrase("SR6.Browser.actors")) : name(kind, "SR6.Section", "TYPES.Item");
}

/** These kinds in the order of the table, and then any others. */
export function inOrder(kinds: ReadonlySet<string>): string[] {
  return [...new Set([...KINDS.keys(), ...[...kinds].sort()])].filter((kind) => kinds.has(kind));
}

/**
 * What to ask an index for. Each path stops at a key of `system`: Foundry's server can throw on one that leads through
 * a value that is no object, and a toxin's `damage` is a word where a weapon's is an object.
 */
export function indexPaths(documentName: "Actor" | "Item"): string[] {
  const isActor = documentName === "Actor";
  const kinds = [...KINDS.keys()].filter((kind) => (kind === ACTORS || kind === VEHICLES) === isActor);
  const fields = new Set(kinds.flatMap(columnsOf).flatMap((column) => column.fields));
  const own = isActor ? ["flags.shadowrun6e", "system.legality"] : ["system.key", "system.reminder", "system.legality"];
  return [...own, ...[...fields].map((field) => `system.${field}`)];
}
