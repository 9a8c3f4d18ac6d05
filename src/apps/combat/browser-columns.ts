import { BLAST_BANDS } from "../../rules/combat/blast";
import { RANGES } from "../../rules/core/range";
import {
  booleanFacet,
  CAPACITY_COLUMN,
  choiceFacet,
  kindFacet,
  numberColumn,
  TRADE_COLUMNS,
  type KindColumns,
} from "../browser/columns";
import { indexTextAt } from "../browser/index-values";

function unit(system: unknown): string {
  return indexTextAt(system, "damage.type") === "stun" ? "SR6.Attack.stunCode" : "SR6.Attack.physicalCode";
}

const ATTACK_RATINGS = RANGES.map((range) => `attackRatings.${range}`);
const BLAST_DAMAGE = BLAST_BANDS.map((band) => `damage.${band}`);

export const weapon: KindColumns = {
  order: 10,
  facets: [choiceFacet("category", "SR6.Item.category", "SR6.WeaponCategory")],
  columns: [
    numberColumn("damage.value", "SR6.Sheet.damage", { hint: "SR6.Target.damage", unit }),
    numberColumn(ATTACK_RATINGS, "SR6.Browser.attackRating", { hint: "SR6.Sheet.ratings" }),
    choiceFacet("modes", "SR6.Browser.modes", "SR6.ModeShort"),
    numberColumn("ammo.max", "SR6.Item.holds", { optional: true }),
  ],
  last: TRADE_COLUMNS,
};

export const ammo: KindColumns = {
  order: 20,
  facets: [
    choiceFacet("type", "SR6.Item.ammoType", "SR6.Ammo"),
    choiceFacet("fits", "SR6.Browser.fits", "SR6.WeaponCategory"),
  ],
};

export const explosive: KindColumns = {
  order: 30,
  facets: [kindFacet("SR6.Payload")],
  columns: [
    numberColumn(BLAST_DAMAGE, "SR6.Sheet.damage", { hint: "SR6.Browser.damageHint", unit, optional: true }),
    numberColumn("radius", "SR6.Browser.radius", { unit: () => "SR6.Browser.metres" }),
  ],
};

export const armor: KindColumns = {
  order: 40,
  facets: [choiceFacet("slot", "SR6.Item.slot", "SR6.Slot")],
  columns: [
    numberColumn("defenseRating", "SR6.Browser.defenseRating", { hint: "SR6.Target.defenseRating" }),
    CAPACITY_COLUMN,
  ],
};

export const toxin: KindColumns = {
  order: 80,
  facets: [
    booleanFacet("drug", "SR6.Item.kind", "SR6.Item.drug", "SR6.Browser.toxin"),
    choiceFacet("vectors", "SR6.Browser.vectors", "SR6.Vector"),
  ],
  columns: [
    numberColumn("speed", "SR6.Browser.onset", { unit: () => "SR6.Browser.seconds" }),
    numberColumn("power", "SR6.Item.power", { optional: true }),
  ],
};
