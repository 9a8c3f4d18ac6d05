import { phrase, type Text } from "../core/text";

const BODY_PER_ROOM = 3;
const MOUNTS = { standard: { room: 1, rounds: 250 }, heavy: { room: 2, rounds: 500 } };
type MountSize = keyof typeof MOUNTS;

/** The weapon categories that are larger than an assault rifle, and so need a heavy mount. */
const LARGE_WEAPON_CATEGORIES = [
  ...["huntingRifle", "sniperRifle", "assaultCannon", "launcher"],
  ...["lightMachineGun", "mediumMachineGun", "heavyMachineGun"],
];

interface MountedWeapon {
  /** The id of the weapon's attack action. */
  id: string;
  name: string;
  kind: string;
  category: string;
  payload: string;
}

interface MountAssignment extends Pick<MountedWeapon, "id" | "name"> {
  mount?: MountSize;
  /** The rounds that the mount holds for the weapon, in place of the weapon's own capacity. */
  rounds?: number;
  /** The reason that the weapon has no mount. */
  fault?: Text;
}

export interface WeaponMounts {
  room: number;
  /** The number of installed mounts of each size that the vehicle has room for. */
  mounts: Record<MountSize, number>;
  /** True if the vehicle's weapons can be fired by hand. */
  isManual: boolean;
  weapons: MountAssignment[];
  faults: Text[];
}

/** Assigns weapons to mounts. Large ones take the heavy mounts first. A melee weapon is part of its drone, and needs none. */
export function weaponMountsOf(
  body: number,
  fitted: Record<MountSize, number>,
  weapons: MountedWeapon[],
  isManual = false,
): WeaponMounts {
  const room = Math.floor(body / BODY_PER_ROOM);
  const heavy = Math.min(fitted.heavy, Math.floor(room / MOUNTS.heavy.room));
  const mounts = { heavy, standard: Math.min(fitted.standard, room - MOUNTS.heavy.room * heavy) };
  const left = { ...mounts };
  const isLarge = ({ category }: MountedWeapon): boolean => LARGE_WEAPON_CATEGORIES.includes(category);
  const place = (weapon: MountedWeapon): MountAssignment => {
    const { id, name, kind, payload } = weapon;
    if (kind === "melee") return { id, name };
    const sizes: MountSize[] = isLarge(weapon) ? ["heavy"] : ["standard", "heavy"];
    const mount = sizes.find((size) => left[size] > 0);
    if (!mount) return { id, name, fault: phrase(`SR6.Cannot.${isLarge(weapon) ? "tooBig" : "noMount"}`, { name }) };
    left[mount]--;
    return { id, name, mount, rounds: payload === "rocket" ? body : payload ? undefined : MOUNTS[mount].rounds };
  };
  const largeFirst = weapons.toSorted((a, b) => Number(isLarge(b)) - Number(isLarge(a)));
  const placed = new Map(largeFirst.map((weapon) => [weapon, place(weapon)]));
  const all = weapons.flatMap((weapon) => placed.get(weapon) ?? []);
  const used = fitted.standard + MOUNTS.heavy.room * fitted.heavy;
  const faults = all.flatMap(({ fault }) => fault ?? []);
  if (used > room) faults.unshift(phrase("SR6.Cannot.mountRoom", { body, room, used }));
  return { room, mounts, isManual, weapons: all, faults };
}
