import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

/** A file's text, as a browser would read it: UTF-8, unless its byte-order mark says otherwise. */
export function decodeText(bytes: Uint8Array<ArrayBuffer>): string {
  return legacyHookDecode(bytes, "utf-8");
}
