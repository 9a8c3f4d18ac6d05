// Converts an item that was imported as another type before its own type existed, so that the actor does not get it twice.

import { partition, pull } from "es-toolkit";
import type { DocumentSource } from "../../rules/util/document-source";
import { importedItemType } from "../item-types";
import { lettersAndDigits } from "../parse/words";
import type { ItemChange, MergeContext } from "./changes";
import { eitherSideOptions } from "./conflicts";
import { isAsRecorded } from "./corrected-values";
import { flattenItems, freeId, textOn, type FlatItem } from "./flat-items";
import type { ItemLists } from "./pairing";
import { digestAt, pathsOf, setSourceValue, sourceValueAt } from "./values";

interface TypeChanges {
  changes: ItemChange[];
  /** The items that keep their former type, and their entries in the record. The merge leaves both as they are. */
  kept: { items: DocumentSource[]; lasts: FlatItem[] };
}

/** The paths that the table has edited. With no record, that is every value that is not the default. */
function editsOf(table: FlatItem, last: FlatItem | undefined, { models }: MergeContext): string[] {
  if (!last) return [...table.values.keys()];
  return pathsOf(table.values, last.values).filter(
    (path) => !isAsRecorded(path, digestAt(table, path, models), digestAt(last, path, models), last.corrected),
  );
}

/**
 * Changes the lists in place, as if the last import had already brought each such item in its own type and the table had made
 * the same edits to it. An item with an edit that its own type has no field for is converted only if the user says so.
 */
export function convertFormerTypes({ files, lasts, tables }: ItemLists, context: MergeContext): TypeChanges {
  const { models, decide, scope } = context;
  const result: TypeChanges = { changes: [], kept: { items: [], lasts: [] } };
  for (const file of files.filter(({ type }) => importedItemType(type).formerType)) {
    const { formerType } = importedItemType(file.type);
    const names = ["name", "key"].flatMap((path) => lettersAndDigits(textOn(file, path)) || []);
    const isNamed = (item: FlatItem): boolean =>
      textOn(item, "name") === file.source.name || names.includes(lettersAndDigits(textOn(item, "name")));
    const namesake = <Item extends FlatItem>(items: Item[], type: string | undefined = formerType): Item | undefined =>
      items.find((item) => item.type === type && isNamed(item));
    if (namesake(files) ?? namesake([...lasts, ...tables], file.type)) continue;
    const last = namesake(lasts);
    const table = tables.find(({ id, type }) => id === last?.id && type === formerType) ?? namesake(tables);
    if (!last && !table) continue;

    // A document's type cannot be updated, so the converted item is a new one, with another id.
    const id = freeId(file.id, new Set([...lasts, ...tables].map((item) => item.id)));
    pull(lasts, last ? [last] : []);
    if (!table) {
      lasts.push({ ...file, id });
      continue;
    }
    const hasField = (path: string): boolean => path === "name" || (path.split(".")[0] ?? "") in file.complete.system;
    const [edits, lost] = partition(editsOf(table, last, context), hasField);
    const [key, sides] = [`${scope}:table:${table.id}`, { file: file.type, table: table.type }];
    const proposal = lost.length > 0 ? { value: table.type, options: eitherSideOptions(sides) } : { value: file.type };
    const change = decide(key, "itemType", table.type, proposal);
    const losses = lost.map((path) => decide(key, path, sourceValueAt(table.source, path), { value: undefined }));
    const figures = change.to === file.type ? [change, ...losses] : [change];
    result.changes.push({ id: key, name: table.source.name, quantity: 1, fate: "changed", figures });
    pull(tables, [table]);
    if (change.to === file.type) {
      const converted = structuredClone({ ...table.source, _id: id, type: file.type, system: file.complete.system });
      for (const path of edits) setSourceValue(converted, path, sourceValueAt(table.source, path));
      tables.push(...flattenItems([converted], models, true));
      lasts.push({ ...file, id });
    } else {
      pull(files, [file]);
      result.kept.items.push(table.source);
      if (last) result.kept.lasts.push(last);
    }
  }
  return result;
}
