// An item's stats as short texts, for its row, its sheet and its chat card.

import { compact } from "es-toolkit";
import type { ItemData } from "../../../data/items/common";
import { phrase, type Text } from "../../../rules/core/text";
import { itemChoiceLabel, lacksChoice } from "./item-choices";
import { describeItem } from "./registry";

export function itemSummary(system: ItemData, isGM = game.user.isGM): Text[] {
  const { rating, parent } = system;
  const description = describeItem(parent);
  return compact([
    itemChoiceLabel(system),
    description.rating?.(system) ?? (rating !== null && phrase("SR6.Sheet.ratingFigure", { rating })),
    ...(description.summary?.(system, isGM) ?? []),
  ]);
}

export function itemDetails(system: ItemData): Text[] {
  return compact(describeItem(system.parent).details?.(system) ?? []);
}

export function itemIssues(system: ItemData): Text[] {
  const own = describeItem(system.parent).issues?.(system) ?? [];
  return compact([...own, lacksChoice(system) && phrase("SR6.Fault.unchosen")]);
}
