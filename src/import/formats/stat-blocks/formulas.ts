// Works out figures that a block gives as formulas, such as "9+STR" or "(FOR/2)+1", also among a weapon's stats.

import { finalRating, type ParsedAttributes } from "../../parsed-actor";
import { columnOf } from "./text/labels";
import { splitList } from "./text/list-entries";
import { anyOf, pattern } from "./text/patterns";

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

export const DAMAGE_CAPTION = anyOf(
  "dv|vd|hp|dmg|schaden(?:swert)?|damage(?: value)?|valeur de dommages|dommages|dégâts|poškození",
);
export const ATTACK_RATING_CAPTION = anyOf(
  "attack ratings?|angriffswerte?|scores? offensifs?|hodnocení útoku|ar|aw|so|hú",
);

/** Matches the place before a caption where the books have dropped a comma. */
const BEFORE_CAPTION = pattern(
  String.raw`(?<![,;|]) (?=(?:${DAMAGE_CAPTION}|${ATTACK_RATING_CAPTION}) ?:? ?[\d(+\p{Lu}\p{Pd}])`,
  "g",
);
const RATINGS = pattern(String.raw`^(${ATTACK_RATING_CAPTION} ?:? ?)?(.*)$`);
/** Czech has F for Physical and O for Stun. */
const DAMAGE = pattern(String.raw`^(${DAMAGE_CAPTION} ?:? ?)?(.{1,40}?)(?:(?<!\p{L}) ?| )([pksbefo])((?: ?\(.*)?)$`);
const SPELT_TRACK = pattern(
  String.raw`^(${DAMAGE_CAPTION} ?:? ?.{1,40}?) (?:(p)hysi(?:cal|ques?)|(s)tun|(k)örperlich|(b)etäubung|(é)tourdissants?)`,
);
const PLAIN_BAND = /^(?:\d{1,3}\*{0,2}(?: ?\(\+?\d{1,3}\))?\*{0,2}|\p{Pd}{1,3})(?: |$)/u;

function withRatings(field: string, attributes: ParsedAttributes): string | undefined {
  const [, caption = "", rest = ""] = RATINGS.exec(field) ?? [];
  const bands = splitList(rest, "/");
  if (!caption && bands.length !== 5) return field;
  const worked = bands.map((band) => {
    const result = evaluateFormula(band.replace(/\*{1,2}$/, ""), attributes);
    return result === undefined ? (PLAIN_BAND.test(band) && !/\d \+/.test(band) ? band : undefined) : String(result);
  });
  if (worked.every(Boolean)) return caption + worked.join("/");
  return caption || /\d/.test(rest) ? undefined : field;
}

function withDamage(field: string, attributes: ParsedAttributes): string {
  const lettered = field.replace(SPELT_TRACK, "$1 $2$3$4$5$6").replace(/ é$/i, " E");
  const [, caption = "", formula = "", letter = "", note = ""] = DAMAGE.exec(lettered) ?? [];
  const result = formula.includes("/") && !/\p{L}{3}/u.test(formula) ? undefined : evaluateFormula(formula, attributes);
  if (result === undefined || (!caption && /^\p{L}$/u.test(formula))) return field;
  return `${caption}${result}${letter.replace(/f/i, "P").replace(/o/i, "S")}${note}`;
}

/** Evaluates each formula in a weapon's stats. Attack Ratings that cannot be evaluated are returned separately. */
export function evaluateWeaponFormulas(printed: string, attributes: ParsedAttributes): [string, unread: string[]] {
  const [fields, unread]: [string[], string[]] = [[], []];
  for (const field of splitList(printed.replace(BEFORE_CAPTION, ", "))) {
    const worked = withRatings(field, attributes);
    if (worked === undefined) unread.push(field);
    else fields.push(withDamage(worked, attributes));
  }
  return [fields.join(", "), unread];
}
