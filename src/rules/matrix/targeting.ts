// Works out the targets of a Matrix action, and whether they are valid.

import { isEqual } from "es-toolkit";
import * as v from "valibot";
import type { ActionContext, OptionChoices, Participant } from "../actions/action";
import { toOptionChoices } from "../actions/options";
import { DEFAULT_MATRIX_ACCESS, meetsAccessLevel, type AccessLevel } from "../character/matrix-access";
import { MATRIX_ATTRIBUTES } from "../character/persona";
import type { Part } from "../core/breakdown";
import { phrase, refusalsFor, type Text } from "../core/text";
import { chosenBoost } from "../edge/boosts";
import type { Target } from "../exchange/declaration";
import type { TargetUpdate } from "../exchange/exchange";
import type { Icon } from "../items/icon";
import { hasMonitor } from "./damage";
import { defenderOf, defenseAttributeLabel, effectivePersona, matrixAttributesOf } from "./defense";
import { MatrixTargetData, type MATRIX_OPTIONS, type MatrixAction, type MatrixContext } from "./matrix-action";
import { requireMatrixParticipant, type MatrixParticipant } from "./network";
import { accessTo, iconsSeen, linkTo, rootNetworkOf, seesInMatrix } from "./visibility";

const MOST_FORKED = 2;

type GivenContext = ActionContext<typeof MATRIX_OPTIONS>;

/** Whether an action with these target types can target this network, or this icon in it. */
export function isValidTargetType(aims: readonly string[] = [], target: MatrixParticipant, icon?: Icon): boolean {
  if (icon) return aims.includes(icon.kind === "file" ? "file" : "device");
  return aims.includes("network") || (aims.includes("vehicle") && !!target.character.vehicle);
}

function targetableIcons({ aims }: MatrixAction, hacker: MatrixParticipant, target?: MatrixParticipant): Icon[] {
  return target ? iconsSeen(hacker, target).filter((icon) => isValidTargetType(aims, target, icon)) : [];
}

/** An attack on a vehicle targets the rigger who is jumped into it, if there is one. */
function actualTarget({ harms }: MatrixAction, { options }: GivenContext, target: Participant): MatrixParticipant {
  const rigger = harms && !options.icon && target.character?.vehicle?.mode === "jumpedIn" && target.crew?.().rigger;
  return requireMatrixParticipant(rigger ? { ...rigger, id: target.id } : target);
}

/** One MatrixContext for each target, or a single one if there are no targets. */
export function matrixContextsOf(row: MatrixAction, context: GivenContext): [MatrixContext, ...MatrixContext[]] {
  const { options, actor } = context;
  const hacker = requireMatrixParticipant(actor);
  const attributes = matrixAttributesOf(effectivePersona(hacker));
  attributes[row.link ?? "attack"] += chosenBoost(options)?.matrix?.attributeBonus ?? 0;
  const aimed = row.aims && !row.ownOnly ? context.targets.map((target) => actualTarget(row, context, target)) : [];
  const targets = aimed.length === 0 && row.ownToo ? [{ ...hacker, id: "target0" }] : aimed;
  const common = { ...context, hacker, attributes };
  const [first, ...rest] = targets.map((target): MatrixContext => {
    const icons = targetableIcons(row, hacker, target);
    const icon =
      icons.find(({ id }) => id === options.icon) ?? (isValidTargetType(row.aims, target) ? undefined : icons[0]);
    const [link, access] = [linkTo(hacker, rootNetworkOf(target)), accessTo(hacker, target)];
    const isOwn = target.uuid === hacker.uuid;
    return { ...common, target, icon, defender: defenderOf(target, icon), link, access, isOwn };
  });
  return [first ?? { ...common, link: DEFAULT_MATRIX_ACCESS, access: "admin", isOwn: false }, ...rest];
}

export function iconChoices(row: MatrixAction, { hacker, target }: MatrixContext): OptionChoices {
  const whole = target && isValidTargetType(row.aims, target) ? [{ value: "", label: target.name }] : [];
  return { icon: [...whole, ...toOptionChoices(targetableIcons(row, hacker, target))] };
}

/** Why a target is invalid. One that the hacker cannot see gets a general refusal, as a specific one could give it away. */
export function refusalsForMatrixTarget(row: MatrixAction, context: MatrixContext, needed: AccessLevel): Text[] {
  const { hacker, target, icon, access, targets } = context;
  if (!target) return [];
  if (!seesInMatrix(hacker, target)) return [phrase("SR6.Cannot.unseen")];
  const most = row.wide ? Infinity : hacker.character.modifiers.cause("fork") ? MOST_FORKED : 1;
  const hasAim = isValidTargetType(row.aims, target, icon);
  const reasons = {
    access: !meetsAccessLevel(access, needed),
    noFile: !hasAim && !row.aims?.includes("device"),
    noDevice: !hasAim && row.aims?.includes("device"),
    noMonitor: row.harms && !hasMonitor({ icon, kind: target.character.persona.kind }),
    fork: targets.length > most && target.id === targets[0]?.id,
  };
  return refusalsFor(reasons, { name: target.name, needed: phrase(`SR6.Access.${needed}`) });
}

/** A Matrix action's target with its current attributes, which may have been swapped or lowered since the declaration. */
export function currentMatrixTarget({ facts, opposition }: Target, now: Participant): TargetUpdate | undefined {
  if (!v.is(MatrixTargetData, facts)) return undefined;
  const { attributes } = defenderOf(requireMatrixParticipant(now), facts.icon);
  const updated = (part: Part): Part => {
    const id = MATRIX_ATTRIBUTES.find((one) => isEqual(defenseAttributeLabel(one), part.label));
    return id ? { ...part, value: attributes[id] } : part;
  };
  const { firewall } = attributes;
  const extra = opposition?.extra?.map(updated);
  const reactions = opposition?.reactions?.map((one) => ({ ...one, dice: firewall }));
  return { facts: { ...facts, firewall }, opposition: opposition && { ...opposition, extra, reactions } };
}
