// An item's stats as short texts, for its row, its sheet and its chat card.

import { ArmorData } from "../../../data/combat/armor";
import { WeaponData } from "../../../data/combat/weapon";
import { AugmentationData } from "../../../data/gear/augmentation";
import { LicenseData, LifestyleData, SinData } from "../../../data/gear/sin-license-lifestyle";
import type { ItemData } from "../../../data/items/common";
import { isPhysical, type PhysicalData } from "../../../data/items/physical";
import { LanguageData, QualityData } from "../../../data/items/quality-knowledge-language";
import { PreparationData } from "../../../data/magic/spells";
import { ContactData, FactionData } from "../../../data/social/contact-faction";
import { RANGES } from "../../../rules/core/range";
import { phrase, type Text } from "../../../rules/core/text";
import { gradeLabel } from "../../../rules/gear/implants";
import { describeAvailability } from "../../../rules/gear/trade-item";
import { capacityUsed, MOUNTS, mountsLeft } from "../../../rules/items/mods";
import { magicDetails, magicItemSummary, ratingSummary, type SummaryText } from "../../magic/magic-summary";
import { matrixDetails, matrixItemSummary } from "../../matrix/matrix-summary";
import { itemChoiceLabel } from "./item-choices";

function nonEmptyTexts(facts: SummaryText[]): Text[] {
  return facts.flatMap((fact) => fact || []);
}

/** Only the GM knows of a burned SIN, until its owner has been told. */
function isKnownBurned(system: unknown, isGM: boolean): boolean {
  return (system instanceof SinData || system instanceof LicenseData) && system.burned && (system.told || isGM);
}

function physicalSummary(system: PhysicalData, isGM: boolean): SummaryText[] {
  const { capacity, ward, quantity } = system;
  return [
    system instanceof ArmorData && phrase("SR6.Sheet.armorFigure", { rating: system.defenseRating }),
    system instanceof AugmentationData && system.grade !== "standard" && gradeLabel(system.grade),
    system instanceof AugmentationData &&
      !system.isFitted &&
      system.essence > 0 &&
      phrase("SR6.Detail.essence", { essence: system.essence }),
    system instanceof SinData && system.real && phrase("SR6.Item.real"),
    system instanceof LicenseData && system.covers,
    isKnownBurned(system, isGM) && phrase("SR6.Item.burned"),
    capacity > 0 && phrase("SR6.Sheet.capacityFigure", { used: capacityUsed(system.asHost), capacity }),
    ward.status && phrase("SR6.Sheet.wardFigure", { count: Math.max(0, ward.uses - ward.used) }),
    system instanceof LifestyleData
      ? phrase("SR6.Sheet.monthsFigure", { count: quantity })
      : quantity !== 1 && `×${quantity}`,
  ];
}

/** The few stats that fit in an item's row. */
export function itemSummary(system: ItemData, isGM = game.user.isGM): Text[] {
  return nonEmptyTexts([
    itemChoiceLabel(system),
    ratingSummary(system),
    ...magicItemSummary(system),
    ...matrixItemSummary(system, isGM),
    ...(isPhysical(system) ? physicalSummary(system, isGM) : []),
    system instanceof LanguageData && phrase(`SR6.Level.${system.level}`),
    system instanceof ContactData && system.role,
    system instanceof ContactData &&
      phrase("SR6.Sheet.contactFigure", { connection: system.connection, loyalty: system.loyalty }),
    system instanceof FactionData && phrase("SR6.Sheet.heatFigure", { heat: system.heat }),
  ]);
}

function weaponFacts({ damage, attackRatings, modes, weapon: { ammo }, asHost }: WeaponData): SummaryText[] {
  const free = MOUNTS.filter((mount) => mountsLeft(asHost, mount) > 0);
  return [
    damage.value !== null &&
      phrase("SR6.Attack.damage", { code: phrase(`SR6.Attack.${damage.type}Code`, { value: damage.value }) }),
    phrase("SR6.Attack.rating", { rating: RANGES.map((range) => attackRatings[range] ?? "–").join("/") }),
    ...modes.map((mode) => phrase(`SR6.ModeShort.${mode}`)),
    ammo.max > 0 && phrase("SR6.Sheet.roundsFigure", { count: ammo.max }),
    ...free.map((mount) => phrase("SR6.Sheet.mountFree", { mount: phrase(`SR6.Mount.${mount}`) })),
  ];
}

/** The rest of an item's stats, for its sheet, its chat card and its expanded row. */
export function itemDetails(system: ItemData): Text[] {
  if (system instanceof QualityData)
    return [phrase("SR6.Sheet.karmaFigure", { kind: phrase(`SR6.QualityKind.${system.kind}`), karma: system.karma })];
  if (!isPhysical(system) || system instanceof PreparationData)
    return nonEmptyTexts([...magicDetails(system), ...matrixDetails(system)]);
  const { goods, monthly } = system;
  if (system instanceof LifestyleData) return [phrase("SR6.Sheet.monthlyFigure", { amount: goods.price })];
  return nonEmptyTexts([
    ...(system instanceof WeaponData ? weaponFacts(system) : magicDetails(system)),
    ...matrixDetails(system),
    phrase("SR6.Money.nuyen", { amount: goods.price }),
    monthly > 0 && phrase("SR6.Sheet.monthlyFigure", { amount: monthly }),
    describeAvailability(goods),
  ]);
}
