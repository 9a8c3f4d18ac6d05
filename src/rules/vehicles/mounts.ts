// Assigns a vehicle's weapons to its mounts.

import { phrase, type Text } from "../core/text";

const BODY_PER_ROOM = 3;
const MOUNTS = { standard: { room: 1, rounds: 250 }, heavy: { room: 2, rounds: 500 } };
type MountSize = keyof typeof MOUNTS;

/** The weapon categories that are larger than an assault rifle, and so need a heavy mount. */
const LARGE_WEAPON_CATEGORIES = [
  ...["huntingRifle", "sniperRifle", "assaultCannon", "launcher"],
  ...["lightMachineGun", "mediumMachineGun", "heavyMachineGun"],
];

export interface MountedWeapon {
  /** The id of the weapon's attack action. */
  id: string;
  name: string;
  kind: string;
  category: string;
  payload: string;
}

export interface MountAssignment extends Pick<MountedWeapon, "id" | "name"> {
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

/**
 * Assigns weapons to mounts. Large weapons take the heavy mounts first. A melee weapon is part of its drone, and needs no
 * mount.
 */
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
    const mount = (isLarge(weapon) ? (["heavy"] as const) : (["standard", "heavy"] as const)).find(
      (size) => left[size] > 0,
    );
    if (!mount)
      return { id, name, fault: phrase(isLarge(weapon) ? "SR6.Cannot.tooBig" : "SR6.Cannot.noMount", { name }) };
    left[mount]--;
    return { id, name, mount, rounds: payload === "rocket" ? body : payload ? undefined : MOUNTS[mount].rounds };
  };
  const placed = new Map(
    weapons.toSorted((a, b) => Number(isLarge(b)) - Number(isLarge(a))).map((one) => [one, place(one)]),
  );
  const all = weapons.flatMap((weapon) => placed.get(weapon) ?? []);
  const used = fitted.standard + MOUNTS.heavy.room * fitted.heavy;
  return {
    ...{ room, mounts, isManual, weapons: all },
    faults: [
      ...(used > room ? [phrase("SR6.Cannot.mountRoom", { body, room, used })] : []),
      ...all.flatMap(({ fault }) => fault ?? []),
    ],
  };
}
