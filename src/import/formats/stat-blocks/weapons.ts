import type { ItemFigures } from "../../build/importable-fields";
import { refuseMany } from "../../limits";
import { attackRatingsFrom, damageFrom, magazineFrom, modesFrom } from "../../parse/weapon-stats";
import type { Listing } from "../../parsed-actor";
import type { Attributes } from "./formulas";
import { counted, partOf } from "./items";
import { joined } from "./text/clean";
import { bracketsIn, depthAfter, LONGEST_ENTRY, splitAtWith, splitList, WITH } from "./text/list-entries";
import { anyOf, BULLET, FIGURE, isProse, isUnfinished, NOTHING, pattern, totalOf, unmarked } from "./text/patterns";
import { AR, DV, workedOut } from "./weapon-formulas";

const CODE = String.raw`${FIGURE} ?[pksbe]e?(?!\p{L})`;
const BAND = String.raw`(?:${FIGURE}\*{0,2}|\p{Pd}{1,3})`;

const DAMAGE = pattern(String.raw`^(?:${DV} ?:? ?)?(${FIGURE}) ?([pksbe])(e?)(?!\p{L}) ?(.*)$`);
const BLAST = pattern(String.raw`${CODE} ?/ ?${CODE}`);
const RATINGS = pattern(String.raw`${AR} ?:? ?(${BAND}(?: ?/ ?${BAND}){0,4})|(?<![\d/])(${BAND}(?: ?/ ?${BAND}){4})`);
const ARMED = pattern(String.raw`${DV} ?:? ?\S|(?:^|[,|;] ?)${CODE}|${RATINGS.source}|${AR} ?:? ?\S{1,20}[+/]`);
const FIRST_FIGURE = pattern(
  String.raw`(?: ?[:,]| [–—-])? (?=(?:${DV}|${AR}) ?:? ?[\d(+]|${DV} ?:? ?\p{L}{3} ?[+/]|${CODE})| ?: | [–—-] `,
);
const FIELD = pattern(String.raw`^(?:${DV}|${AR}|${anyOf("modes?|modus|ammo|munitions?")})\.?[ :]`);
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

/** These are a weapon's figures. */
export function isArmed(text: string): boolean {
  return text.length <= LONGEST_ENTRY && ARMED.test(text);
}

function damageOf(field: string): [ItemFigures, note: string] | undefined {
  const [, figure, letter = "", shock, note = ""] = DAMAGE.exec(field) ?? [];
  const damage = figure === undefined || BLAST.test(field) ? undefined : damageFrom(`${totalOf(figure)}${letter}`);
  const element = shock ? "electricity" : ELEMENTS.find(([, shape]) => shape.test(note))?.[0];
  return damage && [{ ...damage, ...(element && { "damage.element": element }) }, note && !element ? field : ""];
}

