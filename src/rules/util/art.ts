/** The path of an icon from game-icons. The build ships every icon that is named in a call to this function. */
export function art(name: string): string {
  return `systems/shadowrun6e/assets/icons/${name}.svg`;
}
