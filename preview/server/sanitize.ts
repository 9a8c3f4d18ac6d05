import { rewritePath } from "../common/changes.ts";
import { kindOf } from "../common/documents.ts";
import { cleanHTML } from "../common/html.ts";
import type { Manifest } from "../common/manifest.ts";
import { isArray, recordsOf, type Data } from "../common/objects.ts";

/** Cleans the HTML in a source or an update: in core's fields, and in those that the manifest lists. */
export function sanitizeDocument(manifest: Manifest, documentName: string, type: unknown, data: Data): Data {
  const { html = [], embedded = [] } = kindOf(documentName);
  const declared = manifest.documentTypes?.[documentName]?.[String(type)]?.htmlFields ?? [];
  const clean = (value: unknown): unknown => (typeof value === "string" ? cleanHTML(value) : value);
  const paths = [...html, ...declared.map((path) => `system.${path}`)];
  const cleaned = paths.reduce((result, path) => rewritePath(result, path.split("."), clean) as Data, { ...data });
  for (const child of embedded) {
    const key = kindOf(child).collection;
    if (isArray(cleaned[key]))
      cleaned[key] = recordsOf(cleaned[key]).map((one) => sanitizeDocument(manifest, child, one.type, one));
  }
  return cleaned;
}
