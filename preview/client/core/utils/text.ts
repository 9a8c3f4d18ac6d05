const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export function escapeHTML(value: unknown): string {
  return String(value).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

/** Whether `version` is later than `other`. Parts compare as numbers where both are, and as text otherwise. */
export function isNewerVersion(version: string | number, other: string | number): boolean {
  if (typeof version === "number" && typeof other === "number") return version > other;
  const otherParts = String(other).split(".");
  for (const [index, part] of String(version).split(".").entries()) {
    const otherPart = otherParts[index];
    if (otherPart === undefined) return true;
    const difference = Number(part) - Number(otherPart);
    if (Number.isNaN(difference) ? part !== otherPart : difference !== 0) {
      return Number.isNaN(difference) ? part > otherPart : difference > 0;
    }
  }
  return false;
}
