import { refuseMany } from "../../limits";
import { attackRatingsFrom, damageFrom, magazineFrom, modesFrom } from "../../parse/weapon-stats";
import type { ItemFieldValues, ParsedAttributes, ParsedItem } from "../../parsed-actor";
import { ATTACK_RATING_CAPTION, DAMAGE_CAPTION, evaluateWeaponFormulas } from "./formulas";
import { parseItemPart, splitQuantity } from "./items";
import { joinLines } from "./text/clean";
import { bracketsIn, depthAfter, LONGEST_ENTRY, splitAtWith, splitList, WITH } from "./text/list-entries";
import {
  anyOf,
  augmentedValueOf,
  BULLET,
  FIGURE,
  isProse,
  isUnfinished,
  NONE_PATTERN,
  pattern,
  withoutLineMarker,
} from "./text/patterns";

const CODE = String.raw`${FIGURE} ?[pksbe]e?(?!\p{L})`;
const BAND = String.raw`(?:${FIGURE}\*{0,2}|\p{Pd}{1,3})`;

const DAMAGE = pattern(String.raw`^(?:${DAMAGE_CAPTION} ?:? ?)?(${FIGURE}) ?([pksbe])(e?)(?!\p{L}) ?(.*)$`);
const BLAST = pattern(String.raw`${CODE} ?/ ?${CODE}`);
const RATINGS = pattern(
  String.raw`${ATTACK_RATING_CAPTION} ?:? ?(${BAND}(?: ?/ ?${BAND}){0,4})|(?<![\d/])(${BAND}(?: ?/ ?${BAND}){4})`,
);
const WEAPON_STATS = pattern(
  String.raw`${DAMAGE_CAPTION} ?:? ?\S|(?:^|[,|;] ?)${CODE}|${RATINGS.source}|${ATTACK_RATING_CAPTION} ?:? ?\S{1,20}[+/]`,
);
const FIRST_FIGURE = pattern(
  String.raw`(?: ?[:,]| [–—-])? (?=(?:${DAMAGE_CAPTION}|${ATTACK_RATING_CAPTION}) ?:? ?[\d(+]|${DAMAGE_CAPTION} ?:? ?\p{L}{3} ?[+/]|${CODE})| ?: | [–—-] `,
);
const FIELD = pattern(
  String.raw`^(?:${DAMAGE_CAPTION}|${ATTACK_RATING_CAPTION}|${anyOf("modes?|modus|ammo|munitions?")})\.?[ :]`,
);
const CAPTION = pattern(String.raw`^${anyOf("modes?|modus|modi|ammo|ammunition|munitions?|muni?")}\.? ?:? ?`);
const MAX_RANGE = pattern(String.raw`^\*? ?(?:max|portée max)[\p{L} .]{0,24}:? ?(\d{1,5}) ?m\p{L}*$`);
const THROWN = pattern(String.raw`(?:grenades?|granaten?|granáty?)(?!\p{L})`);
const SIZE = pattern(`^${anyOf("light|standard|medium|heavy|leichte?|mittlere?|schwere?|lég[eè]re?|lourde?")} ?$`);
const LAUNCHER = pattern("launcher|werfer|lance");
const ELEMENTS = Object.entries({
  electricity: pattern(String.raw`^\((?:e|[ée]le[ck]\p{L}*)\.?\)$`),
  fire: pattern(String.raw`^\((?:fire|feuer|feu)\)$`),
});
const [LONGEST_NAME, MOST_IN_A_ROW] = [80, 20];

export function hasWeaponStats(text: string): boolean {
  return text.length <= LONGEST_ENTRY && WEAPON_STATS.test(text);
}

const accessoryOf = (text: string): ParsedItem => parseItemPart(text, "accessory");

function damageOf(field: string): [ItemFieldValues, note: string] | undefined {
  const [, figure, letter = "", shock, note = ""] = DAMAGE.exec(field) ?? [];
  const damage =
    figure === undefined || BLAST.test(field) ? undefined : damageFrom(`${augmentedValueOf(figure)}${letter}`);
  const element = shock ? "electricity" : ELEMENTS.find(([, shape]) => shape.test(note))?.[0];
  return damage && [{ ...damage, ...(element && { "damage.element": element }) }, note && !element ? field : ""];
}

