// A character's devices, files, access and other Matrix state besides the persona, in the form that the rules use.

import type { Participant } from "../actions/action";
import type { ActorTemplate, ItemTemplate } from "../actions/compendium-lookup";
import type { Character } from "../character/character";
import type { Condition } from "../character/condition";
import type { AccessLevel, MatrixAccess } from "../character/matrix-access";
import type { Part } from "../core/breakdown";
import type { ModifierSpec } from "../core/modifiers";
import { refusal } from "../core/text";
import { whyDown, type Icon } from "../items/icon";
import type { DefenseAttribute, IcEffect } from "./resonance/complex-form";

const TOTAL_BLINDNESS = 3;

export interface Network {
  /** The name shown to someone who has found this network. */
  name: string;
  icons: Icon[];
  /** Returns the item data for a copy of one of this network's files. */
  copyOf: (id: string) => unknown;
  /** The owner's access to other networks, keyed by each network's UUID. */
  links: Map<string, MatrixAccess>;
  overwatch: number;
  /** Unspent points of Edge that were gained in the Matrix. */
  edge: number;
  /** True if the owner has taken an illegal action since their last reboot. */
  flagged: boolean;
  silent: boolean;
  /** The order of attributes that a Configurator has stored. */
  preset: string[];
  /** The UUID of the host that the owner is in or guards. */
  inside: string;
  /** The vehicle that the owner is jumped into. */
  jumpedInto?: Participant;
  /** The host that the owner has entered. */
  within?: Participant;
  /** The network that this one is slaved to. For a nested host it is the outer host, and for IC it is the IC's host. */
  master?: Participant;
  /** The number of PANs that are slaved to this network. */
  members: number;
  /** `spiders` lists a host's spiders. `post` is a spider's host, while the spider works from it. */
  spiders: Participant[];
  post?: Participant;
  /** For a host: the access needed to enter, the IC that it launches (in order), the running IC, and whether it is alerted. */
  host?: { entry: AccessLevel; roster: string[]; running: Participant[]; alerted: boolean };
  /** For IC: its effect, and the attributes that its target defends with. */
  ic?: { key: string; effect: IcEffect; against: DefenseAttribute[] };
  /** For a sprite: the technomancer who compiled it. */
  compiler?: Participant;
  sprites: Participant[];
  /** The number of sprites that have been compiled, but wait on their card for a GM to create them. */
  awaited: number;
  /** The UUIDs of the actors who have hacked access to this network. */
  intruders: string[];
  /** The noise from the owner's surroundings. */
  noise: Part[];
  /** Each link-lock on the owner: who holds it, and with what pool. */
  locks: { name: string; pool: number }[];
  /** The `link` of each sustained complex form that gives the owner a decoy. */
  decoys: string[];
  /** The UUIDs of the owner's crashed programs. */
  crashed: string[];
  echoes: { id: string; choice: string }[];
}

export type MatrixParticipant = Participant & { uuid: string; character: Character; network: () => Network };

export function requireMatrixParticipant(one: Participant | undefined): MatrixParticipant {
  if (!one) throw refusal("SR6.Invalid.oneTarget");
  const { uuid, character, network, name } = one;
  if (!uuid || !character || !network) throw refusal("SR6.Invalid.someone", { name });
  return { ...one, uuid, character, network };
}

/** Whether an icon can be reached through the Matrix. A device that is only stopped still can. */
export function isOnline(icon: Icon): boolean {
  const state = icon.state === "stopped" ? "" : icon.state;
  return icon.kind === "file" || (icon.wireless && !whyDown({ ...icon, state }));
}

/** Cybereyes that do not work leave their owner blind. */
export function blindnessFrom(icons: Icon[]): Condition[] {
  const isBlind = icons.some((icon) => icon.kind === "eyes" && whyDown(icon));
  return isBlind ? [{ status: "blinded", level: TOTAL_BLINDNESS }] : [];
}

export function hasPersona({ persona: { kind } }: Character): boolean {
  return kind === "device" || kind === "living" || kind === "sprite";
}

declare module "../actions/action" {
  interface Participant {
    /** The participant's devices, files and Matrix state, gathered only when needed. */
    network?: () => Network;
  }
}

declare module "../actions/compendium-lookup" {
  interface CompendiumLists {
    sprites: ActorTemplate[];
    ic: ActorTemplate[];
    programs: { id: string; name: string; effects: ModifierSpec[] }[];
    /** An echo can be taken `most` times. If it `chooses` an attribute, that limit is for each attribute. */
    echoes: (ItemTemplate & { most: number; chooses: boolean })[];
  }
}
