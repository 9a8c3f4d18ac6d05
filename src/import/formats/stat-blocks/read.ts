// Stat blocks from a PDF, a GM's notes or a generator. Each is found by its attributes.

import { phrase, Refusal, type Phrase } from "../../../rules/core/text";
import { importRefusal } from "../../limits";
import type { ParsedActor, ParsedFile } from "../../parsed-actor";
import { findAttributeTables, type AttributeTable } from "./attribute-table";
import { readHeading } from "./heading";
import { readBlock } from "./stat-block";
import { cleanPastedText, withoutFooters } from "./text/clean";
import { withoutLineMarker } from "./text/patterns";
import { readBody, type StatBlockBody } from "./text/sections";

/** Limits on the pasted text. They are many times what the largest allowed number of blocks would need. */
const [MOST_LETTERS, MOST_LINES] = [1_000_000, 50_000];

function faultOf(name: string, { fault }: AttributeTable, { sections }: StatBlockBody): Phrase | undefined {
  if (sections.some(({ topic }) => topic === "limits")) return phrase("SR6.Import.Refusal.earlierBlock", { name });
  return fault && phrase(`SR6.Import.Refusal.${fault.cause}`, { name, ...fault });
}

/** "Gate Warden – Attributes: B 4, A 3" has the name on the line of the attributes. */
function textBefore(text: string, from: number, { start, isPaired }: AttributeTable): string {
  const before = text.slice(from, start);
  const tail = before.slice(-40).replace(/(?:attribut(?:es?|s)|atributy)?[ :,;|•·([–—-]*$/i, "\n");
  return isPaired ? before.slice(0, -40) + tail : before;
}

/** Undefined if the text has no attributes. A block that cannot be read is refused only if none can. */
export function readStatBlocks(pasted: string): ParsedFile | undefined {
  if (pasted.length > MOST_LETTERS || pasted.split(/\r\n?|\n/, MOST_LINES + 1).length > MOST_LINES)
    throw importRefusal("longText", { letters: MOST_LETTERS, lines: MOST_LINES });
  const text = withoutFooters(cleanPastedText(pasted));
  const tables = findAttributeTables(text);
  if (!tables[0]) return undefined;

  const [actors, faults]: [ParsedActor[], Phrase[]] = [[], []];
  const count = { listings: 0 };
  const { before: preface, heading: first } = readHeading(textBefore(text, 0, tables[0]), true);
  let heading = { ...first, strays: preface.split("\n").map(withoutLineMarker).concat(first.strays) };
  for (const [index, table] of tables.entries()) {
    const following = tables[index + 1];
    const next = following && readHeading(textBefore(text, table.end, following), false);
    const below = (next?.before ?? text.slice(table.end)).replace(/^[\s,;.|·)\]]+/, "");
    const body = readBody(below.trim(), heading.body);
    const fault = faultOf(heading.name || `#${index + 1}`, table, body);
    if (fault) faults.push(fault);
    else actors.push(readBlock(heading, table, body, count));
    heading = next?.heading ?? heading;
  }
  if (actors.length === 0) throw new Refusal(...faults.slice(0, 1));
  // When one table has a row for each of several actors, the lists under it go to the last of them. The others get a warning
  // that they have no skills.
  const lastSkilled = actors.findLastIndex(({ skills }) => skills.length > 0);
  for (const [index, { skills, warnings }] of actors.entries())
    if (index < lastSkilled && skills.length === 0) warnings.push(phrase("SR6.Import.Block.noSkills"));
  return { format: "statBlock", actors, ...(faults.length > 0 && { warnings: faults }) };
}