/** Modes with a word after them, as in "SA/BF (short)". */
function modesOf(field: string): [ItemFieldValues, note: string] | undefined {
  const modes = modesFrom(/^(\p{Lu}{2}(?:\/\p{Lu}{2}){0,3}) \(?\p{Ll}/u.exec(field)?.[1] ?? "");
  return modes && [modes, field];
}

function fieldOf(field: string): ItemFieldValues | undefined {
  const bare = field.replace(CAPTION, "").replace(/ \(/, "(").replace("( ", "(");
  const range = MAX_RANGE.exec(field)?.[1];
  return range ? { maxRange: Number(range) } : (modesFrom(bare) ?? magazineFrom(bare));
}

function parseWeaponStats(name: string, given: string, attributes: ParsedAttributes): ParsedItem {
  const [printed, notes] = evaluateWeaponFormulas(given, attributes);
  const [, labelled, bare] = RATINGS.exec(printed) ?? [];
  const bands = (labelled ?? bare ?? "").split("/").map(augmentedValueOf);
  const figures: ItemFieldValues = { ...attackRatingsFrom(bands) };
  const separated = printed.replace(RATINGS, ", ");
  const [own, fitted] = splitAtWith(separated.replace(/(?<=\d[pksbe]) (?=[a-z]{2}(?:\/|,|$))/i, ", "));
  const fields = splitList(own);
  const [parts, kinds]: [string[], string[]] = [[], []];
  for (const [index, field] of [...fields, ...fitted].entries()) {
    const [found = fieldOf(field), note = ""] =
      ("damage.value" in figures ? undefined : damageOf(field)) ?? modesOf(field) ?? [];
    const modes = [figures.modes, found?.modes].flatMap((some) => (Array.isArray(some) ? some : []));
    if (found) Object.assign(figures, found, modes.length > 0 && { modes: [...new Set(modes)] });
    else if (index === 0 && fields.length > 0 && !hasWeaponStats(field) && !/\d/.test(field)) kinds.push(field);
    else if (field.startsWith("*") || hasWeaponStats(field) || (index < fields.length && /\d/.test(field)))
      notes.push(field);
    else parts.push(field);
    if (note) notes.push(note);
  }
  return {
    ...{ name, type: "weapon", isFinal: true },
    ...(kinds[0] && { kind: kinds[0] }),
    figures: { ...figures, ...(notes.length > 0 && { reminder: notes.join(", ") }) },
    ...(parts.length > 0 && { parts: parts.map(accessoryOf) }),
  };
}

/** Parses a weapon from its name and the stats in brackets after it. */
export function parseWeapon(words: string, printed: string, attributes: ParsedAttributes): ParsedItem | undefined {
  if (words.length > 2 * LONGEST_NAME) return undefined;
  const [own, fitted] = splitAtWith(words.replace(/^[ ,;.•·▪–—-]+|[ :–—-]+$/g, ""));
  const [name, count] = splitQuantity(own);
  if (!/[\p{L}\d]/u.test(name) || name.length > LONGEST_NAME) return undefined;
  const what = `${name} ${splitList(printed)[0] ?? ""}`;
  const weapon = parseWeaponStats(name, printed, attributes);
  const isThrown = BLAST.test(printed) || THROWN.test(what);
  if (isThrown && !LAUNCHER.test(what) && weapon.figures?.modes === undefined)
    return { name, type: "explosive", figures: { ...count, reminder: printed } };
  const parts = [...fitted.map(accessoryOf), ...(weapon.parts ?? [])];
  return { ...weapon, figures: { ...count, ...weapon.figures }, ...(parts.length > 0 && { parts }) };
}

/** "Bite: DV 3P, Attack Ratings 8/—/—/—/—", "Bite 3P", "Knife – Blade, 2P, 6/1/–/–/–" */
export function parseUnbracketedWeapon(text: string, attributes: ParsedAttributes): ParsedItem | undefined {
  const found = text.length > LONGEST_ENTRY || depthAfter(text, 0) > 0 ? null : FIRST_FIGURE.exec(text);
  const printed = found ? text.slice(found.index + found[0].length) : "";
  return found && hasWeaponStats(printed) ? parseWeapon(text.slice(0, found.index), printed, attributes) : undefined;
}

/** Parses weapons that are listed by name alone. A compendium may have their stats. */
function namedWeaponsOf(text: string): (ParsedItem | string)[] {
  if (text.length > LONGEST_ENTRY || hasWeaponStats(text) || /[[\]:]/.test(text)) return [text];
  return splitList(text).map((entry) => {
    const [own, fitted] = splitAtWith(entry);
    const [name, figures] = splitQuantity(own);
    if (!/^\p{L}/u.test(name) || name.length > LONGEST_NAME || isProse(name) || NONE_PATTERN.test(name)) return entry;
    return { name, type: "weapon", figures, parts: fitted.map(accessoryOf) };
  });
}

/** Splits off the last name: in "Knife, Taser [DV 4S]" the stats are only the taser's. "Crossbow, Heavy" is one name. */
function lastNameIn(text: string): [others: string, name: string] {
  const at = text.length > LONGEST_ENTRY || WITH.test(text) ? -1 : text.lastIndexOf(", ");
  const name = text.slice(at + 2);
  const isSeparate = at > 0 && /^\p{Lu}/u.test(name) && !SIZE.test(name) && depthAfter(text.slice(0, at), 0) === 0;
  return isSeparate ? [text.slice(0, at), name] : ["", text];
}

/** A bullet is one weapon, or one more figure of the weapon above it. */
function bulletsOf(lines: string[]): string[] {
  const rows: string[] = [];
  for (const line of lines) {
    const plain = withoutLineMarker(line);
    const isNew = rows.length === 0 || (line.startsWith(BULLET) && !FIELD.test(plain));
    rows.push(isNew ? plain : `${rows.pop() ?? ""}${line === plain ? "" : ","} ${plain}`);
  }
  return rows;
}

/** Joins lines until their brackets close. A weapon whose closing bracket is missing ends where the next weapon begins. */
function* rowsOf(lines: string[]): Generator<string> {
  let [row, depth]: [string[], number] = [[], 0];
  for (const [index, line] of lines.entries()) {
    row.push(line);
    depth = depthAfter(line, depth);
    const next = lines[index + 1] ?? "";
    const hasLostBracket = depth > 0 && /^[^\]]{1,80}\[/.test(next) && !/\][^\]]{0,80}$/.test(line.slice(-80));
    const isHalfName =
      !/[\])]\W?$/.test(line.slice(-2)) && (index === 0 || line.includes("]") || /^\p{Ll}/u.test(next));
    const goesOn = depth > 0 || isHalfName || /^[[(]/.test(next) || /[-,/\u00ad]$/.test(line.slice(-1));
    const isWhole =
      /\/ ?\p{Pd}$/u.test(line.slice(-3)) ||
      (hasWeaponStats(line) && hasWeaponStats(next) && !FIELD.test(next) && !isUnfinished(line));
    const endsWeapon = depth === 0 && isWhole;
    if (goesOn && !hasLostBracket && !endsWeapon && index < lines.length - 1) continue;
    yield joinLines(row);
    [row, depth] = [[], 0];
  }
}

