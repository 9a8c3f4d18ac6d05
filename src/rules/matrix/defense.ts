// What a network, or a device in it, opposes a hacker with.

import { attributeLabel, MENTAL_ATTRIBUTES } from "../character/attributes";
import { helplessness } from "../character/character";
import { MATRIX_ATTRIBUTES, MATRIX_DEFENSE, matrixLabel, type Persona, type Spread } from "../character/persona";
import { levelOf } from "../character/statuses";
import type { Test } from "../character/test";
import { sum, type Part, type Sum } from "../core/breakdown";
import { phrase, type Text } from "../core/text";
import { isOneOf, recordOf } from "../util/lists";
import { node, type Icon, type Node } from "./network";
import type { Guard } from "./resonance/complex-form";
import { rootOf, slavesOf } from "./visibility";

export interface Defender {
  owner: Node;
  attributes: Spread;
  deviceRating: number;
  defenseRating: Sum;
  /** Whose mental attributes it has, if anyone is there. */
  mind?: Node;
}

/** The pool with a mental attribute, and the one for when nobody is there. */
export interface Pools {
  against: readonly Guard[];
  unattended?: readonly Guard[];
}

/** What opens the Matrix Edge actions. */
export const EDGE_TAG = "edge.matrix";

export function spreadOf({ attributes }: Persona): Spread {
  return recordOf(MATRIX_ATTRIBUTES, (id) => attributes[id].total);
}

/** A spider uses their host's attributes where those are the better. */
export function personaIn({ character: { persona }, network }: Node): Persona {
  const lent = persona.kind === "ic" ? undefined : network().post?.character?.persona;
  const worth = ({ attackRating, defenseRating }: Persona): number => attackRating.total + defenseRating.total;
  if (!lent || worth(lent) <= worth(persona)) return persona;
  const { attributes, attackRating, defenseRating } = lent;
  return { ...persona, attributes, attackRating, defenseRating, hacks: true };
}

export function isJacked({ character: { modifiers, attributes } }: Node): boolean {
  return attributes.resonance.value > 0 || modifiers.cause("jackProcessing") !== undefined;
}

/** One who is link-locked and passes out is still there, and cannot defend. */
function mindOf(one: Node): Node | undefined {
  const { character, network } = one;
  if (character.vehicle) return rootOf(one).character.vehicle ? undefined : mindOf(rootOf(one));
  if (character.persona.kind !== "host")
    return helplessness(character) && !levelOf(character, "linkLocked") ? undefined : one;
  const spiders = network()
    .spiders.map(node)
    .filter((spider) => !helplessness(spider.character));
  return spiders.sort((a, b) => b.character.attributes.willpower.value - a.character.attributes.willpower.value)[0];
}

export function defenderOf(owner: Node, icon?: Icon): Defender {
  const deviceRating = icon && icon.kind !== "file" ? icon.rating : owner.character.persona.deviceRating;
  const isOwn = !icon || icon.kind === "file" || owner.character.persona.devices.includes(icon.id);
  if (!isOwn && !slavesOf(owner).includes(icon.id)) {
    const attributes = { attack: 0, sleaze: 0, dataProcessing: icon.dataProcessing ?? 0, firewall: icon.firewall ?? 0 };
    const parts = (["dataProcessing", "firewall"] as const).map((id) => ({
      label: matrixLabel(id),
      value: attributes[id],
    }));
    return { owner, attributes, deviceRating, defenseRating: sum(parts) };
  }
  const root = rootOf(owner);
  const best = personaIn(root).defenseRating.total > personaIn(owner).defenseRating.total ? root : owner;
  const persona = personaIn(best);
  return {
    owner,
    attributes: spreadOf(persona),
    deviceRating,
    defenseRating: persona.defenseRating,
    mind: mindOf(best),
  };
}

export function guardLabel(guard: Guard): Text {
  return isOneOf(MENTAL_ATTRIBUTES, guard) ? attributeLabel(guard) : phrase(`SR6.Persona.${guard}`);
}

function partOf({ attributes, deviceRating, mind, owner }: Defender, guard: Guard): Part {
  const label = guardLabel(guard);
  if (isOneOf(MENTAL_ATTRIBUTES, guard)) return { label, value: mind?.character.attributes[guard].value ?? 0 };
  if (guard === "pilot") return { label, value: owner.character.vehicle?.pilot ?? 0 };
  return { label, value: guard === "deviceRating" ? deviceRating : attributes[guard] };
}

export function oppositionOf(defender: Defender, { against, unattended = against }: Pools, more: Part[] = []): Test {
  const { owner, mind, deviceRating, attributes } = defender;
  const { kind, deviceRating: own } = owner.character.persona;
  const common = {
    label: phrase("SR6.Matrix.defense"),
    rating: { label: guardLabel("deviceRating"), value: deviceRating },
  };
  const bare = (parts: Part[]): Test => ({
    ...common,
    kind: "bare",
    attributes: [],
    tags: [],
    extra: [...parts, ...more],
  });
  if (kind === "ic") return bare([{ label: phrase("SR6.Test.pool"), value: 2 * own }]);
  if (mind?.uuid !== owner.uuid) return bare((mind ? against : unattended).map((guard) => partOf(defender, guard)));
  const hasFullDefense = levelOf(owner.character, "fullMatrixDefense") > 0;
  return {
    ...common,
    attributes: against.filter((guard) => isOneOf(MENTAL_ATTRIBUTES, guard)),
    extra: [
      ...against.flatMap((guard) => (isOneOf(MENTAL_ATTRIBUTES, guard) ? [] : [partOf(defender, guard)])),
      ...more,
    ],
    tags: [MATRIX_DEFENSE, ...(isJacked(owner) ? [EDGE_TAG] : [])],
    reactions:
      hasFullDefense || attributes.firewall < 1 ? [] : [{ id: "fullMatrixDefense", dice: attributes.firewall }],
  };
}
