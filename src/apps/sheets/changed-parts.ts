/** Each sheet's parts, as they were last drawn. */
const drawn = new WeakMap<object, Map<string, string>>();

/** After a change to its document, only the parts that differ. Any other redraw also puts back what has been typed. */
export function changedParts(
  sheet: { isEditable: boolean },
  parts: Record<string, HTMLElement>,
  { isFirstRender, renderContext }: { isFirstRender?: boolean; renderContext?: string },
): Record<string, HTMLElement> {
  const before = drawn.get(sheet) ?? new Map<string, string>();
  drawn.set(sheet, before);
  const changed = Object.entries(parts).filter(([id, { outerHTML }]) => {
    // Foundry disables the controls after drawing them.
    const markup = `${String(sheet.isEditable)}${outerHTML}`;
    const isSame = !isFirstRender && renderContext !== undefined && before.get(id) === markup;
    before.set(id, markup);
    return !isSame;
  });
  return Object.fromEntries(changed);
}
