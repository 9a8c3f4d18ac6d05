// Works out a figure that a block gives as a formula, such as "9+STR" or "(FOR/2)+1".

import { finalRating, type ParsedAttributes } from "../../parsed-actor";
import { columnOf } from "./attribute-columns";

const LONGEST_FORMULA = 60;
/** Matches a formula that includes its result: "13 (9+STR)", "9+STR (13)" or "9+STR = 13". */
const WORKED_OUT = /^(\d{1,2}) ?\(.*[\p{L}\d] ?\+.*\)$|\+.*(?:= ?(\d{1,2})|\((\d{1,2})\))$/u;

function termOf(token: string, attributes: ParsedAttributes): number {
  if (/^\d/.test(token)) return Number(token);
  const column = columnOf(token);
  return column && column !== "essence" ? (finalRating(attributes, column) ?? NaN) : NaN;
}

/** Evaluates a formula with the block's augmented attributes. Division rounds up. Undefined if the text is not a formula. */
export function evaluateFormula(formula: string, attributes: ParsedAttributes): number | undefined {
  if (formula.length > LONGEST_FORMULA) return undefined;
  const [, before, after, bracketed] = WORKED_OUT.exec(formula.trim()) ?? [];
  const stated = before ?? after ?? bracketed;
  if (stated) return Number(stated);

  const tokens: string[] = formula.replace(/x(?= ?\d)/gi, "×").match(/\d+|\p{L}+|\S/gu) ?? [];
  const take = (signs: string): string | undefined => (signs.includes(tokens[0] ?? " ") ? tokens.shift() : undefined);
  function factor(): number {
    if (!take("([")) return termOf(tokens.shift() ?? "", attributes);
    const value = sum();
    return take(")]") ? value : NaN;
  }
  function product(): number {
    let value = factor();
    for (let sign; (sign = take("×*/÷"));) value = "×*".includes(sign) ? value * factor() : Math.ceil(value / factor());
    return value;
  }
  function sum(): number {
    take("+");
    let value = product();
    for (let sign; (sign = take("+-–"));) value += sign === "+" ? product() : -product();
    return value;
  }
  const result = sum();
  return tokens.length === 0 && Number.isFinite(result) ? Math.max(0, result) : undefined;
}
