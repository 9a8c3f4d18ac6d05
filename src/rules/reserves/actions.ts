// What can be done with reserves and Essence away from any attempt.

import * as v from "valibot";
import { TABLE, type Action, type Circumstances, type Kind, type Participant, type Plan } from "../actions/action";
import type { Options } from "../actions/options";
import { partyIn } from "../actions/table-actions";
import { counting, type Consequence } from "../changes/consequence";
import type { Character } from "../character/character";
import { ACTIVE, NATURES, NOTHING } from "../character/nature";
import { DOMAINS, PROTECTING, RESERVE_OF, reserveLabel, RESERVES, type Reserve } from "../character/reserves";
import { skillLabel } from "../character/skills";
import { levelOf } from "../character/statuses";
import { ending, imposing } from "../combat/victim";
import { phrase, Refusal, Text } from "../core/text";
import { addUp, isOneOf } from "../util/lists";
import { afterPaying, obstaclesToEssence, obstaclesToSacrifice } from "./spending";

type Someone = Participant & { character: Character };

const RECHARGES_FROM = 5;

function withCharacter(one: Participant): Someone {
  const { character } = one;
  if (!character) throw new Refusal(phrase("SR6.Invalid.actor"));
  return { ...one, character };
}

function moving(one: Participant, reserve: Reserve, amount: number): Consequence[] {
  return counting(`${one.id}-${reserve}`, one, `reserves-${reserve}`, amount, reserveLabel(reserve));
}

/** The points that a reserve could take back. What is set aside from it is still its own. */
function roomIn({ reserves, protection }: Character, reserve: Reserve): number {
  const aside = addUp(DOMAINS.map((domain) => (RESERVE_OF[PROTECTING[domain]] === reserve ? protection[domain] : 0)));
  return Math.max(0, reserves[reserve].max - reserves[reserve].value - aside);
}

function protecting(one: Participant, domain: (typeof DOMAINS)[number], amount: number): Consequence[] {
  return counting(
    `${one.id}-protection-${domain}`,
    one,
    `protection-${domain}`,
    amount,
    phrase(`SR6.Domain.${domain}`),
  );
}

/** Essence that is spent for a time comes back with any recharge. */
function regaining(one: Someone, note: Text): Consequence[] {
  return counting(`${one.id}-essence`, one, "essenceSpent", -one.character.essenceSpent, note);
}

/** Every reserve is full again, with nothing set aside. */
function refilling(one: Someone): Consequence[] {
  const { reserves, protection } = one.character;
  return [
    ...RESERVES.flatMap((id) => moving(one, id, reserves[id].max - reserves[id].value)),
    ...DOMAINS.flatMap((domain) => protecting(one, domain, -protection[domain])),
  ];
}

function slowly(people: Someone[]): Plan {
  const note = phrase("SR6.Recharge.slow");
  const costs = people.flatMap((one) => [
    ...refilling(one),
    ...counting(`${one.id}-stress`, one, "stress", -one.character.stress, note),
    ...regaining(one, note),
  ]);
  return { kind: "plain", costs };
}

const Recharging = v.array(
  v.object({
    id: v.string(),
    uuid: v.nullable(v.string()),
    name: Text,
    reserve: v.picklist(RESERVES),
    dice: v.number(),
    room: v.number(),
  }),
);

/** Only a reserve that is short is rolled for. */
function quickly(people: Someone[], { way }: Options): Plan {
  const facts: v.InferOutput<typeof Recharging> = people.flatMap(({ id, uuid, name, character }) =>
    RESERVES.filter((reserve) => reserve === (way || reserve) && roomIn(character, reserve) > 0).map((reserve) => ({
      id,
      uuid,
      name,
      reserve,
      dice: 2 * character.reserves[reserve].max,
      room: roomIn(character, reserve),
    })),
  );
  const costs = people.flatMap((one) => regaining(one, phrase("SR6.Recharge.quick")));
  if (facts.length + costs.length === 0) throw new Refusal(phrase("SR6.Limit.full"));
  return { kind: "recharge", facts, costs, draws: addUp(facts.map(({ dice }) => dice)) };
}

function rolled(
  facts: unknown,
  drawn: readonly number[] = [],
): (v.InferOutput<typeof Recharging>[number] & { faces: number[] })[] {
  const left = [...drawn];
  return (v.is(Recharging, facts) ? facts : []).map((one) => ({ ...one, faces: left.splice(0, one.dice) }));
}

export const recharge: Kind = {
  consequences: ({ facts, drawn }) =>
    rolled(facts, drawn).flatMap(({ id, reserve, room, faces, ...one }) => {
      const points = Math.min(room, faces.filter((face) => face >= RECHARGES_FROM).length);
      return counting(`${id}-${reserve}`, one, `reserves-${reserve}`, points, reserveLabel(reserve));
    }),
  notes: ({ facts, drawn }) =>
    rolled(facts, drawn).map(({ name, reserve, faces }) =>
      phrase("SR6.Recharge.rolled", { name, reserve: reserveLabel(reserve), faces: faces.join(" ") }),
    ),
};

const RESERVE_CHOICES = RESERVES.map((value) => ({ value, label: reserveLabel(value) }));

