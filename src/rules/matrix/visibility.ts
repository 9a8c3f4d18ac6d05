// Which network someone belongs to, what access a hacker has to it, and what they can see.

import { DEFAULT_MATRIX_ACCESS, meetsAccessLevel, type MatrixAccess } from "../character/matrix-access";
import { statusLevel } from "../character/statuses";
import type { Icon } from "../items/icon";
import { isOnline, requireMatrixParticipant, type MatrixParticipant } from "./network";

/** The networks that a participant is slaved to or nested in, nearest first. */
function mastersOf(one: MatrixParticipant, seen: string[] = [one.uuid]): MatrixParticipant[] {
  const { master } = one.network();
  if (!master?.uuid || seen.includes(master.uuid)) return [];
  return [requireMatrixParticipant(master), ...mastersOf(requireMatrixParticipant(master), [...seen, master.uuid])];
}

/** The network whose access covers a participant: the PAN or host that they are slaved to. Each host is its own network. */
export function rootNetworkOf(one: MatrixParticipant): MatrixParticipant {
  const chain = [one, ...mastersOf(one)];
  const isEnd = ({ character: { persona } }: MatrixParticipant, place: number): boolean => {
    const next = chain[place + 1]?.character.persona;
    const canJoin = persona.kind !== "living" || persona.slaves > 0;
    return persona.kind === "host" || !canJoin || !next?.slaves;
  };
  return chain.find(isEnd) ?? one;
}

export function linkTo(hacker: MatrixParticipant, { uuid }: Pick<MatrixParticipant, "uuid">): MatrixAccess {
  return hacker.network().links.get(uuid) ?? DEFAULT_MATRIX_ACCESS;
}

/** Whether `other` trusts the hacker: a sprite and its compiler, a host and its guards, or a vehicle and its owner. */
function isTrusted(hacker: MatrixParticipant, other: MatrixParticipant): boolean {
  const { compiler, post } = hacker.network();
  const keepers = [other.network().compiler?.uuid, other.character.vehicle?.owner];
  return [compiler?.uuid, post?.uuid].includes(other.uuid) || keepers.includes(hacker.uuid);
}

export function accessTo(hacker: MatrixParticipant, other: MatrixParticipant): MatrixAccess["access"] {
  const root = rootNetworkOf(other);
  if (hacker.uuid === other.uuid || hacker.uuid === root.uuid || isTrusted(hacker, other) || isTrusted(hacker, root))
    return "admin";
  const { access } = linkTo(hacker, root);
  return access === "outsider" && rootNetworkOf(hacker).uuid === root.uuid ? "user" : access;
}

export function isOnMatrix({ character, network }: MatrixParticipant): boolean {
  if (statusLevel(character, "rebooting") > 0) return false;
  return character.persona.kind !== "none" || network().icons.some((icon) => icon.notable && isOnline(icon));
}

/** Running silent covers a whole PAN, and a sprite can hide someone who is not running silent. */
export function isSilent(one: MatrixParticipant): boolean {
  const root = one.character.persona.kind === "ic" ? one : rootNetworkOf(one);
  const covered = root.character.persona.kind !== "host" && root.network().silent;
  return one.network().silent || covered || one.character.modifiers.cause("phantom") !== undefined;
}

/** Whether a hacker is placed to see a participant. IC and nested hosts show only from inside the host that holds them. */
export function isWithinReach(hacker: MatrixParticipant, other: MatrixParticipant): boolean {
  const { kind } = other.character.persona;
  const { inside } = hacker.network();
  const outer = kind === "ic" || kind === "host" ? other.network().master?.uuid : undefined;
  const isOpen =
    !outer || inside === outer || inside === other.uuid || (kind === "host" && accessTo(hacker, other) !== "outsider");
  return isOpen && isOnMatrix(other);
}

export function seesInMatrix(hacker: MatrixParticipant, other: MatrixParticipant): boolean {
  if (hacker.uuid === other.uuid) return true;
  if (!isWithinReach(hacker, other)) return false;
  const { sight } = linkTo(hacker, other);
  // Access to a host shows its devices, not who else hides in it.
  const isOpened =
    (rootNetworkOf(other).character.persona.kind !== "host" || other.character.persona.kind === "host") &&
    accessTo(hacker, other) !== "outsider";
  return sight === "found" || isOpened || isTrusted(hacker, other) || (sight !== "lost" && !isSilent(other));
}

/** The devices and files that a hacker is shown. The persona's own device is left out, as the network stands for it. */
export function iconsSeen(hacker: MatrixParticipant, other: MatrixParticipant): Icon[] {
  const { icons } = other.network();
  if (hacker.uuid === other.uuid || (isTrusted(hacker, other) && !other.character.vehicle)) return icons;
  if (!seesInMatrix(hacker, other)) return [];
  const { devices } = other.character.persona;
  const { searched, found = [] } = linkTo(hacker, other);
  const isIn = isInside(hacker, other);
  return iconsInReach(hacker, other).filter(
    (icon) => icon.id !== devices[0] && (icon.silent ? found.includes(icon.id) : isIn || searched || icon.notable),
  );
}

function isInside(hacker: MatrixParticipant, other: MatrixParticipant): boolean {
  return meetsAccessLevel(accessTo(hacker, other), "user") || hacker.network().inside === other.uuid;
}

/** The icons that a search could find. From outside, only a PAN's devices: files, and everything in a host, need access. */
export function iconsInReach(hacker: MatrixParticipant, other: MatrixParticipant): Icon[] {
  const isOpen = ({ kind }: Icon): boolean => kind !== "file" && other.character.persona.kind !== "host";
  const isIn = isInside(hacker, other);
  return other.network().icons.filter((icon) => isOnline(icon) && (isIn || isOpen(icon)));
}

/** The ids of the slaved devices, which the network defends. Joined PANs take slots first, then the most important devices. */
export function slavesOf({ character: { persona }, network }: MatrixParticipant): string[] {
  const { icons, members } = network();
  const urgency = ({ kind, notable }: Icon): number =>
    Number(kind === "device") + Number(kind === "device" && !notable);
  return icons
    .filter((icon) => icon.kind !== "file" && !icon.apart && isOnline(icon) && !persona.devices.includes(icon.id))
    .sort((a, b) => urgency(a) - urgency(b))
    .slice(0, Math.max(0, persona.slaves - members))
    .map(({ id }) => id);
}

/** Whether a participant or icon is invisible to an outsider who has found nothing and is in no host. */
export function isConcealed(one: MatrixParticipant, icon?: Icon): boolean {
  const { kind } = one.character.persona;
  const isInner = kind === "ic" || (kind === "host" && one.network().master !== undefined);
  return isSilent(one) || isInner || (!!icon && (icon.silent || kind === "host"));
}
