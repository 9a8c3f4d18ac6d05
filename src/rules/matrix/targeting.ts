// What a deed is aimed at, and whether it can be.

import type { Circumstances, Listed, Participant } from "../actions/action";
import { listing, refusing } from "../actions/option-choices";
import { NO_LINK, reaches, type Access } from "../character/matrix-access";
import { phrase, type Text } from "../core/text";
import { hasMonitor } from "./damage";
import { defenderOf, personaIn, spreadOf } from "./defense";
import type { Deed, Setting } from "./matrix-action";
import { node, type Icon, type Node } from "./network";
import { accessTo, iconsSeen, linkTo, rootOf, sees } from "./visibility";

const MOST_FORKED = 2;

/** Whether something with these aims can be aimed at a network, or at an icon in it. */
export function fits(aims: readonly string[] = [], { character }: Node, icon?: Icon): boolean {
  if (icon) return aims.includes(icon.kind === "file" ? "file" : "device");
  return aims.includes("network") || (aims.includes("vehicle") && !!character.vehicle);
}

function suitable({ aims }: Deed, hacker: Node, target: Node | undefined): Icon[] {
  return target ? iconsSeen(hacker, target).filter((icon) => fits(aims, target, icon)) : [];
}

/** An attack on a vehicle falls on the rigger who is jumped into it. */
function struckBy({ harms }: Deed, { options }: Circumstances, target: Participant): Node {
  const rigger = harms && !options.icon && target.character?.vehicle?.mode === "jumpedIn" && target.crew?.().rigger;
  return node(rigger ? { ...rigger, id: target.id } : target);
}

/** One for each target, or with none just one. */
export function settingsOf(deed: Deed, circumstances: Circumstances): [Setting, ...Setting[]] {
  const { options, actor } = circumstances;
  const hacker = node(actor);
  const attributes = spreadOf(personaIn(hacker));
  if (options.boost === "emergencyBoost") attributes[deed.link ?? "attack"] += 1;
  const aimed =
    deed.aims && !deed.ownOnly ? circumstances.targets.map((target) => struckBy(deed, circumstances, target)) : [];
  const targets = aimed.length === 0 && deed.ownToo ? [{ ...hacker, id: "target0" }] : aimed;
  const common = { ...circumstances, hacker, attributes };
  const [first = { ...common, link: NO_LINK, access: "admin", isOwn: false }, ...rest] = targets.map(
    (target): Setting => {
      const icons = suitable(deed, hacker, target);
      const icon = icons.find(({ id }) => id === options.icon) ?? (fits(deed.aims, target) ? undefined : icons[0]);
      const link = linkTo(hacker, rootOf(target));
      const isOwn = target.uuid === hacker.uuid;
      return {
        ...common,
        target,
        icon,
        defender: defenderOf(target, icon),
        link,
        access: accessTo(hacker, target),
        isOwn,
      };
    },
  );
  return [first, ...rest];
}

export function iconChoices(deed: Deed, { hacker, target }: Setting): Listed {
  const whole = target && fits(deed.aims, target) ? [{ value: "", label: target.name }] : [];
  return { icon: [...whole, ...listing(suitable(deed, hacker, target))] };
}

/** What is not seen is refused with no word of why, as the reason could give it away. */
export function obstaclesToAiming(deed: Deed, setting: Setting, needed: Access = "outsider"): Text[] {
  const { hacker, target, icon, access, targets } = setting;
  if (!target) return [];
  if (!sees(hacker, target)) return [phrase("SR6.Cannot.unseen")];
  const most = deed.wide ? Infinity : hacker.character.modifiers.cause("fork") ? MOST_FORKED : 1;
  const hasAim = fits(deed.aims, target, icon);
  const reasons = {
    access: !reaches(access, needed),
    noFile: !hasAim && !deed.aims?.includes("device"),
    noDevice: !hasAim && deed.aims?.includes("device"),
    noMonitor: deed.harms && !hasMonitor({ icon, kind: target.character.persona.kind }),
    fork: targets.length > most && target.id === targets[0]?.id,
  };
  return refusing(reasons, { name: target.name, needed: phrase(`SR6.Access.${needed}`) });
}