const OWN = { group: "reserves", by: ACTIVE, to: NOTHING, test: null, terms: [], whileHelpless: true };

/** The points of a sealed bid are as good as spent. */
function afterBids({ actor, sealedCosts }: Circumstances): Someone {
  const one = withCharacter(actor);
  return { ...one, character: afterPaying(one.character, sealedCosts?.() ?? []) };
}

function forOne(
  id: string,
  label: Text,
  plan: (one: Someone, options: Options) => Plan,
  more: Partial<Action> = {},
): Action {
  return {
    ...OWN,
    id: `reserves.${id}`,
    label,
    plan: ({ actor, options }) => plan(withCharacter(actor), options),
    ...more,
  };
}

function forTable(
  id: string,
  label: Text,
  plan: (people: Someone[], options: Options) => Plan,
  more: Partial<Action> = {},
): Action {
  return {
    id: `table.${id}`,
    label,
    group: TABLE,
    by: NATURES,
    to: NATURES,
    test: null,
    terms: [],
    plan: (circumstances) => plan(partyIn(circumstances).map(withCharacter), circumstances.options),
    ...more,
  };
}

const QUICK: Partial<Action> = {
  terms: ["way"],
  choices: { way: [{ value: "", label: phrase("SR6.Recharge.every") }, ...RESERVE_CHOICES] },
};

const setAside: Action = {
  ...OWN,
  id: "reserves.protect",
  label: phrase("SR6.Reserves.protect"),
  terms: ["way", "points"],
  choices: { way: DOMAINS.map((value) => ({ value, label: phrase(`SR6.Domain.${value}`) })) },
  usual: { points: 1 },
  /** `points` is how many are to stand aside in all, so fewer than now gives some back. */
  plan(circumstances) {
    const {
      phase,
      options: { way, points = 0 },
    } = circumstances;
    const one = afterBids(circumstances);
    const { name, character } = one;
    const domain = isOneOf(DOMAINS, way) ? way : "combat";
    const skill = PROTECTING[domain];
    const reserve = RESERVE_OF[skill];
    const more = Math.max(0, points) - character.protection[domain];
    const [held, most] = [character.reserves[reserve].value, character.skills[skill].value];
    if (more === 0) throw new Refusal(phrase("SR6.Limit.unchanged", { points: Math.max(0, points) }));
    return {
      kind: "plain",
      costs: [...moving(one, reserve, -more), ...protecting(one, domain, more)],
      refusals: [
        ...(phase === "legwork" && more > 0 ? [phrase("SR6.Limit.protectInLegwork")] : []),
        ...(more > 0 && points > most
          ? [phrase("SR6.Limit.protection", { name, most, skill: skillLabel(skill) })]
          : []),
        ...(more > held ? [phrase("SR6.Limit.empty", { name, held, reserve: reserveLabel(reserve) })] : []),
      ],
    };
  },
};

function refillOne(one: Someone, { way }: Options): Plan {
  const reserve = isOneOf(RESERVES, way) ? way : "physical";
  const room = roomIn(one.character, reserve);
  if (room === 0) throw new Refusal(phrase("SR6.Limit.full"));
  return {
    kind: "plain",
    costs: [...moving(one, reserve, room), ...counting("essence", one, "essenceSpent", 1, reserveLabel(reserve))],
    refusals: obstaclesToEssence(one.name, one.character, 1),
  };
}

function stayUp(one: Someone): Plan {
  if (levelOf(one.character, "stayingUp") > 0) throw new Refusal(phrase("SR6.Limit.upAlready", { name: one.name }));
  return {
    kind: "plain",
    costs: [
      ...counting("sacrifice", one, "essenceLoss", 1, phrase("SR6.Status.stayingUp")),
      imposing("up", one, { status: "stayingUp" }),
    ],
    refusals: obstaclesToSacrifice(one.name, one.character),
  };
}

function endScene(people: Someone[]): Plan {
  const up = people.filter(({ character }) => levelOf(character, "stayingUp") > 0);
  return { kind: "plain", costs: up.map((one) => ending(one.id, one, "stayingUp")) };
}

export const RESERVES_ACTIONS = [
  setAside,
  forOne("refill", phrase("SR6.Reserves.refill"), refillOne, { terms: ["way"], choices: { way: RESERVE_CHOICES } }),
  forOne("stayUp", phrase("SR6.Reserves.stayUp"), stayUp, { warning: phrase("SR6.Reserves.sacrificeWarning") }),
  forOne("quickRecharge", phrase("SR6.Recharge.quick"), (one, options) => quickly([one], options), QUICK),
  forOne("slowRecharge", phrase("SR6.Recharge.slow"), (one) => slowly([one])),
  forTable("quickRecharge", phrase("SR6.Recharge.quick"), quickly, QUICK),
  forTable("slowRecharge", phrase("SR6.Recharge.slow"), slowly),
  forTable("actionPhase", phrase("SR6.Phase.begins"), (people) => ({
    kind: "plain",
    costs: people.flatMap((one) => [...refilling(one), ...regaining(one, phrase("SR6.Phase.begins"))]),
  })),
  forTable("startEvening", phrase("SR6.Table.startEvening"), slowly),
  forTable("endScene", phrase("SR6.Table.endScene"), endScene),
];
