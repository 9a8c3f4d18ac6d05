import { localize } from "../../foundry/localize";
import { warningsOf } from "../../import/convert";
import { importRefusal } from "../../import/limits";
import { importTargetsFor } from "./import-targets";
import { convertWithCompendiums, currentRuleSettings } from "./library";
import { writeImports } from "./write-import";

export interface ImportTextResult {
  actors: SR6Actor[];
  warnings: string[];
}

/** Imports text with no dialog. With `fresh`, actors that were imported before are created again instead of updated. */
export async function importText(text: string, into?: SR6Actor, fresh = false): Promise<ImportTextResult> {
  const conversion = await convertWithCompendiums(text, into);
  const { imports } = conversion;
  const places = importTargetsFor(imports, into).map((place) => (fresh && place !== into ? undefined : place));
  if (into && imports.length > 0 && !places.includes(into)) throw importRefusal("otherType", { name: into.name });
  const actors = await writeImports([{ conversion, places, owner: into }]);
  return { actors, warnings: warningsOf(conversion, currentRuleSettings()).map(localize) };
}
