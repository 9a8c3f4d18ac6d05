import { phrase } from "../../rules/core/text";
import { selectField, type Field } from "../common/fields";
import type { Maybe } from "../common/templates";
import { buyersWith, nuyenOf, surchargesOf } from "./buyers";
import type { BrowserColumn, BrowserLocale } from "./columns";
import type { BrowserEntry } from "./entries";
import { indexTextAt } from "./index-values";
import { nameOfKind } from "./kinds";
import type { BrowserPicker } from "./open";
import type { BrowserIndex, BrowserResults, BrowserSort, BrowserTab } from "./search";

export interface BuyerView {
  field: Field;
  nuyen: Maybe<string>;
  surcharges: string[];
}

interface RowView extends Record<"uuid" | "name" | "documentName" | "img" | "reminder", string> {
  source: Maybe<string>;
  cells: { text: Maybe<string>; numeric: Maybe<boolean> }[];
  hasPrices: boolean;
  isDear: boolean;
  pick: Maybe<string>;
  purchase: Maybe<{ buy: string; find: Maybe<string> }>;
}

type KindView = Record<"kind" | "label" | "count", string> & Record<"isEmpty" | "isShown", boolean>;
type ColumnView = BrowserColumn & { sort: Maybe<string> };

const NO_PICTURE = { Item: "icons/svg/item-bag.svg", Actor: "icons/svg/mystery-man.svg" };

export interface BrowserContext {
  search: Maybe<string>;
  buyer: Maybe<BuyerView | ReturnType<BrowserPicker["state"]>>;
  kinds: KindView[];
  filters: Maybe<Field[]>;
  columns: ColumnView[];
  hasPrices: boolean;
  /** The markup of the first batch of rows. */
  rows: string;
  hasMore: boolean;
  empty: Maybe<string>;
  isFiltered: boolean;
}

export function viewOfBuyer(
  buyer: Actor.Implementation | undefined,
  { say, number, compare }: BrowserLocale,
): BuyerView {
  const choices = buyersWith(buyer)
    .map(({ uuid, name }) => ({ value: uuid, label: name }))
    .sort((a, b) => compare(a.label, b.label));
  const nobody = { value: "", label: say(phrase("SR6.Browser.nobody")) };
  const nuyen = nuyenOf(buyer);
  return {
    field: selectField("buyer", "SR6.Browser.buyer", buyer?.uuid, [nobody, ...choices]),
    nuyen: nuyen !== undefined && say(phrase("SR6.Browser.nuyen", { value: number(nuyen) })),
    surcharges: surchargesOf(buyer, "armor").map(({ label }) => say(label)),
  };
}

export function viewOfKinds(
  { tabs }: BrowserIndex,
  shown: BrowserTab,
  { counts }: BrowserResults,
  locale: BrowserLocale,
): KindView[] {
  return tabs.map(({ kind }) => ({
    kind,
    label: nameOfKind(kind, locale),
    count: locale.number(counts.get(kind) ?? 0),
    isEmpty: !counts.get(kind),
    isShown: kind === shown.kind,
  }));
}

export function viewOfColumns({ columns }: BrowserTab, { column, descending }: BrowserSort): ColumnView[] {
  const direction = descending ? "descending" : "ascending";
  return columns.map((one) => ({ ...one, sort: one.id === column && direction }));
}

export function viewOfRows(
  entries: BrowserEntry[],
  tab: BrowserTab,
  nuyen: number | undefined,
  locale: BrowserLocale,
  picker?: BrowserPicker,
): RowView[] {
  const [, ...columns] = tab.columns;
  return entries.map((entry) => {
    const { uuid, source, purchase } = entry;
    const name = entry.name || locale.say(phrase("SR6.Browser.unnamed"));
    return {
      uuid,
      name,
      documentName: source.documentName,
      img: entry.img || NO_PICTURE[source.documentName],
      reminder: indexTextAt(entry.system, "reminder"),
      source: source.isAdded && source.label,
      cells: columns.map(({ cell, numeric }) => ({ text: cell(entry, locale)?.text, numeric })),
      hasPrices: tab.hasPrices || picker !== undefined,
      pick: picker?.takes(entry.type, source.documentName) && locale.say(phrase("SR6.Builder.addNamed", { name })),
      isDear: purchase !== undefined && purchase.price > (nuyen ?? Infinity),
      purchase: !picker &&
        purchase && {
          buy: locale.say(phrase("SR6.Browser.buyNamed", { name })),
          find: purchase.availability > 0 && locale.say(phrase("SR6.Browser.findNamed", { name })),
        },
    };
  });
}
