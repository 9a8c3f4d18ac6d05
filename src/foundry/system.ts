export const SYSTEM_ID = "shadowrun6e";

export function template(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}
