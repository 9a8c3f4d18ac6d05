import { PROMINENT, selectOption, toOptionChoices, type Option } from "../actions/options";
import { changeStock, type Payment } from "../changes/consequence";
import { phrase } from "../core/text";

/** An item that is used up, with how many are left. */
export interface Stock {
  /** The item's id, and that of its action. */
  id: string;
  uuid: string | null;
  name: string;
  img?: string;
  quantity: number;
}

export function spendStock({ uuid, name, quantity }: Stock, count = 1): Payment {
  const label = phrase("SR6.Consequence.used", { name, count });
  return {
    costs: [changeStock(`stock-${name}`, uuid, -count, label)],
    refusals: quantity < count ? [phrase("SR6.Refusal.stock", { name, count: quantity })] : [],
  };
}

/** The option that picks one of these stocks, by its id. */
export function stockOption(label: string, stocks: Stock[]): Option<string> {
  return selectOption(label, { choices: toOptionChoices(stocks), ...PROMINENT });
}

/** The stock with this id, or else the first. */
export function chosenStock<One extends Stock>(stocks: One[], id: string | undefined): One | undefined {
  return stocks.find((stock) => stock.id === id) ?? stocks[0];
}
