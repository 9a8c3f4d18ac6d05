import { actorDataOf } from "../../data/actors/models";
import { choosableActors } from "../../play/secrets/knowledge";
import { totalOf, type Part } from "../../rules/core/breakdown";
import { phrase } from "../../rules/core/text";
import { surchargesOn } from "../../rules/items/trade-item";
import { blankChoice, selectField, type Field } from "../common/fields";
import type { Maybe } from "../common/templates";
import type { BrowserColumn, BrowserLocale } from "./columns";
import type { BrowserEntry } from "./entries";
import { indexTextAt } from "./index-values";
import { nameOfKind } from "./kinds";
import type { BrowserPicker } from "./picker";
import type { BrowserIndex, BrowserResults, BrowserSort, BrowserTab } from "./search";

/** What the browser is showing, and for whom. */
export interface BrowserState {
  index: BrowserIndex;
  tab: BrowserTab;
  locale: BrowserLocale;
  means: number | undefined;
  picker: BrowserPicker | undefined;
}

interface BuyerView {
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

const NO_PICTURE = { Item: "icons/svg/item-bag.svg", Actor: "icons/svg/mystery-man.svg" };

interface TableView {
  kinds: (Record<"kind" | "label" | "count", string> & Record<"isEmpty" | "isShown", boolean>)[];
  columns: (BrowserColumn & { sort: Maybe<string> })[];
  hasPrices: boolean;
}

export interface BrowserContext extends TableView {
  search: Maybe<string>;
  buyer: Maybe<BuyerView | ReturnType<BrowserPicker["state"]>>;
  filters: Maybe<Field[]>;
  /** The markup of the first batch of rows. */
  rows: string;
  hasMore: boolean;
  empty: Maybe<string>;
  isFiltered: boolean;
}

export function mayBuy(actor: SR6Actor | null | undefined): actor is SR6Actor {
  return actor?.type === "character" && actor.isOwner;
}

/** The surcharges that a buyer pays above the list price for this kind of entry. */
function surchargesOf(actor: SR6Actor | undefined, kind: string): Part[] {
  const goods = { isArmor: kind === "armor", isLifestyle: kind === "lifestyle" };
  return surchargesOn(goods, actorDataOf(actor) ?? null);
}

/** The highest list price that so many nuyen pay for, after the buyer's surcharges. */
export function meansOf(nuyen: number, buyer: SR6Actor | undefined, kind: string): number {
  return (nuyen * 100) / Math.max(1, 100 + totalOf(surchargesOf(buyer, kind)));
}

export function viewOfBuyer(buyer: SR6Actor | undefined, { say, number, compare }: BrowserLocale): BuyerView {
  // The buyer may be an unlinked token's actor, which is not among the world's actors.
  const choices = [...new Set([...choosableActors(mayBuy), buyer])]
    .filter(mayBuy)
    .map(({ uuid, name }) => ({ value: uuid, label: name }))
    .sort((a, b) => compare(a.label, b.label));
  const nuyen = actorDataOf(buyer)?.nuyen;
  return {
    field: selectField("buyer", "SR6.Browser.buyer", buyer?.uuid, [blankChoice("SR6.Browser.nobody"), ...choices]),
    nuyen: nuyen !== undefined && say(phrase("SR6.Browser.nuyen", { value: number(nuyen) })),
    surcharges: surchargesOf(buyer, "armor").map(({ label }) => say(label)),
  };
}

export function viewOfTable(state: BrowserState, { counts }: BrowserResults, sort: BrowserSort): TableView {
  const { index, tab, locale, picker } = state;
  const kinds = index.tabs.map(({ kind }) => {
    const [label, count] = [nameOfKind(kind, locale), counts.get(kind) ?? 0];
    return { kind, label, count: locale.number(count), isEmpty: count === 0, isShown: kind === tab.kind };
  });
  const direction = sort.descending ? "descending" : "ascending";
  const columns = tab.columns.map((one) => ({ ...one, sort: one.id === sort.column && direction }));
  return { kinds, columns, hasPrices: tab.hasPrices || picker !== undefined };
}

export function viewOfRows(entries: BrowserEntry[], { tab, means, locale, picker }: BrowserState): RowView[] {
  const [, ...columns] = tab.columns;
  return entries.map((entry) => {
    const { uuid, source, purchase } = entry;
    const name = entry.name || locale.say(phrase("SR6.Browser.unnamed"));
    const named = (key: string): string => locale.say(phrase(key, { name }));
    const find = purchase && purchase.availability > 0 && named("SR6.Browser.findNamed");
    return {
      uuid,
      name,
      documentName: source.documentName,
      img: entry.img || NO_PICTURE[source.documentName],
      reminder: indexTextAt(entry.system, "reminder"),
      source: source.isAdded && source.label,
      cells: columns.map(({ cell, numeric }) => ({ text: cell(entry, locale)?.text, numeric })),
      hasPrices: tab.hasPrices || picker !== undefined,
      pick: picker?.takes(entry.type, source.documentName) && named("SR6.Builder.addNamed"),
      isDear: purchase !== undefined && purchase.price > (means ?? Infinity),
      purchase: !picker && purchase && { buy: named("SR6.Browser.buyNamed"), find },
    };
  });
}
