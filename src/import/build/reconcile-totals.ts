// Makes an actor show the file's totals, with nothing counted twice. Whatever its items do not explain goes into the
// remainder item, which every pool then names among its parts.

import { clamp, groupBy } from "es-toolkit";
import { attributeLabel, ATTRIBUTES } from "../../rules/character/attributes";
import type { Character, CharacterStats } from "../../rules/character/character";
import { skillLabel, SKILLS } from "../../rules/character/skills";
import { gruntModifiers, isGrunt, PRINTED_STAT_TARGETS } from "../../rules/character/stat-block";
import { attackRating, UNARMED, weaponDamageOf, type Weapon } from "../../rules/combat/weapon";
import { LIMITS } from "../../rules/core/limits";
import { Modifiers } from "../../rules/core/modifiers";
import { RANGES, type Range } from "../../rules/core/range";
import { phrase } from "../../rules/core/text";
import type { DocumentSource } from "../../rules/util/document-source";
import { isOneOf, keysOf, recordOf } from "../../rules/util/lists";
import { skillFrom } from "../match/vocabulary";
import { numberAt } from "../parse/json-values";
import type { ParsedActor, StatedTotals } from "../parsed-actor";
import { contributionOf, deriveWith, itemTagOf, type RuleSettings } from "./derive-actor";
import { atRating, dropTargets, knownFieldsOf, setItemField } from "./item-data";
import type { BuiltItem, ImportJob } from "./job";
import { hasUnknownTraits, lacksEssence } from "./missing-data";
import { RemainderItem } from "./remainder";
import { bookSettings, inferSettings, statedPools, type StatedValue } from "./stated-pools";

const TOTALS: Record<keyof StatedTotals, (character: Character) => number> = {
  essence: ({ essence }) => essence.total,
  defenseRating: ({ defenseRating }) => defenseRating.total,
  initiative: ({ initiative }) => initiative.base.total,
  initiativeDice: ({ initiative }) => initiative.dice.total,
  physical: ({ monitors }) => monitors.physical.max,
  stun: ({ monitors }) => monitors.stun.max,
  astralDefense: ({ awakening }) => awakening.astralDefense.total,
};

function statedTotal(figure: keyof StatedTotals, { totals }: ParsedActor): StatedValue {
  const target = PRINTED_STAT_TARGETS[figure];
  const label = phrase(`SR6.Target.${figure === "astralDefense" ? figure : target}`);
  return { target, label, wanted: totals[figure], of: TOTALS[figure] };
}

function statedAttributesAndSkills(parsed: ParsedActor, { skills }: CharacterStats): StatedValue[] {
  const { attributes, isPrinted, listsPools, skills: listed } = parsed;
  const augmentedRanks = new Map(listsPools ? [] : listed.map(({ name, augmented }) => [skillFrom(name), augmented]));
  return [
    ...ATTRIBUTES.map((id) => ({
      ...{ target: `attribute.${id}`, label: attributeLabel(id) },
      wanted: attributes[id]?.augmented ?? (isPrinted ? attributes[id]?.natural : undefined),
      of: (character: Character) => character.attributes[id].value,
    })),
    ...SKILLS.map((id) => ({
      ...{ target: `skill.${id}`, label: skillLabel(id) },
      wanted: augmentedRanks.get(id) ?? (isPrinted ? skills[id].rank : undefined),
      of: (character: Character) => character.skills[id].value,
    })),
  ];
}

function weaponOf(item: DocumentSource): Weapon {
  const { system } = atRating(item);
  const figureAt = (path: string): number | null => numberAt(system, path) ?? null;
  return {
    ...UNARMED,
    id: itemTagOf(item),
    kind: system.kind === "melee" ? "melee" : "firearm",
    damage: { value: figureAt("damage.value"), type: "physical" },
    attackRatings: recordOf(RANGES, (range) => figureAt(`attackRatings.${range}`)),
    ratingAttributes: isOneOf(ATTRIBUTES, system.ratingAttribute) ? [system.ratingAttribute] : [],
  };
}

/** The most by which the wielder's and the accessories' bonuses exceed an Attack Rating. Above 0, they cannot be subtracted. */
function excessOn(weapon: Weapon, character: Character): number {
  const excess = (range: Range): number =>
    (attackRating(character, weapon, range)?.total ?? 0) - 2 * (weapon.attackRatings[range] ?? 0);
  return Math.max(...RANGES.map(excess));
}

/**
 * Stops attributes and accessories from adding to a weapon's Attack Ratings. This is for a stat block's weapon, as in our
 * compendiums, and for one whose ratings are too low to subtract the bonuses from.
 */
function keepAttackRatingsAsPrinted(item: DocumentSource): void {
  item.system.ratingAttribute = "";
  dropTargets(item, ["attackRating"]);
}

/** Subtracts from a weapon's final stats the bonuses that its wielder and its accessories will add again. */
function subtractBonuses(item: DocumentSource, character: Character, isFinal: (path: string) => boolean): void {
  const weapon = weaponOf(item);
  const lessen = (path: string, own: number | null, total: number | undefined): void => {
    if (own !== null && total !== undefined && isFinal(path))
      setItemField(item, path, clamp(2 * own - total, 0, LIMITS.rating.max));
  };
  for (const range of RANGES)
    lessen(`attackRatings.${range}`, weapon.attackRatings[range], attackRating(character, weapon, range)?.total);
  lessen("damage.value", weapon.damage.value, weaponDamageOf(character, weapon, "close")?.value.total);
}

