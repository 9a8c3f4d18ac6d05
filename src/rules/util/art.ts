/** The path of a picture from game-icons. The build ships each one that a call names. */
export function art(name: string): string {
  return `systems/shadowrun6e/assets/icons/${name}.svg`;
}
