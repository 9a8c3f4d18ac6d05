import { unimplemented } from "../strict.ts";
import { Die, NumericTerm, OperatorTerm, ParentheticalTerm, type RollTerm } from "./terms.ts";

/** Splits off a leading bracketed group: what is inside it, and what follows. */
function takeGroup(text: string): [inside: string, rest: string] {
  let depth = 0;
  for (let index = 0; index < text.length; index++) {
    if (text[index] === "(") depth++;
    if (text[index] === ")" && --depth === 0) return [text.slice(1, index), text.slice(index + 1)];
  }
  throw new Error(`Unbalanced parentheses in "${text}".`);
}

function countOf(inside: string): number {
  const term = new ParentheticalTerm({ term: inside });
  return term.isDeterministic ? Number(term.evaluate().total) : unimplemented("a rolled number of dice");
}

function takeOperand(text: string): [term: RollTerm, rest: string] {
  const [inside, afterGroup] = text.startsWith("(") ? takeGroup(text) : [undefined, text];
  const pattern =
    inside === undefined ? /^(-?\d+(?:\.\d+)?)?(?:d(\d+)([a-z][\w<>=]*)?)?/i : /^()(?:d(\d+)([a-z][\w<>=]*)?)?/i;
  const [matched = "", digits, faces, modifier] = pattern.exec(afterGroup) ?? [];
  if (!matched && inside === undefined) throw new Error(`The roll formula cannot be read from "${text}" on.`);
  const [flavorText = "", flavor] = /^\s*\[([^\]]*)\]/.exec(afterGroup.slice(matched.length)) ?? [];
  const options = flavor ? { flavor } : {};
  const rest = afterGroup.slice(matched.length + flavorText.length);
  if (faces) {
    const number = inside === undefined ? Number(digits ?? 1) : countOf(inside);
    return [new Die({ number, faces, modifiers: modifier ? [modifier] : [], options }), rest];
  }
  const term =
    inside === undefined
      ? new NumericTerm({ number: digits, options })
      : new ParentheticalTerm({ term: inside, options });
  return [term, rest];
}

/** Reads numbers, `NdM` and bracketed groups, joined by the four operators. */
export function parseFormula(formula: string): RollTerm[] {
  const terms: RollTerm[] = [];
  let rest = formula.trim();
  while (rest) {
    if (terms.length) {
      if (!/^[-+*/]/.test(rest)) throw new Error(`The roll formula cannot be read from "${rest}" on.`);
      terms.push(new OperatorTerm({ operator: rest.charAt(0) }));
      rest = rest.slice(1).trim();
    }
    const [term, after] = takeOperand(rest.replace(/^\+\s*/, ""));
    terms.push(term);
    rest = after.trim();
  }
  return terms;
}

/** The value of evaluated terms, with products taken before sums. */
export function totalOf(terms: RollTerm[]): number {
  let [sum, product, operator] = [0, 0, "+"];
  for (const term of terms) {
    const value = Number(term.total);
    if (term instanceof OperatorTerm) operator = term.operator;
    else if (operator === "*") product *= value;
    else if (operator === "/") product /= value;
    else [sum, product] = [sum + product, operator === "-" ? -value : value];
  }
  return sum + product;
}
