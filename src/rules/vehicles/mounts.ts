// Which of a vehicle's weapons its mounts can take.

import { phrase, type Text } from "../core/text";

const BODY_PER_ROOM = 3;
const MOUNTS = { standard: { room: 1, rounds: 250 }, heavy: { room: 2, rounds: 500 } };
type Size = keyof typeof MOUNTS;

/** Those that are larger than an assault rifle. */
const LARGE = [
  ...["huntingRifle", "sniperRifle", "assaultCannon", "launcher"],
  ...["lightMachineGun", "mediumMachineGun", "heavyMachineGun"],
];

export interface Armament {
  /** The id of its attack. */
  id: string;
  name: string;
  kind: string;
  category: string;
  payload: string;
}

export interface Mounted extends Pick<Armament, "id" | "name"> {
  mount?: Size;
  /** What its mount holds for it, in place of its own capacity. */
  rounds?: number;
  /** Why it has no mount. */
  fault?: Text;
}

export interface Mounting {
  room: number;
  /** Those that there is room for. */
  mounts: Record<Size, number>;
  /** Its weapons can be worked by hand. */
  isManual: boolean;
  weapons: Mounted[];
  faults: Text[];
}

/** The large weapons take the heavy mounts first. A blade is part of its drone, and needs none. */
export function mountingOf(
  body: number,
  fitted: Record<Size, number>,
  weapons: Armament[],
  isManual = false,
): Mounting {
  const room = Math.floor(body / BODY_PER_ROOM);
  const heavy = Math.min(fitted.heavy, Math.floor(room / MOUNTS.heavy.room));
  const mounts = { heavy, standard: Math.min(fitted.standard, room - MOUNTS.heavy.room * heavy) };
  const left = { ...mounts };
  const isLarge = ({ category }: Armament): boolean => LARGE.includes(category);
  const place = (weapon: Armament): Mounted => {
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
