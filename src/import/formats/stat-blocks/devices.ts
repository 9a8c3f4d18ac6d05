// A block often gives a commlink, a deck or a console by its Device Rating alone. The model of that rating stands in for it.

import { clamp } from "es-toolkit";
import { phrase } from "../../../rules/core/text";
import type { ItemFigures } from "../../build/importable-fields";
import type { Job } from "../../build/job";
import type { Match } from "../../match/matching";
import type { Listing } from "../../parsed-actor";
import { anyOf, pattern } from "./text/patterns";

/** Our compendium's keys, from rating 1 up. Of two consoles with one rating, it is the cheaper. */
export const MODELS = {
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
type Kind = keyof typeof MODELS;

const NAMES: [Kind, string][] = [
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

export function kindOf(name: string): Kind | undefined {
  return KINDS.find(([, shape]) => shape.test(name))?.[0];
}

/** Undefined unless its name or its figures are those of a device. */
export function deviceOf(listing: Listing, figures: ItemFigures): Listing | undefined {
  const named = kindOf(`${listing.name} ${listing.choice ?? ""}`);
  if (!named && !HARDWARE.some((path) => path in figures)) return undefined;
  const kind = named ?? ("attack" in figures ? "cyberdeck" : "firewall" in figures ? "commlink" : undefined);
  const { rating, ...rest } = figures;
  const known = { ...(rating !== undefined && { "matrix.rating": rating }), ...rest, ...(kind && { kind }) };
  const level = known["matrix.rating"] ?? (UNNAMED.test(listing.name) ? 1 : undefined);
  const standIn = kind && typeof level === "number" && MODELS[kind][clamp(level, 1, MODELS[kind].length) - 1];
  return { ...listing, type: "device", figures: known, ...(standIn && { standIn }) };
}

/** For a listing that no compendium has. The preview says whose figures it gets. */
export function standInFor({ name, type, standIn }: Listing, job: Job): Match | undefined {
  const match = standIn === undefined ? undefined : job.find({ type, name: "", id: standIn });
  if (match) job.warnings.push(phrase("SR6.Import.Block.standIn", { name, model: match.entry.name }));
  return match && { entry: match.entry };
}