/** Modes with a word after them, as in "SA/BF (short)". */
function modesOf(field: string): [ItemFigures, note: string] | undefined {
  const modes = modesFrom(/^(\p{Lu}{2}(?:\/\p{Lu}{2}){0,3}) \(?\p{Ll}/u.exec(field)?.[1] ?? "");
  return modes && [modes, field];
}

function fieldOf(field: string): ItemFigures | undefined {
  const bare = field.replace(CAPTION, "").replace(/ \(/, "(").replace("( ", "(");
  const range = MAX_RANGE.exec(field)?.[1];
  return range ? { maxRange: Number(range) } : (modesFrom(bare) ?? magazineFrom(bare));
}

function armed(name: string, given: string, attributes: Attributes): Listing {
  const [printed, notes] = workedOut(given, attributes);
  const [, labelled, bare] = RATINGS.exec(printed) ?? [];
  const bands = (labelled ?? bare ?? "").split("/").map(totalOf);
  const figures: ItemFigures = { ...attackRatingsFrom(bands) };
  const separated = printed.replace(RATINGS, ", ");
  const [own, fitted] = splitAtWith(separated.replace(/(?<=\d[pksbe]) (?=[a-z]{2}(?:\/|,|$))/i, ", "));
  const fields = splitList(own);
  const [parts, kinds]: [string[], string[]] = [[], []];
  for (const [index, field] of [...fields, ...fitted].entries()) {
    const [found = fieldOf(field), note = ""] =
      ("damage.value" in figures ? undefined : damageOf(field)) ?? modesOf(field) ?? [];
    const modes = [figures.modes, found?.modes].flatMap((some) => (Array.isArray(some) ? some : []));
    if (found) Object.assign(figures, found, modes.length > 0 && { modes: [...new Set(modes)] });
    else if (index === 0 && fields.length > 0 && !isArmed(field) && !/\d/.test(field)) kinds.push(field);
    else if (field.startsWith("*") || isArmed(field) || (index < fields.length && /\d/.test(field))) notes.push(field);
    else parts.push(field);
    if (note) notes.push(note);
  }
  return {
    ...{ name, type: "weapon", isFinal: true },
    ...(kinds[0] && { kind: kinds[0] }),
    figures: { ...figures, ...(notes.length > 0 && { reminder: notes.join(", ") }) },
    ...(parts.length > 0 && { parts: parts.map((part) => partOf(part, "accessory")) }),
  };
}

/** A name, and the figures that stand in brackets after it. */
export function weaponOf(words: string, printed: string, attributes: Attributes): Listing | undefined {
  if (words.length > 2 * LONGEST_NAME) return undefined;
  const [own, fitted] = splitAtWith(words.replace(/^[ ,;.•·▪–—-]+|[ :–—-]+$/g, ""));
  const [name, count] = counted(own);
  if (!/[\p{L}\d]/u.test(name) || name.length > LONGEST_NAME) return undefined;
  const what = `${name} ${splitList(printed)[0] ?? ""}`;
  const weapon = armed(name, printed, attributes);
  const isThrown = BLAST.test(printed) || THROWN.test(what);
  if (isThrown && !LAUNCHER.test(what) && weapon.figures?.modes === undefined) {
    return { name, type: "explosive", figures: { ...count, reminder: printed } };
  }
  const parts = [...fitted.map((part) => partOf(part, "accessory")), ...(weapon.parts ?? [])];
  return { ...weapon, figures: { ...count, ...weapon.figures }, ...(parts.length > 0 && { parts }) };
}

/** "Bite: DV 3P, Attack Ratings 8/—/—/—/—", "Bite 3P", "Knife – Blade, 2P, 6/1/–/–/–" */
export function unbracketedWeaponOf(text: string, attributes: Attributes): Listing | undefined {
  const found = text.length > LONGEST_ENTRY || depthAfter(text, 0) > 0 ? null : FIRST_FIGURE.exec(text);
  const printed = found ? text.slice(found.index + found[0].length) : "";
  return found && isArmed(printed) ? weaponOf(text.slice(0, found.index), printed, attributes) : undefined;
}

/** Weapons with no figures of their own, which a compendium may have. */
function namedWeaponsOf(text: string): (Listing | string)[] {
  if (text.length > LONGEST_ENTRY || isArmed(text) || /[[\]:]/.test(text)) return [text];
  return splitList(text).map((entry) => {
    const [own, fitted] = splitAtWith(entry);
    const [name, figures] = counted(own);
    if (!/^\p{L}/u.test(name) || name.length > LONGEST_NAME || isProse(name) || NOTHING.test(name)) return entry;
    return { name, type: "weapon", figures, parts: fitted.map((part) => partOf(part, "accessory")) };
  });
}

/** In "Knife, Taser [DV 4S]" the figures are only the last one's. "Crossbow, Heavy" is one name. */
function lastNameIn(text: string): [others: string, name: string] {
  const at = text.length > LONGEST_ENTRY || WITH.test(text) ? -1 : text.lastIndexOf(", ");
  const name = text.slice(at + 2);
  return at > 0 && /^\p{Lu}/u.test(name) && !SIZE.test(name) && depthAfter(text.slice(0, at), 0) === 0
    ? [text.slice(0, at), name]
    : ["", text];
}

/** A bullet is one weapon, or one more figure of the weapon above it. */
function bulletsOf(lines: string[]): string[] {
  const rows: string[] = [];
  for (const line of lines) {
    const plain = unmarked(line);
    const isNew = rows.length === 0 || (line.startsWith(BULLET) && !FIELD.test(plain));
    rows.push(isNew ? plain : `${rows.pop() ?? ""}${line === plain ? "" : ","} ${plain}`);
  }
  return rows;
}

/** Lines joined until their brackets close. One that has lost its bracket ends where the next weapon begins. */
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
      (isArmed(line) && isArmed(next) && !FIELD.test(next) && !isUnfinished(line));
    const endsWeapon = depth === 0 && isWhole;
    if (goesOn && !hasLostBracket && !endsWeapon && index < lines.length - 1) continue;
    yield joined(row);
    [row, depth] = [[], 0];
  }
}

/** Each weapon, or the text that is none. */
export function weaponsOf(lines: string[], attributes: Attributes): (Listing | string)[] {
  const found: (Listing | string)[] = [];
  for (const row of lines.some((line) => line.startsWith(BULLET)) ? bulletsOf(lines) : rowsOf(lines)) {
    let from = 0;
    for (const [start, end] of bracketsIn(row)) {
      const printed = row.slice(start + 1, end - 1).trim();
      if (!isArmed(printed)) continue;
      const [others, words] = lastNameIn(row.slice(from, start));
      refuseMany(
        found.push(
          ...namedWeaponsOf(others),
          weaponOf(words, printed, attributes) ?? (words + row.slice(start, end)).trim(),
        ),
      );
      from = end;
    }
    const [rest, last] = [row.slice(from).trim(), found.at(-1)];
    if (typeof last === "object" && rest.length <= LONGEST_ENTRY && rest.search(WITH) === 0 && !isArmed(rest)) {
      last.parts = (last.parts ?? []).concat(splitAtWith(rest)[1].map((part) => partOf(part, "accessory")));
      refuseMany(last.parts.length);
    } else if (/[\p{L}\d]/u.test(rest)) {
      // Semicolons part either weapons, or the figures of one.
      const each = rest.split(/; ?/, MOST_IN_A_ROW).map((one) => unbracketedWeaponOf(one, attributes));
      const weapons =
        each.length < MOST_IN_A_ROW && each.every(Boolean) ? each : [unbracketedWeaponOf(rest, attributes)];
      refuseMany(found.push(...weapons.flatMap((weapon) => weapon ?? namedWeaponsOf(rest))));
    }
  }
  return found;
}
