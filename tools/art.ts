import { icons } from "@iconify-json/game-icons";
import { Failure } from "./failure.ts";
import { manifest } from "./manifest.ts";

/** The art's folder within the system. */
export const ART_FOLDER = "assets/icons";

const SIZE = 512;
const MARGIN = 64;
const GLYPH_COLOR = "#E8EDF3";
const TILE_COLOR = "#222B38";

const ART_PATH = new RegExp(`systems/${manifest.id}/${ART_FOLDER}/([\\w-]+)\\.svg`, "g");
const ART_CALL = /\bart\(\s*"([^"]*)"/g;

/** The address by which a document refers to a picture. */
export function artPath(name: string): string {
  return `systems/${manifest.id}/${ART_FOLDER}/${name}.svg`;
}

/** The pictures that a text names, by address or in a call of `art`. */
export function artNamedIn(text: string): string[] {
  return [...text.matchAll(ART_PATH), ...text.matchAll(ART_CALL)].flatMap((match) => match[1] ?? []);
}

export function isArt(name: string): boolean {
  return Object.hasOwn(icons.icons, name);
}

/** A game-icons glyph on a tile. Foundry's canvas needs the width and height to draw an SVG. */
export function drawArt(name: string): string {
  const icon = isArt(name) ? icons.icons[name] : undefined;
  if (!icon) throw new Failure(`game-icons has no picture called "${name}".`);
  const glyph = icon.body.replaceAll("currentColor", GLYPH_COLOR);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE}" height="${SIZE}" viewBox="0 0 ${SIZE} ${SIZE}">`,
    `<rect width="${SIZE}" height="${SIZE}" fill="${TILE_COLOR}"/>`,
    `<g transform="translate(${MARGIN} ${MARGIN}) scale(${1 - (2 * MARGIN) / SIZE})">${glyph}</g>`,
    "</svg>\n",
  ].join("");
}
