// How a network, or a device in it, defends against a hacker.

import { maxBy } from "es-toolkit";
import { attributeLabel, MENTAL_ATTRIBUTES } from "../character/attributes";
import { whyHelpless } from "../character/character";
import { MATRIX_ATTRIBUTES, MATRIX_DEFENSE_TAG, type MatrixAttributes, type Persona } from "../character/persona";
import { statusLevel } from "../character/statuses";
import type { Test } from "../character/test";
import { sum, type Part, type Sum } from "../core/breakdown";
import { phrase, type Text } from "../core/text";
import type { Icon } from "../items/icon";
import { isOneOf, recordOf } from "../util/lists";
import { requireMatrixParticipant, type MatrixParticipant } from "./network";
import type { DefenseAttribute } from "./resonance/complex-form";
import { rootNetworkOf, slavesOf } from "./visibility";

export interface MatrixDefender {
  owner: MatrixParticipant;
  attributes: MatrixAttributes;
  deviceRating: number;
  defenseRating: Sum;
  /** The user whose mental attributes defend the network, if one is present. */
  mind?: MatrixParticipant;
}

/** The defense pools of a Matrix action: `against` if a user is present to add a mental attribute, or else `unattended`. */
export interface DefensePools {
  against: readonly DefenseAttribute[];
  unattended?: readonly DefenseAttribute[];
}

/** The tag that makes the Matrix Edge actions available on a roll. */
export const MATRIX_EDGE_TAG = "edge.matrix";

export function matrixAttributesOf({ attributes }: Persona): MatrixAttributes {
  return recordOf(MATRIX_ATTRIBUTES, (id) => attributes[id].total);
}

export function attributeParts(attributes: MatrixAttributes, ...ids: (keyof MatrixAttributes)[]): Part[] {
  return ids.map((id) => ({ label: defenseAttributeLabel(id), value: attributes[id] }));
}

/** The persona that a participant uses. A spider uses their host's attributes if those are better. */
export function effectivePersona({ character: { persona }, network }: MatrixParticipant): Persona {
  const lent = persona.kind === "ic" ? undefined : network().post?.character?.persona;
  const worth = ({ attackRating, defenseRating }: Persona): number => attackRating.total + defenseRating.total;
  if (!lent || worth(lent) <= worth(persona)) return persona;
  const { attributes, attackRating, defenseRating } = lent;
  return { ...persona, attributes, attackRating, defenseRating, hacks: true };
}

export function canUseMatrixEdge({ character: { modifiers, attributes } }: MatrixParticipant): boolean {
  return attributes.resonance.value > 0 || modifiers.cause("jackProcessing") !== undefined;
}

/** The user whose mental attributes defend a network. One who passes out while link-locked is present, but cannot defend. */
function defendingUser(one: MatrixParticipant): MatrixParticipant | undefined {
  const { character, network } = one;
  if (character.vehicle) return rootNetworkOf(one).character.vehicle ? undefined : defendingUser(rootNetworkOf(one));
  if (character.persona.kind !== "host")
    return whyHelpless(character) && !statusLevel(character, "linkLocked") ? undefined : one;
  const spiders = network().spiders.map(requireMatrixParticipant);
  const awake = spiders.filter((spider) => !whyHelpless(spider.character));
  return maxBy(awake, (spider) => spider.character.attributes.willpower.value);
}

export function defenderOf(owner: MatrixParticipant, icon?: Icon): MatrixDefender {
  const deviceRating = icon && icon.kind !== "file" ? icon.rating : owner.character.persona.deviceRating;
  const isOwn = !icon || icon.kind === "file" || owner.character.persona.devices.includes(icon.id);
  if (!isOwn && !slavesOf(owner).includes(icon.id)) {
    const attributes = { attack: 0, sleaze: 0, dataProcessing: icon.dataProcessing ?? 0, firewall: icon.firewall ?? 0 };
    const defenseRating = sum(attributeParts(attributes, "dataProcessing", "firewall"));
    return { owner, attributes, deviceRating, defenseRating };
  }
  const root = rootNetworkOf(owner);
  const best = effectivePersona(root).defenseRating.total > effectivePersona(owner).defenseRating.total ? root : owner;
  const persona = effectivePersona(best);
  const { defenseRating } = persona;
  return { owner, attributes: matrixAttributesOf(persona), deviceRating, defenseRating, mind: defendingUser(best) };
}

export function defenseAttributeLabel(attribute: DefenseAttribute): Text {
  return isOneOf(MENTAL_ATTRIBUTES, attribute) ? attributeLabel(attribute) : phrase(`SR6.Persona.${attribute}`);
}

function defensePart({ attributes, deviceRating, mind, owner }: MatrixDefender, attribute: DefenseAttribute): Part {
  const label = defenseAttributeLabel(attribute);
  if (isOneOf(MENTAL_ATTRIBUTES, attribute)) return { label, value: mind?.character.attributes[attribute].value ?? 0 };
  if (attribute === "pilot") return { label, value: owner.character.vehicle?.pilot ?? 0 };
  return { label, value: attribute === "deviceRating" ? deviceRating : attributes[attribute] };
}

export function matrixDefenseTest(defender: MatrixDefender, pools: DefensePools, more: Part[] = []): Test {
  const { against, unattended = against } = pools;
  const { owner, mind, deviceRating, attributes } = defender;
  const { kind, deviceRating: own } = owner.character.persona;
  const rating = { label: defenseAttributeLabel("deviceRating"), value: deviceRating };
  const common = { label: phrase("SR6.Matrix.defense"), rating };
  const bare = (extra: Part[]): Test => ({ ...common, kind: "bare", attributes: [], tags: [], extra });
  if (kind === "ic") return bare([{ label: phrase("SR6.Test.pool"), value: 2 * own }, ...more]);
  if (mind?.uuid !== owner.uuid)
    return bare([...(mind ? against : unattended).map((id) => defensePart(defender, id)), ...more]);
  const canReact = attributes.firewall >= 1 && !statusLevel(owner.character, "fullMatrixDefense");
  return {
    ...common,
    attributes: against.filter((attribute) => isOneOf(MENTAL_ATTRIBUTES, attribute)),
    extra: [...against.flatMap((id) => (isOneOf(MENTAL_ATTRIBUTES, id) ? [] : [defensePart(defender, id)])), ...more],
    tags: [MATRIX_DEFENSE_TAG, ...(canUseMatrixEdge(owner) ? [MATRIX_EDGE_TAG] : [])],
    reactions: canReact ? [{ id: "fullMatrixDefense", dice: attributes.firewall }] : [],
  };
}
