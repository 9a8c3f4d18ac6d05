// What someone has in the Matrix beside their persona, as the rules need to know it.

import * as v from "valibot";
import type { Participant } from "../actions/action";
import type { Character } from "../character/character";
import type { Condition } from "../character/condition";
import type { AccessLevel, MatrixAccess } from "../character/matrix-access";
import { TRACKS } from "../character/monitors";
import { matrixBoxes } from "../character/persona";
import type { Part } from "../core/breakdown";
import { phrase, Refusal, type Text } from "../core/text";
import type { DefenseAttribute, IcEffect } from "./resonance/complex-form";

const TOTAL_BLINDNESS = 3;

/** A device that is `formatted` works until its next reboot, and is `wiped` from then on. A `triggered` grenade is about to go off. */
export const DEVICE_STATES = [
  "",
  "stopped",
  "shutDown",
  "rebooting",
  "formatted",
  "wiped",
  "ruined",
  "triggered",
] as const;

/** A device or a file in someone's network. */
export const Icon = v.object({
  id: v.string(),
  uuid: v.string(),
  name: v.string(),
  img: v.optional(v.string()),
  kind: v.picklist(["device", "gun", "grenade", "implant", "eyes", "file"]),
  /** An outsider sees it too. */
  notable: v.boolean(),
  /** Only a search of its network finds it. */
  silent: v.boolean(),
  /** Its wireless is on, and it is not stowed. */
  wireless: v.boolean(),
  /** Its owner keeps it from being slaved. */
  apart: v.boolean(),
  /** What it has last been made to do, or to show. */
  note: v.string(),
  rating: v.number(),
  damage: v.number(),
  state: v.picklist(DEVICE_STATES),
  /** Its own, for when it is not slaved. */
  dataProcessing: v.optional(v.number()),
  firewall: v.optional(v.number()),
  loaded: v.optional(v.number()),
  /** Only on a card of format 1, which itself deals a grenade's damage at Ground Zero. */
  blast: v.optional(v.object({ value: v.number(), track: v.picklist(TRACKS), radius: v.number() })),
  /** For a file: the ratings of its encryption and its data bomb, and whether the bomb takes the file with it. */
  encryption: v.optional(v.number()),
  bomb: v.optional(v.number()),
  deletes: v.optional(v.boolean()),
});
export type Icon = v.InferOutput<typeof Icon>;

export interface Network {
  /** What it is called by someone who has found it. */
  name: string;
  icons: Icon[];
  /** The data of a copy of one of its files. */
  copyOf: (id: string) => unknown;
  /** By the UUID of the network. */
  links: Map<string, MatrixAccess>;
  overwatch: number;
  /** Points of Edge that the Matrix gave, and that are not spent yet. */
  edge: number;
  /** They have taken an illegal action since their last reboot. */
  flagged: boolean;
  silent: boolean;
  /** The order of attributes that a Configurator has stored. */
  preset: string[];
  /** The UUID of the host that they are in, or that they guard. */
  inside: string;
  /** The vehicle that they are jumped into. */
  jumpedInto?: Participant;
  /** The host that they have entered. */
  within?: Participant;
  /** The network that theirs is slaved to, the host that theirs is nested in, or for IC its host. */
  master?: Participant;
  /** The PANs that are slaved to it. */
  members: number;
  /** For a host: its spiders. For a spider: the host, while they work from it. */
  spiders: Participant[];
  post?: Participant;
  /** For a host: the access that entering takes, the IC that it launches in order, those that run, and its alarm. */
  host?: { entry: AccessLevel; roster: string[]; running: Participant[]; alerted: boolean };
  /** For IC: what it does, and what its target rolls. */
  ic?: { key: string; effect: IcEffect; against: DefenseAttribute[] };
  /** For a sprite. */
  compiler?: Participant;
  sprites: Participant[];
  /** Those that are compiled, and wait on their card for a GM. */
  awaited: number;
  /** The UUIDs of those who hold hacked access to it. */
  intruders: string[];
  /** The noise of their surroundings. */
  noise: Part[];
  /** Who has link-locked them, with the pool that holds the lock. */
  locks: { name: string; pool: number }[];
  /** The links of the forms that make a decoy of them. */
  decoys: string[];
  /** The UUIDs of their programs that have crashed. */
  crashed: string[];
  echoes: { id: string; choice: string }[];
}

export type MatrixParticipant = Participant & { uuid: string; character: Character; network: () => Network };

export function requireMatrixParticipant(one: Participant | undefined): MatrixParticipant {
  if (!one) throw new Refusal(phrase("SR6.Invalid.oneTarget"));
  const { uuid, character, network, name } = one;
  if (!uuid || !character || !network) throw new Refusal(phrase("SR6.Invalid.someone", { name }));
  return { ...one, uuid, character, network };
}

export function isBricked({ damage, rating }: Pick<Icon, "damage" | "rating">): boolean {
  return damage >= matrixBoxes(rating);
}

/** Why a device's electronics do nothing. */
export function whyDown(device: Pick<Icon, "damage" | "rating" | "state">): Text | undefined {
  const { state } = device;
  if (state !== "ruined" && isBricked(device)) return phrase("SR6.DeviceState.bricked");
  return state === "" || state === "formatted" ? undefined : phrase(`SR6.DeviceState.${state}`);
}

/** One that is only stopped can still be reached. */
export function isOnline(icon: Icon): boolean {
  return (
    icon.kind === "file" || (icon.wireless && !whyDown({ ...icon, state: icon.state === "stopped" ? "" : icon.state }))
  );
}

/** Cybereyes that do nothing leave their owner blind. */
export function blindnessFrom(icons: Icon[]): Condition[] {
  return icons.some((icon) => icon.kind === "eyes" && whyDown(icon))
    ? [{ status: "blinded", level: TOTAL_BLINDNESS }]
    : [];
}

export function hasPersona({ persona: { kind } }: Character): boolean {
  return kind === "device" || kind === "living" || kind === "sprite";
}
