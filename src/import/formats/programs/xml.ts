// Parses XML within the limits, into elements whose names are in lower case.

import { parseXml, XmlElement, XmlError, XmlText } from "@rgrove/parse-xml";
import { phrase, Refusal } from "../../../rules/core/text";
import { refuseDeep, refuseMany } from "../../limits";
import { jsonNumberOf, normalizeText } from "../../parse/json-values";

export interface XmlTree {
  name: string;
  /** Its attributes, and the text of its children: the programs disagree on which a value is. */
  values: Map<string, string>;
  children: XmlTree[];
  text: string;
}

/** Room for an item's decisions, flags and history. */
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
  /** What it adds to the depth. A comment or a declaration has none. */
  step?: number;
}

/** Ends quietly where the text is cut off, for the parser to say why. */
function* tagsOf(xml: string): Generator<Tag> {
  const marks = /["'>]/g;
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
      marks.lastIndex = end + 1;
      const mark = marks.exec(xml);
      end = !mark ? -1 : mark[0] === ">" ? mark.index : xml.indexOf(mark[0], mark.index + 1);
      if (end < 0) return;
      if (xml[end] !== ">") refuseMany(++attributes);
    }
    yield { start, attributes, step: xml[start + 1] === "/" ? -1 : xml[end - 1] === "/" ? 0 : 1 };
  }
}

/** Known even if the rest is damaged or too large. */
export function rootNameOf(xml: string): string {
  let count = 0;
  for (const { start, step } of tagsOf(xml)) {
    if (step !== undefined) return /^<(?:\w+:)?([\w-]*)/.exec(xml.slice(start, start + 80))?.[1]?.toLowerCase() ?? "";
    refuseMany(++count);
  }
  return "";
}

/** The parser recurses, and has no limits of its own. */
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
    // The declaration is of no use once bytes are text, and the parser takes it only in lower case.
    const body = xml.replace(/^\s*<\?xml\s[^>]*\?>/i, "");
    // The parser copies the whole of a text for each carriage return in it, as in a portrait with line breaks.
    const { root } = parseXml(body.replace(/\r\n?/g, "\n"));
    return root ? elementOf(root) : undefined;
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    throw new Refusal(
      phrase("SR6.Import.Refusal.cutOff", { detail: error.message.split("\n", 1).join("").slice(0, 120) }),
    );
  }
}

/** The first of these that is not empty. */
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
