// What the actors of compendiums and of worlds have in common.
import * as v from "valibot";
import { TOKEN_DISPLAY } from "../src/rules/util/token-defaults.ts";
import { manifest } from "./manifest.ts";
import { count } from "./sources.ts";

// The values of Foundry's CONST that are needed here.
const DISPOSITION = { hostile: -1, friendly: 1 };

export type ActorType = keyof typeof manifest.documentTypes.Actor;

export interface PrototypeToken {
  name: string;
  actorLink: boolean;
  [field: string]: unknown;
}

const training = v.strictObject({
  rank: count,
  specializations: v.optional(v.array(v.string()), []),
  expertise: v.optional(v.string(), ""),
});

const rankAlone = v.pipe(
  count,
  v.transform((rank) => v.parse(training, { rank })),
);

/** Each is a rank, or a rank with specializations. */
export const skills = v.optional(v.record(v.string(), v.union([rankAlone, training])), {});

export function attributesOf(ratings: Record<string, number>): Record<string, { base: number }> {
  return Object.fromEntries(Object.entries(ratings).map(([name, base]) => [name, { base }]));
}

const FOES: readonly ActorType[] = ["npc", "host", "ic"];

/** An NPC's tokens each keep their own wounds, on one bar. A host has no monitor, and is one whatever shows it. */
export function prototypeOf(type: ActorType, name: string, img: string, hostile = FOES.includes(type)): PrototypeToken {
  const isCharacter = type === "character";
  return {
    name,
    actorLink: isCharacter || type === "host" || type === "vehicle",
    appendNumber: type === "npc",
    texture: { src: img },
    disposition: hostile ? DISPOSITION.hostile : DISPOSITION.friendly,
    ...TOKEN_DISPLAY,
    bar1: { attribute: type === "host" ? null : manifest.primaryTokenAttribute },
    bar2: { attribute: isCharacter ? manifest.secondaryTokenAttribute : null },
    sight: { enabled: isCharacter },
  };
}
