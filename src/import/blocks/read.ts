// Stat blocks pasted from a PDF, in English, German or French. Each is found by its table of attributes.

import { phrase, type Phrase, Refusal } from "../../rules/text";
import type { Dossier, Reading } from "../dossier";
import { readTable, type Table, tableStarts } from "./attributes";
import { readBlock } from "./block";
import { clean, withoutFooters } from "./clean";
import { readHeading } from "./heading";
import { type Body, readBody } from "./sections";

function faultOf(name: string, { misfit }: Table, { sections }: Body): Phrase | undefined {
  if (sections.some(({ topic }) => topic === "limits")) return phrase("SR6.Import.Refusal.earlierBlock", { name });
  if (!misfit) return undefined;
  const cause = misfit.values === misfit.columns ? "attributeOrder" : "attributeRow";
  return phrase(`SR6.Import.Refusal.${cause}`, { name, ...misfit });
}

/** Undefined if the text has no table of attributes. A block that cannot be read is refused only if none can. */
export function readStatBlocks(pasted: string): Reading | undefined {
  const text = withoutFooters(clean(pasted));
  const starts = tableStarts(text);
  if (starts.length === 0) return undefined;

  const [dossiers, faults]: [Dossier[], Phrase[]] = [[], []];
  const count = { listings: 0 };
  const { before: preface, heading: first } = readHeading(text.slice(0, starts[0]), true);
  let heading = { ...first, strays: preface.split("\n").concat(first.strays) };
  for (const [index, start] of starts.entries()) {
    const end = starts[index + 1];
    const table = readTable(text.slice(start, end));
    const next = end === undefined ? undefined : readHeading(table.rest, false);
    const body = readBody((next?.before ?? table.rest).trim());
    const fault = faultOf(heading.name || `#${index + 1}`, table, body);
    if (fault) faults.push(fault);
    else dossiers.push(readBlock(heading, table, body, count));
    heading = next?.heading ?? heading;
  }
  if (dossiers.length === 0) throw new Refusal(...faults.slice(0, 1));
  return { format: "statBlock", dossiers, ...(faults.length > 0 && { warnings: faults }) };
}
