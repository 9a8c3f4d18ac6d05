// Removes the markup of Markdown, Obsidian, Discord, wikis and forums. Titles and list items keep a marker: `TITLE` or `BULLET`.

import { ANY_COLUMN, ANY_LABEL, isHeaderRow, topicOf } from "./labels";
import { flattenTables } from "./markup-tables";
import { anyOf, BULLET, pattern, TITLE } from "./patterns";

type Rule = [RegExp, string];

const FRONT_MATTER = /^---\n[^]{0,4000}?\n---$/m;
/** Obsidian's own properties, with the items of their lists. */
const PROPERTY = /^(?:tags?|alias(?:es)?|cssclass(?:es)?|created|updated|date|type|publish):.*(?:\n *- .*)*$/gim;

/** A PDF's footer may begin with ">>" too, but stands alone. */
const QUOTE = /^ {0,3}(?:>>> |(?!>>.{0,80}$(?<!^>.{0,200}\n.{0,82})(?!\n>))(?:> ?){1,6})/gm;

const STARRED_LABEL = String.raw`\*{0,2}(?:${ANY_LABEL}|${ANY_COLUMN})\*{0,2}(?::| ?\d|$)`;

const INLINE: Rule[] = [
  [/<!--[^<>]{0,500}-->|%%[^%]{0,500}%%|~~[^~\n]{1,200}~~|\[\^\w{1,20}\]/g, ""],
  [/!\[\[[^[\]\n]{1,200}\]\]|!\[[^[\]\n]{0,200}\]\([^()\n]{1,500}\)|\[\[(?:File|Category):[^[\]\n]{1,200}\]\]/g, ""],
  [/\[\[(?:[^[\]|\n]{1,200}\|)?([^[\]|\n]{1,200})\]\]/g, "$1"],
  [/\[([^[\]\n]{1,200})\]\((?:[#/<]|\.\.?\/|https?:|[^()\s]{1,200}\.md)[^()\n]{0,500}\)/g, "$1"],
  [/@\w{1,20}\[[^[\]\n]{1,200}\]\{([^{}\n]{1,200})\}/g, "$1"],
  [/^ *(?:```|~~~)[\w-]{0,30} *$|`{3}|(?<![\p{L}`])`|`(?!\p{L})/gmu, ""],
  [/\[\/?(?:i|u|code|quote|spoiler|list|center|size|color)(?:=[^[\]\n]{1,40})?\]/gi, ""],
  [/\[\/?b\]|'''|__/gi, "**"],
  [/\[\*\] ?/g, "- "],
  [/&nbsp;/g, " "],
  [/&amp;/g, "&"],
  [/\\([[\]()*_+#.!-])/g, "$1"],
  [/\\$|''/gm, ""],
  [/(?<=\p{L}\*{0,2}):: /gu, ": "],
  [/^ *\[!\w{1,20}\][+-]? */gm, "# "],
  [/^ *={1,6} ?([^=\n]{1,200})={1,6} *$/gm, "# $1"],
  [/^([^|\n]{1,80})\n={3,} *$/gm, "# $1"],
  [/==([^=\n]{1,200})==/g, "$1"],
  [/^-# /gm, ""],
  // A property's name has no spaces.
  [/(?<=^ {0,8}[a-z_]{1,30})_(?=[a-z_]{1,30}:)/gm, " "],
  // eslint-disable-next-line no-control-regex -- a terminal's colors begin with it
  [/\x1b\[[\d;]{0,30}m/g, ""],
  [pattern(String.raw`\p{Extended_Pictographic}\ufe0f? ?(?=${STARRED_LABEL})`, "gm"), ""],
];

// An asterisk also marks a footnote, as in "9/6*/—, *max range", so emphasis must open before a word and close after one.
const BOLD = /(?<![\d*])\*{2,4}(?=[^\s*])((?:[^*\n]|\*(?!\*)){1,1000}?)\*{2,4}/g;
const ITALIC = /(?<![^\s([|])([*_])(?=[^\s*_])([^*_\n[\]]{1,200})(?<=\S)\1(?![^\s:,.;)\]|])/g;
const RULE = /^[-=_*~─━═ ]{3,}$/;
const BULLETED = /^(?:[-*+•·▪◦‣–]{1,3} (?:\[[ x]\] )?(?=[^\d\s\p{Pd}]|\d{1,4} ?\p{L})|\d{1,2}[.)] (?=[\p{L}*]))/u;
/** Matches "B/A/R/S/W/L/I/C: 4/3/3/3/2/2/3/2", which is rewritten as two rows. */
const SLASHED = /^((?:\p{L}{1,3}\/){7,11}\p{L}{1,3})[ :=\n]{1,3}(\d[\d/().,]{14,80})$/gmu;
const NAME = pattern(String.raw`^${anyOf("name|nom|jméno")} ?: ?["']?([^"]{1,80}?)["']?$`);

/** Captions such as "Attributes", which head the stats that follow and carry no data. */
const CAPTIONS =
  "(?:(?:core|base|physical|mental|special|derived|combat|secondary|körperliche|geistige|abgeleitete) )?" +
  "(?:attributes?|attributs|atributy|vlastnosti|caractéristiques|stats|statistics|stat ?block|values|werte|spielwerte)" +
  "(?: (?:physiques|mentaux|spéciaux|dérivés))?";
const VAGUE_CAPTIONS = "physical|mental|special|derived|combat|körperlich|geistig|kampf|physiques?|mentaux|boj";
const CAPTION = pattern(`^(?:${CAPTIONS}) ?(?:: ?|$)`);
const VAGUE_CAPTION = pattern(String.raw`^${anyOf(VAGUE_CAPTIONS)} ?(?:: ?(?=${ANY_COLUMN}|$)|$)`);

function withoutEmphasis(text: string): string {
  return text.replace(BOLD, "$1").replace(ITALIC, "$2").trim();
}

function indentOf(line = ""): number {
  return /^(?:\s*|\*+(?= ))/.exec(line.replace(/^\*+(?= )/, (stars) => " ".repeat(stars.length)))?.[0].length ?? 0;
}

/** A label needs no colon where it is bold, or has a dash after it. */
function withColon(marked: string, plain: string): string {
  const [, bold, rest = ""] = /^\*\*([^*:]{2,40}?)\.?\*\* (?:[=–—-] )?(?![:(])(.*)/.exec(marked) ?? [];
  if (bold && topicOf(bold)) return `${bold}: ${withoutEmphasis(rest)}`;
  const [, label, value = ""] = /^([^:,\d]{2,40}?) [=|–—-] (.*)/.exec(plain) ?? [];
  return label && topicOf(label) && !isHeaderRow(plain) ? `${label}: ${value}` : plain;
}

function plainLine(line: string, next?: string): string {
  const trimmed = line.trim().replace(/^\|\|(.*)\|\|$/, "$1");
  if (RULE.test(trimmed)) return "";
  const [mark = ""] = /^#{1,6}(?: +|$)/.exec(trimmed) ?? BULLETED.exec(trimmed) ?? [];
  const [isTitle, marked] = [mark.startsWith("#"), trimmed.slice(mark.length)];
  const plain = withoutEmphasis(isTitle ? marked.replace(/ #{1,6}$/, "") : marked);
  const isBold = /^\*\*[^*]+\*\*$/.test(marked.replaceAll("***", "**"));
  const isAbove = isTitle || (mark ? indentOf(next) > indentOf(line) : isBold);

  const [caption] = CAPTION.exec(plain) ?? (isAbove || plain.includes(":") ? VAGUE_CAPTION.exec(plain) : null) ?? [];
  if (caption) return plain.slice(caption.length) || (/\p{Ll}/u.test(plain) || isAbove ? TITLE : "");
  const name = NAME.exec(plain)?.[1];
  if (name) return TITLE + name;
  if (isAbove && topicOf(plain.replace(/ ?\([^()]*\)$/, ""))) return plain.replace(/ ?:?$/, ":");
  const labelled = withColon(marked, plain);
  if (isTitle) return topicOf(labelled.split(":", 1).join("")) ? labelled : TITLE + plain;
  if (mark) return BULLET + labelled;
  return isBold && /^\p{L}[^:[\]/]*$/u.test(plain) && !isHeaderRow(plain) ? TITLE + plain : labelled;
}

function plainFrontMatter(matter: string): string {
  const unquoted = matter.replace(PROPERTY, "").replaceAll('"', "");
  return unquoted.replace(/: ?\[(.*)\]$/gm, ": $1");
}

export function withoutMarkup(text: string): string {
  const noted = text.startsWith("---\n") ? text.replace(FRONT_MATTER, plainFrontMatter) : text;
  const inline = INLINE.reduce((rest, [shape, plain]) => rest.replace(shape, plain), noted.replace(QUOTE, ""));
  return flattenTables(inline.split("\n"), withoutEmphasis)
    .map((line, index, lines) => plainLine(line, lines[index + 1]))
    .join("\n")
    .replace(SLASHED, (_, headers: string, values: string) => `${headers}\n${values}`.replaceAll("/", " "))
    .replace(/<br ?\/?>/gi, "\n");
}
