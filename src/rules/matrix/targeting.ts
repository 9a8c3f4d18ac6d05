// Works out the targets of a Matrix action, and whether they are valid.

import type { ActionContext, OptionChoices, Participant } from "../actions/action";
import { refusalsFor, toOptionChoices } from "../actions/option-choices";
import { DEFAULT_MATRIX_ACCESS, meetsAccessLevel, type AccessLevel } from "../character/matrix-access";
import { phrase, type Text } from "../core/text";
import { hasMonitor } from "./damage";
import { defenderOf, effectivePersona, matrixAttributesOf } from "./defense";
import type { MatrixAction, MatrixContext } from "./matrix-action";
import { requireMatrixParticipant, type Icon, type MatrixParticipant } from "./network";
import { accessTo, iconsSeen, linkTo, rootNetworkOf, seesInMatrix } from "./visibility";

const MOST_FORKED = 2;

/** Whether an action with these target types can target this network, or this icon in it. */
export function isValidTargetType(
  aims: readonly string[] = [],
  { character }: MatrixParticipant,
  icon?: Icon,
): boolean {
  if (icon) return aims.includes(icon.kind === "file" ? "file" : "device");
  return aims.includes("network") || (aims.includes("vehicle") && !!character.vehicle);
}

function targetableIcons(
  { aims }: MatrixAction,
  hacker: MatrixParticipant,
  target: MatrixParticipant | undefined,
): Icon[] {
  return target ? iconsSeen(hacker, target).filter((icon) => isValidTargetType(aims, target, icon)) : [];
}

/** An attack on a vehicle targets the rigger who is jumped into it, if there is one. */
function actualTarget({ harms }: MatrixAction, { options }: ActionContext, target: Participant): MatrixParticipant {
  const rigger = harms && !options.icon && target.character?.vehicle?.mode === "jumpedIn" && target.crew?.().rigger;
  return requireMatrixParticipant(rigger ? { ...rigger, id: target.id } : target);
}

/** One MatrixContext for each target, or a single one if there are no targets. */
export function matrixContextsOf(deed: MatrixAction, context: ActionContext): [MatrixContext, ...MatrixContext[]] {
  const { options, actor } = context;
  const hacker = requireMatrixParticipant(actor);
  const attributes = matrixAttributesOf(effectivePersona(hacker));
  if (options.boost === "emergencyBoost") attributes[deed.link ?? "attack"] += 1;
  const aimed = deed.aims && !deed.ownOnly ? context.targets.map((target) => actualTarget(deed, context, target)) : [];
  const targets = aimed.length === 0 && deed.ownToo ? [{ ...hacker, id: "target0" }] : aimed;
  const common = { ...context, hacker, attributes };
  const [first = { ...common, link: DEFAULT_MATRIX_ACCESS, access: "admin", isOwn: false }, ...rest] = targets.map(
    (target): MatrixContext => {
      const icons = targetableIcons(deed, hacker, target);
      const icon =
        icons.find(({ id }) => id === options.icon) ?? (isValidTargetType(deed.aims, target) ? undefined : icons[0]);
      const link = linkTo(hacker, rootNetworkOf(target));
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

export function iconChoices(deed: MatrixAction, { hacker, target }: MatrixContext): OptionChoices {
  const whole = target && isValidTargetType(deed.aims, target) ? [{ value: "", label: target.name }] : [];
  return { icon: [...whole, ...toOptionChoices(targetableIcons(deed, hacker, target))] };
}

/**
 * The reasons that a target is invalid. A target that the hacker cannot see gets one general refusal, because a specific
 * reason could give it away.
 */
export function refusalsForMatrixTarget(
  deed: MatrixAction,
  setting: MatrixContext,
  needed: AccessLevel = "outsider",
): Text[] {
  const { hacker, target, icon, access, targets } = setting;
  if (!target) return [];
  if (!seesInMatrix(hacker, target)) return [phrase("SR6.Cannot.unseen")];
  const most = deed.wide ? Infinity : hacker.character.modifiers.cause("fork") ? MOST_FORKED : 1;
  const hasAim = isValidTargetType(deed.aims, target, icon);
  const reasons = {
    access: !meetsAccessLevel(access, needed),
    noFile: !hasAim && !deed.aims?.includes("device"),
    noDevice: !hasAim && deed.aims?.includes("device"),
    noMonitor: deed.harms && !hasMonitor({ icon, kind: target.character.persona.kind }),
    fork: targets.length > most && target.id === targets[0]?.id,
  };
  return refusalsFor(reasons, { name: target.name, needed: phrase(`SR6.Access.${needed}`) });
}
