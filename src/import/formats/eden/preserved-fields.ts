// Reads a document's core Foundry fields. Invalid values are dropped, as Foundry would otherwise reject the whole document.

import { mapValues } from "es-toolkit";
import * as v from "valibot";
import { withoutUndefined } from "../../../rules/util/lists";
import { entriesAt, flagAt, jsonAt, jsonNumberOf, numberAt, textAt } from "../../parse/json-values";
import type { PreservedFields } from "../../parsed-actor";

const ID = /^[a-z\d]{16}$/i;
const IMAGE = /^data:image\/|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?[^?.]{0,200})?$/i;
const VIDEO = /\.(m4v|mp4|ogv|webm)$/i;
const UNLIMITED = v.object({ range: v.null() });

type FieldReader = (parent: unknown, key: string) => unknown;

export function idAt(parent: unknown, ...paths: string[]): string | undefined {
  const id = textAt(parent, ...paths);
  return ID.test(id) ? id : undefined;
}

/** The id at the end of a UUID. */
export function lastIdAt(parent: unknown, path: string): string | undefined {
  const id = textAt(parent, path).split(".").at(-1) ?? "";
  return ID.test(id) ? id : undefined;
}

/** An image path. It is not normalized, as that could make it point to another file. */
export function imageAt(parent: unknown, ...paths: string[]): string | undefined {
  const path = jsonAt(parent, ...paths);
  return typeof path === "string" && IMAGE.test(path) ? path : undefined;
}

export function colorAt(parent: unknown, key: string): string | undefined {
  return /^#[\da-f]{6}$/i.exec(textAt(parent, key))?.[0];
}

function between(min: number, max: number, step?: number): FieldReader {
  return (parent, key) => {
    const value = numberAt(parent, key) ?? NaN;
    return Number.isFinite(value) && value >= min && value <= max && (!step || value % step === 0) ? value : undefined;
  };
}

const word: FieldReader = (parent, key) => textAt(parent, key) || undefined;

function fields(readers: Record<string, FieldReader>): (parent: unknown, key: string) => object | undefined {
  return (parent, key) => {
    const source = jsonAt(parent, key);
    const kept = withoutUndefined(mapValues(readers, (read, own) => read(source, own)));
    return Object.keys(kept).length > 0 ? kept : undefined;
  };
}

/** A token's image, which may also be a video or a wildcard path. */
const tokenArt: FieldReader = (parent, key) => {
  const path = jsonAt(parent, key);
  return typeof path === "string" && (VIDEO.test(path) || path.includes("*")) ? path : imageAt(parent, key);
};

const [size, scale, display] = [between(0.05, 1000), between(-100, 100), between(0, 50, 10)];
const [share, shift, angle, reach] = [between(0, 1), between(-1, 1), between(0, 360), between(0, Infinity)];

/** Reads a prototype token. The bars are left out, as they refer to eden's monitors. */
const tokenAt = fields({
  ...{ name: word, actorLink: flagAt, disposition: between(-2, 1, 1), displayName: display, displayBars: display },
  ...{ width: size, height: size, rotation: angle, lockRotation: flagAt, alpha: share },
  ...{ randomImg: flagAt, appendNumber: flagAt, prependAdjective: flagAt },
  texture: fields({ src: tokenArt, scaleX: scale, scaleY: scale, anchorX: share, anchorY: share, tint: colorAt }),
  sight: fields({
    ...{ enabled: flagAt, angle, visionMode: word, color: colorAt, attenuation: share },
    ...{ brightness: shift, saturation: shift, contrast: shift },
    range: (parent, key) => (v.is(UNLIMITED, parent) ? null : reach(parent, key)),
  }),
  light: fields({ dim: reach, bright: reach, angle, color: colorAt, alpha: share }),
  ring: fields({
    enabled: flagAt,
    colors: fields({ ring: colorAt, background: colorAt }),
    subject: fields({ scale: between(0.5, 100), texture: imageAt }),
  }),
});

function ownershipOf(document: unknown): object | undefined {
  const levels = entriesAt(document, "ownership")
    .map(([user, level]) => [ID.test(user) ? user : user.toLowerCase(), jsonNumberOf(level)] as const)
    .filter(([user, level]) => (user === "default" || ID.test(user)) && v.is(v.picklist([-1, 0, 1, 2, 3]), level));
  return levels.length > 0 ? Object.fromEntries(levels) : undefined;
}

/** `folders` has the ids of the folders that are imported with the document. */
export function preservedFieldsOf(document: unknown, folders: ReadonlySet<string>): PreservedFields {
  const folder = idAt(document, "folder");
  return withoutUndefined({
    // An export clears the id, but names the document that it was made from.
    _id: idAt(document, "_id") ?? lastIdAt(document, "_stats.exportSource.uuid"),
    img: imageAt(document, "img"),
    folder: folder && folders.has(folder) ? folder : undefined,
    ownership: ownershipOf(document),
    prototypeToken: tokenAt(document, "prototypeToken"),
  });
}
