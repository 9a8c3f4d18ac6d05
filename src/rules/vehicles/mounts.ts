// Which of a vehicle's weapons its mounts can take.

import { phrase, type Text } from "../core/text";

const BODY_PER_ROOM = 3;
const MOUNTS = { standard: { room: 1, rounds: 250 }, heavy: { room: 2, rounds: 500 } };
type MountSize = keyof typeof MOUNTS;

/** Those that are larger than an assault rifle. */
const LARGE_WEAPON_CATEGORIES = [
  ...["huntingRifle", "sniperRifle", "assaultCannon", "launcher"],
  ...["lightMachineGun", "mediumMachineGun", "heavyMachineGun"],
];

export interface MountedWeapon {
  /** The id of its attack. */
  id: string;
  name: string;
  kind: string;
  category: string;
  payload: string;
}

export interface MountAssignment extends Pick<MountedWeapon, "id" | "name"> {
  mount?: MountSize;
  /** What its mount holds for it, in place of its own capacity. */
  rounds?: number;
  /** Why it has no mount. */
  fault?: Text;
}

export interface WeaponMounts {
  room: number;
  /** Those that there is room for. */
  mounts: Record<MountSize, number>;
  /** Its weapons can be worked by hand. */
  isManual: boolean;
  weapons: MountAssignment[];
  faults: Text[];
}

/** The large weapons take the heavy mounts first. A blade is part of its drone, and needs none. */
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
