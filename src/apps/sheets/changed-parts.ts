/** The markup of each sheet's parts at their last render. */
const drawn = new WeakMap<object, Map<string, string>>();

/**
 * The parts to replace in the DOM. After a document update, only those whose markup has changed. Any other render replaces
 * them all, which also resets what has been typed.
 */
export function changedParts(
  sheet: { isEditable: boolean },
  parts: Record<string, HTMLElement>,
  { isFirstRender, renderContext }: { isFirstRender?: boolean; renderContext?: string },
): Record<string, HTMLElement> {
  const before = drawn.get(sheet) ?? new Map<string, string>();
  drawn.set(sheet, before);
  const changed = Object.entries(parts).filter(([id, { outerHTML }]) => {
    // Foundry disables the controls after rendering them, so the markup alone does not show a change of permission.
    const markup = `${String(sheet.isEditable)}${outerHTML}`;
    const isSame = !isFirstRender && renderContext !== undefined && before.get(id) === markup;
    before.set(id, markup);
    return !isSame;
  });
  return Object.fromEntries(changed);
}
