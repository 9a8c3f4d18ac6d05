import { manifest } from "./manifest.ts";

/** With no core version a server migrates a document needlessly, and with one above its own it fails to start. */
export const STATS = {
  coreVersion: manifest.compatibility.minimum,
  systemId: manifest.id,
  systemVersion: manifest.version,
};
