import * as v from "valibot";
import { TRACKS } from "../character/monitors";
import { matrixBoxes } from "../character/persona";
import { phrase, type Text } from "../core/text";

/** A device or a file in someone's network. */
export const Icon = v.object({
  id: v.string(),
  uuid: v.string(),
  name: v.string(),
  img: v.optional(v.string()),
  kind: v.picklist(["device", "gun", "grenade", "implant", "eyes", "file"]),
  /** True if outsiders can see the icon too. */
  notable: v.boolean(),
  /** True if the icon runs silent, so that only a search of its network finds it. */
  silent: v.boolean(),
  /** True if the device's wireless is on and the device is not stowed. */
  wireless: v.boolean(),
  /** True if the owner keeps the device from being slaved. */
  apart: v.boolean(),
  /** A note of what the icon was last made to do or show. */
  note: v.string(),
  rating: v.number(),
  damage: v.number(),
  /** A `formatted` device works until its next reboot, and is then `wiped`. A `triggered` grenade is about to go off. */
  state: v.picklist(["", "stopped", "shutDown", "rebooting", "formatted", "wiped", "ruined", "triggered"]),
  /** The device's own Matrix attributes, used when it is not slaved. */
  dataProcessing: v.optional(v.number()),
  firewall: v.optional(v.number()),
  loaded: v.optional(v.number()),
  /** Present only on cards of format 1, where the hacker's card itself deals a grenade's Ground Zero damage. */
  blast: v.optional(v.object({ value: v.number(), track: v.picklist(TRACKS), radius: v.number() })),
  /** For a file: the ratings of its encryption and its data bomb, and whether the bomb deletes the file. */
  encryption: v.optional(v.number()),
  bomb: v.optional(v.number()),
  deletes: v.optional(v.boolean()),
});
export type Icon = v.InferOutput<typeof Icon>;

export const DEVICE_STATES = Icon.entries.state.options;

export function isBricked({ damage, rating }: Pick<Icon, "damage" | "rating">): boolean {
  return damage >= matrixBoxes(rating);
}

/** The reason that a device's electronics do not work, or undefined if they do. */
export function whyDown(device: Pick<Icon, "damage" | "rating" | "state">): Text | undefined {
  const { state } = device;
  if (state !== "ruined" && isBricked(device)) return phrase("SR6.DeviceState.bricked");
  return state === "" || state === "formatted" ? undefined : phrase(`SR6.DeviceState.${state}`);
}
