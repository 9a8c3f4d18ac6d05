// A block often gives a commlink, a deck or a console by its Device Rating alone. The model of that rating stands in for it.

import { clamp } from "es-toolkit";
import type { ItemFieldValues, ParsedItem } from "../../parsed-actor";
import { anyOf, pattern } from "./text/patterns";

/** Our compendium's keys, from rating 1 up. Of two consoles with one rating, it is the cheaper. */
export const DEVICE_MODELS = {
  cyberdeck: ["erikaMcd6", "spinradFalcon", "mct360", "renrakuKitsune", "shiawaseCyber6", "fairlightExcalibur"],
  rcc: [
    "scratchBuiltJunk",
    "allegianceControlCenter",
    "essyMotorsDronemaster",
    "horizonOverseer",
    "vulcanLiegelord",
    "transysEidolon",
  ],
  commlink: ["metaLink", "sonyEmperor", "renrakuSensei", "erikaElite", "hermesIkon", "transysAvalon"],
};
type ModelKind = keyof typeof DEVICE_MODELS;

const NAMES: [ModelKind, string][] = [
  ["cyberdeck", String.raw`(?:[ck]yber ?)?deck(?!\p{L}| of )`],
  [
    "rcc",
    String.raw`${anyOf("rcc|ccr")}|rigger.{0,12}[ck]on[sz]ole|console de (?:commande|contrôle)(?: pour| de)?(?: rigger)?`,
  ],
  ["commlink", "[ck]omm?link"],
];
const KINDS = NAMES.map(([kind, source]) => [kind, pattern(source)] as const);
const UNNAMED = pattern(`^(?:${NAMES.map(([, source]) => source).join("|")})$`);
const HARDWARE = ["matrix.rating", "attack", "sleaze", "dataProcessing", "firewall", "slots"] as const;

export function deviceKindInName(name: string): ModelKind | undefined {
  return KINDS.find(([, shape]) => shape.test(name))?.[0];
}

/** The item as a Matrix device. Undefined unless its name or its stats are those of a device. */
export function deviceOf(listing: ParsedItem, figures: ItemFieldValues): ParsedItem | undefined {
  const named = deviceKindInName(`${listing.name} ${listing.choice ?? ""}`);
  if (!named && !HARDWARE.some((path) => path in figures)) return undefined;
  const kind = named ?? ("attack" in figures ? "cyberdeck" : "firewall" in figures ? "commlink" : undefined);
  const { rating, ...rest } = figures;
  const known = { ...(rating !== undefined && { "matrix.rating": rating }), ...rest, ...(kind && { kind }) };
  const level = known["matrix.rating"] ?? (UNNAMED.test(listing.name) ? 1 : undefined);
  const standIn =
    kind && typeof level === "number" && DEVICE_MODELS[kind][clamp(level, 1, DEVICE_MODELS[kind].length) - 1];
  return { ...listing, type: "device", figures: known, ...(standIn && { standIn }) };
}
