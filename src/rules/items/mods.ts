// The rules for installing mods: accessories take mounts, and add-ons take Capacity.

import { phrase, type Text } from "../core/text";
import { addUp, recordOf } from "../util/lists";

export const MOUNTS = ["top", "barrel", "under"] as const;
export type Mount = (typeof MOUNTS)[number];

export interface AddOn {
  name: string;
  /** Identifies the compendium entry, so that two copies of one mod can be recognized. */
  key: string;
  fitsIn: readonly string[];
  /** The mounts that the mod can go on. It takes one of them, unless the list is empty. */
  mountsOn: readonly Mount[];
  capacityCost: number;
  rating: number | null;
}

interface FittedMod extends AddOn {
  mount: string;
  /** The mod came with its parent item, and takes no mount or Capacity. */
  builtIn: boolean;
}

export interface ModParent {
  id: string;
  uuid: string;
  name: string;
  housings: readonly string[];
  mounts: Record<Mount, number>;
  capacity: number;
  rating: number | null;
  quantity: number;
  fitted: readonly FittedMod[];
}

/** The default mounts of a weapon that lists none of its own. */
export function usualMounts(kind: string, category: string): Record<Mount, number> {
  const count = (): number => {
    if (kind !== "firearm" || category === "holdout") return 0;
    if (category === "taser") return 1;
    return /pistol|submachine/i.test(category) ? 2 : MOUNTS.length;
  };
  return recordOf(MOUNTS, (mount) => Number(MOUNTS.indexOf(mount) < count()));
}

export function weaponHousings(kind: string, category: string, feed: string): string[] {
  if (kind === "melee") return ["weapon"];
  const isSilenceable = kind === "firearm" && feed !== "cylinder" && category !== "shotgun";
  return ["weapon", "firearm", ...(isSilenceable ? ["silenceable"] : [])];
}

export function acceptsMod({ housings }: Pick<ModParent, "housings">, { fitsIn }: Pick<AddOn, "fitsIn">): boolean {
  return fitsIn.some((housing) => housings.includes(housing));
}

export function capacityUsed({ fitted }: ModParent): number {
  return addUp(fitted.map(({ builtIn, capacityCost }) => (builtIn ? 0 : capacityCost)));
}

export function mountsLeft({ mounts, fitted }: ModParent, mount: Mount): number {
  return mounts[mount] - fitted.filter((addOn) => !addOn.builtIn && addOn.mount === mount).length;
}

/** The rules that an item's installed mods break. An overfull mount gives one issue for each accessory too many. */
export function modIssuesOf(parent: ModParent): Text[] {
  const { name, capacity, housings, rating, fitted } = parent;
  const used = capacityUsed(parent);
  const issues = used > capacity ? [phrase("SR6.Refusal.capacity", { name, capacity, used })] : [];
  // A weapon may have only one of each accessory.
  for (const [place, { key, builtIn, name: addOn }] of housings.includes("weapon") ? fitted.entries() : [])
    if (key && !builtIn && fitted.some((other, index) => other.key === key && (other.builtIn || index < place)))
      issues.push(phrase("SR6.Refusal.fittedAlready", { name, addOn }));
  for (const mount of MOUNTS)
    for (let left = mountsLeft(parent, mount); left < 0; left++)
      issues.push(phrase("SR6.Refusal.mount", { name, mount: phrase(`SR6.Mount.${mount}`) }));
  for (const license of housings.includes("sin") ? fitted : [])
    if (rating !== null && (license.rating ?? 0) > rating)
      issues.push(phrase("SR6.Refusal.licenseRating", { name, license: license.name, rating }));
  return issues;
}

/** The issues that a change would add. Issues that the GM has already let pass are not counted again. */
export function newModIssues(before: Text[], after: Text[]): Text[] {
  const old = before.map((issue) => JSON.stringify(issue));
  return after.filter((issue) => {
    const place = old.indexOf(JSON.stringify(issue));
    if (place >= 0) old.splice(place, 1);
    return place < 0;
  });
}

/** The mount that a mod would take, and the refusals against installing it. */
export function checkInstall(parent: ModParent, addOn: AddOn): { mount: string; refusals: Text[] } {
  const mount = addOn.mountsOn.find((one) => mountsLeft(parent, one) > 0) ?? addOn.mountsOn[0] ?? "";
  const data = { name: parent.name, addOn: addOn.name };
  if (!acceptsMod(parent, addOn)) return { mount, refusals: [phrase("SR6.Refusal.noFit", data)] };
  const after = { ...parent, fitted: [...parent.fitted, { ...addOn, mount, builtIn: false }] };
  return { mount, refusals: newModIssues(modIssuesOf(parent), modIssuesOf(after)) };
}