/** Parses a list of weapons. Text that is not a weapon is returned as a string. */
export function parseWeapons(lines: string[], attributes: ParsedAttributes): (ParsedItem | string)[] {
  const found: (ParsedItem | string)[] = [];
  for (const row of lines.some((line) => line.startsWith(BULLET)) ? bulletsOf(lines) : rowsOf(lines)) {
    let from = 0;
    for (const [start, end] of bracketsIn(row)) {
      const printed = row.slice(start + 1, end - 1).trim();
      if (!hasWeaponStats(printed)) continue;
      const [others, words] = lastNameIn(row.slice(from, start));
      const weapon = parseWeapon(words, printed, attributes) ?? (words + row.slice(start, end)).trim();
      refuseMany(found.push(...namedWeaponsOf(others), weapon));
      from = end;
    }
    const [rest, last] = [row.slice(from).trim(), found.at(-1)];
    if (typeof last === "object" && rest.length <= LONGEST_ENTRY && rest.search(WITH) === 0 && !hasWeaponStats(rest)) {
      last.parts = (last.parts ?? []).concat(splitAtWith(rest)[1].map(accessoryOf));
      refuseMany(last.parts.length);
    } else if (/[\p{L}\d]/u.test(rest)) {
      // Semicolons separate either weapons, or the stats of one weapon.
      const each = rest.split(/; ?/, MOST_IN_A_ROW).map((one) => parseUnbracketedWeapon(one, attributes));
      const weapons =
        each.length < MOST_IN_A_ROW && each.every(Boolean) ? each : [parseUnbracketedWeapon(rest, attributes)];
      refuseMany(found.push(...weapons.flatMap((weapon) => weapon ?? namedWeaponsOf(rest))));
    }
  }
  return found;
}
