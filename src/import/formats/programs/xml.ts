// Parses XML, within the import's size limits, into elements with lower-case names.

import { parseXml, XmlElement, XmlError, XmlText } from "@rgrove/parse-xml";
import { importRefusal, refuseDeep, refuseMany } from "../../limits";
import { jsonNumberOf, normalizeText } from "../../parse/json-values";

export interface XmlTree {
  name: string;
  /** The element's attributes and the text of its children, in one map, as the programs differ in which they use for a value. */
  values: Map<string, string>;
  children: XmlTree[];
  text: string;
}

/** The average number of tags allowed per item, which leaves room for its decisions, flags and history. */
const TAGS_PER_ITEM = 25;
const ATTRIBUTES_PER_ITEM = 150;

const SKIPPED = [
  ["<!--", "-->"],
  ["<![CDATA[", "]]>"],
  ["<?", "?>"],
  ["<!", ">"],
] as const;

interface Tag {
  start: number;
  attributes: number;
  /** The change in nesting depth: 1, 0 or -1. Undefined for a comment or a declaration. */
  step?: number;
}

/** Scans the tags without parsing. If the text is cut off, this just stops, and the parser reports the error. */
function* tagsOf(xml: string): Generator<Tag> {
  const signs = /["'>]/g;
  for (let start = xml.indexOf("<"), end; start >= 0; start = xml.indexOf("<", end)) {
    const skipped = SKIPPED.find(([opening]) => xml.startsWith(opening, start));
    if (skipped) {
      end = xml.indexOf(skipped[1], start + skipped[0].length);
      if (end < 0) return;
      yield { start, attributes: 0 };
      continue;
    }
    let attributes = 0;
    for (end = start; xml[end] !== ">";) {
      signs.lastIndex = end + 1;
      const sign = signs.exec(xml);
      end = !sign ? -1 : sign[0] === ">" ? sign.index : xml.indexOf(sign[0], sign.index + 1);
      if (end < 0) return;
      if (xml[end] !== ">") refuseMany(++attributes);
    }
    yield { start, attributes, step: xml[start + 1] === "/" ? -1 : xml[end - 1] === "/" ? 0 : 1 };
  }
}

/** The name of the root element. This works even if the rest of the file is damaged or too large. */
export function rootNameOf(xml: string): string {
  let count = 0;
  for (const { start, step } of tagsOf(xml)) {
    if (step !== undefined) return /^<(?:\w+:)?([\w-]*)/.exec(xml.slice(start, start + 80))?.[1]?.toLowerCase() ?? "";
    refuseMany(++count);
  }
  return "";
}

/** Refuses XML that is too deep or too large. The parser recurses, and has no limits of its own. */
function refuseOversized(xml: string): void {
  let [depth, tags, values] = [0, 0, 0];
  for (const { step, attributes } of tagsOf(xml)) {
    depth += step ?? 0;
    refuseDeep(step === 0 ? depth + 1 : depth);
    refuseMany(++tags / TAGS_PER_ITEM);
    refuseMany((values += attributes) / ATTRIBUTES_PER_ITEM);
  }
}

function elementOf({ name, attributes, children: nodes }: XmlElement): XmlTree {
  const children = nodes.filter((node) => node instanceof XmlElement).map(elementOf);
  const values = new Map(children.map((child) => [child.name, child.text]));
  for (const [key, value] of Object.entries(attributes)) values.set(key.toLowerCase(), value.trim());
  const texts = nodes.flatMap((node) => (node instanceof XmlText ? node.text : []));
  return { name: name.toLowerCase(), values, children, text: texts.join("").trim() };
}

export function parseXmlTree(xml: string): XmlTree | undefined {
  refuseOversized(xml);
  try {
    // Drop the XML declaration: it is of no use once the bytes are decoded, and the parser accepts it only in lower case.
    const body = xml.replace(/^\s*<\?xml\s[^>]*\?>/i, "");
    // The parser copies a whole text for each carriage return in it, which is slow for an embedded portrait.
    const { root } = parseXml(body.replace(/\r\n?/g, "\n"));
    return root ? elementOf(root) : undefined;
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    throw importRefusal("cutOff", { detail: error.message.split("\n", 1).join("").slice(0, 120) });
  }
}

/** The first non-empty value at these keys. */
export function xmlText({ values }: XmlTree, ...keys: string[]): string {
  return normalizeText(keys.map((key) => values.get(key)).find(Boolean) ?? "");
}

export function xmlNumber(element: XmlTree, ...keys: string[]): number | undefined {
  return jsonNumberOf(xmlText(element, ...keys));
}

export function xmlChildren({ children }: XmlTree, ...names: string[]): XmlTree[] {
  return children.filter(({ name }) => names.includes(name));
}

/** The entries of the lists that have these names. */
export function xmlListEntries(parent: XmlTree, ...names: string[]): XmlTree[] {
  return xmlChildren(parent, ...names).flatMap(({ children }) => children);
}
