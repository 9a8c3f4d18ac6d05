export const SYSTEM_ID = "shadowrun6e";

export function template(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}

/** The path of a picture from game-icons. The build ships each one that a call names. */
export function art(name: string): string {
  return `systems/${SYSTEM_ID}/assets/icons/${name}.svg`;
}
