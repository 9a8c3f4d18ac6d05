// The browser's filter controls: builds their fields, and reads their values.

import { compact, isNotNil } from "es-toolkit";
import { isWithin, LIMITS, type Limit } from "../../rules/core/limits";
import { phrase } from "../../rules/core/text";
import { LEGALITIES } from "../../rules/items/trade-item";
import {
  blankChoice,
  checkField,
  localizedChoices,
  numberField,
  parseNumber,
  selectField,
  type Field,
  type SelectChoice,
} from "../common/fields";
import { ALL_KINDS, facetsOf } from "./kinds";
import type { BrowserFilters } from "./search";
import type { BrowserState } from "./view";

/** The value typed or chosen in each control, by control name. Blank controls are left out. */
export type FilterValues = Partial<Record<string, string>>;

const FACET = "facet:";

/** The upper limit typed in a filter. A half-typed or invalid number sets no limit. */
function limitOf(typed: string | undefined, limit: Limit): number | undefined {
  const number = parseNumber(typed ?? "", limit);
  return isWithin(limit, number) ? number : undefined;
}

export function filtersOf(controls: FilterValues, kind: string, nuyen: number | undefined): BrowserFilters {
  const { search, source, legality, affordable } = controls;
  const prices = [limitOf(controls.mostPrice, LIMITS.money), affordable ? nuyen : undefined].filter(isNotNil);
  return {
    search,
    source,
    legality,
    facets: Object.fromEntries(facetsOf(kind).map(({ id }) => [id, controls[FACET + id]])),
    mostAvailability: limitOf(controls.mostAvailability, LIMITS.rating),
    mostPrice: prices.length > 0 ? Math.min(...prices) : undefined,
  };
}

/** Clears the facet filters when the kind changes, because one kind's categories mean nothing for another. */
export function withoutFacets(controls: FilterValues): FilterValues {
  return Object.fromEntries(Object.entries(controls).filter(([name]) => !name.startsWith(FACET)));
}

export function filterFields({ index, tab, means, locale }: BrowserState, controls: FilterValues): Field[] {
  const any = blankChoice("SR6.Browser.any");
  const select = (name: string, label: string, choices: SelectChoice[]): Field =>
    selectField(name, label, controls[name], [any, ...choices.sort((a, b) => locale.compare(a.label, b.label))]);
  const most = (name: string, label: string, limit: "rating" | "money"): Field =>
    numberField(name, label, limitOf(controls[name], LIMITS[limit]), limit, true);

  const facets = facetsOf(tab.kind).flatMap(({ id, label, words, name }) => {
    const choices = [...new Set(tab.entries.flatMap(words))].map((value) => ({ value, label: name(value, locale) }));
    return choices.length > 0 || controls[FACET + id] ? select(FACET + id, label, choices) : [];
  });
  const sources = [...new Set(index.tab(ALL_KINDS).entries.map(({ source }) => source))];
  const packs = sources.map(({ id, label }) => ({ value: id, label }));
  const legalities = localizedChoices(LEGALITIES, "SR6.Legality", "SR6.Browser.any");
  const forSale = compact([
    selectField("legality", "SR6.Item.legality", controls.legality, legalities),
    most("mostAvailability", "SR6.Browser.mostAvailability", "rating"),
    most("mostPrice", "SR6.Browser.mostPrice", "money"),
    means !== undefined && checkField("affordable", phrase("SR6.Browser.affordable"), Boolean(controls.affordable)),
  ]);
  return [...facets, select("source", "SR6.Browser.pack", packs), ...(tab.hasPrices ? forSale : [])];
}
