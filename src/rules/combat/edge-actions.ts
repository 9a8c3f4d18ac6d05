// The Edge actions of attackers and defenders.

import { requiredTest } from "../actions/table-actions";
import { setItemValue, type Consequence } from "../changes/consequence";
import type { Condition } from "../character/condition";
import { skillTest } from "../character/test";
import { phrase } from "../core/text";
import type { Victim } from "../damage/victim";
import { registerEdgeActions } from "../edge/boosts";
import type { Target } from "../exchange/declaration";
import type { IncomingDamage, ResistedDamage } from "../exchange/report";
import type { HitFacts } from "./hit";

declare module "../edge/boosts" {
  interface Boost {
    /** What the Edge action does to the attack that it is bought for. */
    attack?: {
      /** Replaces the dice or the damage of a Called Shot. */
      calledShot?: { dice?: number; damage?: number };
      damage?: number;
      /** Replaces the minor action that attacking from cover takes. */
      minorsFromCover?: number;
      /** Multiplies the pool before it is split between targets. */
      splitPoolTimes?: number;
      /** The attack does no damage and delivers no toxin. */
      harmless?: boolean;
      /** The language key of a note about each target who is hit. */
      hitNote?: string;
      knocksDown?(victim: Victim, blow: ResistedDamage): boolean;
      /** `blow` is undefined until the damage has been resisted. */
      onHit?(victim: Victim, blow?: ResistedDamage): Consequence[];
    };
    /** What the Edge action does for the defender who buys it. */
    defense?: {
      /** Statuses that come with the defender's reaction. */
      statuses?: Condition[];
      testsOnMiss?(defender: Target, attack: HitFacts): IncomingDamage[];
      /** `results` are the tests that have been rolled so far, by id. */
      afterTests?(defender: Target, attack: HitFacts, results: Map<string, ResistedDamage>): Consequence[];
    };
  }
}

/** Leaves the Stun monitor exactly full, and takes back any of the blow's own damage that spilled into Physical. */
function knockOut({ id, uuid, name, willpower, awake, single }: Victim, blow?: ResistedDamage): Consequence[] {
  if (!blow || blow.boxes <= willpower) return [];
  const { boxes, track, softening = 0 } = blow;
  const left = awake - (single || track === "stun" ? boxes : Math.min(boxes, softening));
  const change =
    left < 0 && !single
      ? ({ type: "heal", track: "physical", amount: -left } as const)
      : ({ type: "damage", track: "stun", amount: Math.max(0, left) } as const);
  return [{ key: `knockout-${id}`, uuid, change, label: phrase("SR6.Consequence.knockedOut", { name }) }];
}

const WREST_TEST = { ...skillTest("closeCombat"), label: phrase("SR6.Boost.wrest") };

registerEdgeActions({
  shank: { cost: 1, requiresTag: "attack.calledMelee", attack: { calledShot: { dice: -2 } } },
  tacticalRoll: {
    cost: 1,
    requiresTag: "reaction.hitTheDirt",
    defense: {
      statuses: [
        { status: "rolledIn", rounds: 1 },
        { status: "tacticalRoll", rounds: 2 },
      ],
    },
  },
  tumble: { cost: 1, requiresTag: "attack.melee", attack: { knocksDown: ({ body }, { value }) => value.total > body } },
  fireFromCover: { cost: 2, requiresTag: "attack.fullCover", attack: { minorsFromCover: 0 } },
  knockoutBlow: { cost: 2, requiresTag: "attack.melee", attack: { onHit: knockOut } },
  wrest: {
    cost: 2,
    requiresTag: "reaction.block",
    defense: {
      testsOnMiss: ({ id }, { strength = 0 }) => [requiredTest(`wrest-${id}`, id, WREST_TEST, strength)],
      afterTests({ id, name }, { weapon = null }, results) {
        const wrest = results.get(`wrest-${id}`);
        if (wrest?.boxes !== 0) return [];
        const key = wrest.hits > wrest.value.total ? "SR6.Consequence.weaponTaken" : "SR6.Consequence.weaponDropped";
        return [{ ...setItemValue(wrest.id, weapon, "equipped", false), label: phrase(key, { name }) }];
      },
    },
  },
  anticipation: { cost: 4, requiresTag: "attack.multipleRanged", attack: { splitPoolTimes: 2 } },
  disarm: {
    cost: 5,
    requiresTag: "attack.aimed",
    attack: {
      harmless: true,
      hitNote: "SR6.Note.disarmed",
      onHit: ({ id, wielded = null }) => [setItemValue(`disarm-${id}`, wielded, "equipped", false)],
    },
  },
  vitals: { cost: 5, requiresTag: "attack.aimed", attack: { calledShot: { damage: 0 }, damage: 3 } },
});
