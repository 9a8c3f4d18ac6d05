import { expect, test } from "vitest";
import { artNamedIn, drawArt } from "./art.ts";

test("finds pictures named by address or by a call of art()", () => {
  const source = `
    const img = "systems/shadowrun6e/assets/icons/kevlar-vest.svg";
    const status = { img: art("falling"), next: restart("no"), core: "icons/svg/skull.svg" };`;
  expect(artNamedIn(source)).toEqual(["kevlar-vest", "falling"]);
});

test("draws a light glyph on a slate tile, with a size that a canvas can use", () => {
  const svg = drawArt("revolver");
  expect(svg).toMatch(/^<svg [^>]*width="512" height="512"/);
  expect(svg).toMatch(/<rect [^>]*fill="#222B38"\/>.*<path fill="#E8EDF3"/);
  expect(svg).not.toContain("currentColor");
});

test.each(["no-such-picture", "constructor"])("refuses the name %s", (name) => {
  expect(() => drawArt(name)).toThrow(`no picture called "${name}"`);
});