/** Gives the character with only the modifiers for one weapon. Searching them all for each weapon would take quadratic time. */
function wielderLookup(character: Character): (item: DocumentSource) => Character {
  const all = (["attackRating", "damage"] as const).flatMap((target) => character.modifiers.working(target));
  const byTag = groupBy(all, ({ on = "" }) => (on.startsWith("item.") ? on : "any"));
  const modifiersFor = (tag: string): Modifiers => new Modifiers([...(byTag.any ?? []), ...(byTag[tag] ?? [])]);
  return (item) => ({ ...character, modifiers: modifiersFor(itemTagOf(item)) });
}

function reconcileWeapons(
  { isPrinted }: ParsedActor,
  held: readonly BuiltItem[],
  now: () => Character,
  rereadItems: () => void,
): void {
  // A stat that a stat block leaves out comes from the compendium entry, so it does not include Strength or other bonuses.
  const isFinal = ({ listing }: BuiltItem, path: string): boolean =>
    isPrinted ? path in (listing.figures ?? {}) : listing.isFinal === true;
  const weapons = held.filter(({ item }) => item.type === "weapon");
  if (weapons.length === 0) return;
  const rated = weapons.flatMap((one) => (isFinal(one, "attackRatings.close") ? one.item : []));
  const before = wielderLookup(now());
  rated.filter((item) => isPrinted || excessOn(weaponOf(item), before(item)) > 0).forEach(keepAttackRatingsAsPrinted);
  rereadItems();
  const after = wielderLookup(now());
  for (const one of weapons) subtractBonuses(one.item, after(one.item), (path) => isFinal(one, path));
}

/** Applies a save file's lowest Essence only if some implant's cost is unknown. Otherwise a difference is only reported. */
function reconcileEssence(parsed: ParsedActor, remainder: RemainderItem, job: ImportJob): void {
  const claim = statedTotal("essence", parsed);
  const { leastEssence: wanted = Infinity } = parsed;
  if (claim.wanted !== undefined) remainder.meet([claim]);
  else if (wanted === Infinity || wanted >= remainder.derive().essence.total) return;
  else if (lacksEssence(job)) remainder.meet([{ ...claim, wanted }]);
  else remainder.report({ ...claim, wanted }, remainder.derive().essence.total);
}

/** Applies an export's higher Defense Rating only if it cannot be a sum of all armor, and an unknown trait may explain it. */
function reconcileDefense(parsed: ParsedActor, held: BuiltItem[], remainder: RemainderItem, job: ImportJob): void {
  const { total: value, parts } = remainder.derive().defenseRating;
  const { defenseRating: wanted = value } = parsed;
  if (wanted === value) return;
  const claim = { ...statedTotal("defenseRating", parsed), wanted };
  const hasUnworn = held.some(({ item }) => item.type === "armor" && !knownFieldsOf(item).equipped);
  const hasSpare = hasUnworn || parts.some(({ ignored }) => ignored);
  if (hasSpare && wanted > value) job.warnings.push(phrase("SR6.Import.Warning.defenseRating", { wanted, value }));
  else if (wanted > value && hasUnknownTraits(parsed, job)) remainder.meet([claim]);
  else remainder.report(claim, value);
}

interface Totals {
  /** The remainder item, if one is needed. */
  more: DocumentSource[];
  /** The rule settings by which the file was worked out. */
  settings: RuleSettings;
  character: Character;
}

/** Changes the printed figures in `stats`, and the weapons in `held`, in place. */
export function reconcileTotals(parsed: ParsedActor, stats: CharacterStats, held: BuiltItem[], job: ImportJob): Totals {
  let settings = bookSettings(parsed);
  const items = held.map(({ item }) => item);
  const remainder = new RemainderItem(parsed, () => now(), job);
  let fromItems = contributionOf(stats, items);
  const now = (under = settings): Character =>
    deriveWith(stats, [fromItems, contributionOf(stats, [remainder.item])], under);

  const { block } = stats;
  const figures = keysOf(TOTALS);
  // The order matters: Essence affects Magic, and attributes affect everything else.
  if (!block) reconcileEssence(parsed, remainder, job);
  // A stat block that names a metatype already includes its modifiers.
  remainder.meet(statedAttributesAndSkills(parsed, stats), isGrunt(block) ? gruntModifiers(stats.metatype) : []);
  if (!block) remainder.meet(figures.map((figure) => statedTotal(figure, parsed)));
  else {
    // A printed figure includes augmented attributes and metatype traits. The rules add those again, so subtract them.
    const character = now();
    for (const figure of figures.filter((one) => one !== "essence")) {
      const printed = block.printed[figure];
      const excess = figure === "initiativeDice" ? 0 : TOTALS[figure](character) - (printed ?? 0);
      if (printed !== null) block.printed[figure] = clamp(printed - excess, 0, LIMITS.rating.max);
    }
  }

  const pools = statedPools(parsed, now());
  settings = inferSettings(pools, settings, now);
  if (pools.length > 0) remainder.meet(pools);
  if (parsed.unarmed?.["damage.type"] === "physical" && weaponDamageOf(now(), UNARMED, "close")?.track === "stun")
    remainder.keep({ target: "physicalDamage", on: UNARMED.id }, 1);
  // Only this step changes an item's modifiers.
  reconcileWeapons(parsed, held, now, () => void (fromItems = contributionOf(stats, items)));
  if (parsed.defenseRating !== undefined) reconcileDefense(parsed, held, remainder, job);
  return { more: remainder.isEmpty ? [] : [remainder.item], settings, character: now() };
}
