// The actions with reserves and Essence that need no attempt.

import * as v from "valibot";
import {
  defineAction,
  TABLE_GROUP,
  type Action,
  type ActionContext,
  type Participant,
  type Plan,
} from "../actions/action";
import { numberOption, selectOption, type Option } from "../actions/options";
import { requireTargets } from "../actions/table-actions";
import { changeCount, type Consequence } from "../changes/consequence";
import { addStatus, removeStatus } from "../changes/status-consequences";
import type { Character } from "../character/character";
import { ABLE_TO_ACT, NATURES, NO_NATURES } from "../character/nature";
import { DOMAINS, PROTECTION_SKILLS, RESERVE_OF, reserveLabel, RESERVES, type Reserve } from "../character/reserves";
import { skillLabel } from "../character/skills";
import { statusLevel } from "../character/statuses";
import { phrase, Refusal, Text } from "../core/text";
import { registerResolver } from "../registry";
import { addUp, isOneOf } from "../util/lists";
import { afterSealedBids, refusalsForEssence, refusalsForSacrifice } from "./spending";

type CharacterParticipant = Participant & { character: Character };

const RECHARGES_FROM = 5;

function withCharacter(one: Participant): CharacterParticipant {
  const { character } = one;
  if (!character) throw new Refusal(phrase("SR6.Invalid.actor"));
  return { ...one, character };
}

function changeReserve(one: Participant, reserve: Reserve, amount: number): Consequence[] {
  return changeCount(`${one.id}-${reserve}`, one, `reserves-${reserve}`, amount, reserveLabel(reserve));
}

/** How many points a reserve can regain. Points set aside for protection still count toward its maximum. */
function roomIn({ reserves, protection }: Character, reserve: Reserve): number {
  const aside = addUp(
    DOMAINS.map((domain) => (RESERVE_OF[PROTECTION_SKILLS[domain]] === reserve ? protection[domain] : 0)),
  );
  return Math.max(0, reserves[reserve].max - reserves[reserve].value - aside);
}

function changeProtection(one: Participant, domain: (typeof DOMAINS)[number], amount: number): Consequence[] {
  return changeCount(
    `${one.id}-protection-${domain}`,
    one,
    `protection-${domain}`,
    amount,
    phrase(`SR6.Domain.${domain}`),
  );
}

/** Returns temporarily spent Essence, as any recharge does. */
function regainEssence(one: CharacterParticipant, note: Text): Consequence[] {
  return changeCount(`${one.id}-essence`, one, "essenceSpent", -one.character.essenceSpent, note);
}

/** Refills every reserve, and clears the points set aside for protection. */
function refillReserves(one: CharacterParticipant): Consequence[] {
  const { reserves, protection } = one.character;
  return [
    ...RESERVES.flatMap((id) => changeReserve(one, id, reserves[id].max - reserves[id].value)),
    ...DOMAINS.flatMap((domain) => changeProtection(one, domain, -protection[domain])),
  ];
}

function planSlowRecharge(people: CharacterParticipant[]): Plan {
  const note = phrase("SR6.Recharge.slow");
  const costs = people.flatMap((one) => [
    ...refillReserves(one),
    ...changeCount(`${one.id}-stress`, one, "stress", -one.character.stress, note),
    ...regainEssence(one, note),
  ]);
  return { costs };
}

const RechargeFacts = v.array(
  v.object({
    id: v.string(),
    uuid: v.nullable(v.string()),
    name: Text,
    reserve: v.picklist(RESERVES),
    dice: v.number(),
    room: v.number(),
  }),
);

/** Plans a quick recharge. Dice are rolled only for reserves that are not full. */
function planQuickRecharge(people: CharacterParticipant[], way?: string): Plan {
  const facts = people.flatMap(({ id, uuid, name, character }) =>
    RESERVES.filter((reserve) => reserve === (way || reserve) && roomIn(character, reserve) > 0).map((reserve) => ({
      id,
      uuid,
      name,
      reserve,
      dice: 2 * character.reserves[reserve].max,
      room: roomIn(character, reserve),
    })),
  );
  const costs = people.flatMap((one) => regainEssence(one, phrase("SR6.Recharge.quick")));
  if (facts.length + costs.length === 0) throw new Refusal(phrase("SR6.Limit.full"));
  return { resolver: rechargeResolver(facts), costs, draws: addUp(facts.map(({ dice }) => dice)) };
}

function rolled<Entry extends { dice: number }>(
  facts: Entry[],
  drawn: readonly number[] = [],
): (Entry & { faces: number[] })[] {
  const left = [...drawn];
  return facts.map((one) => ({ ...one, faces: left.splice(0, one.dice) }));
}

const rechargeResolver = registerResolver("recharge", RechargeFacts, {
  consequences: ({ facts, drawn }) =>
    rolled(facts, drawn).flatMap(({ id, reserve, room, faces, ...one }) => {
      const points = Math.min(room, faces.filter((face) => face >= RECHARGES_FROM).length);
      return changeCount(`${id}-${reserve}`, one, `reserves-${reserve}`, points, reserveLabel(reserve));
    }),
  notes: ({ facts, drawn }) =>
    rolled(facts, drawn).map(({ name, reserve, faces }) =>
      phrase("SR6.Recharge.rolled", { name, reserve: reserveLabel(reserve), faces: faces.join(" ") }),
    ),
});

const RESERVE_CHOICES = RESERVES.map((value) => ({ value, label: reserveLabel(value) }));

const OWN = { group: "reserves", by: ABLE_TO_ACT, to: NO_NATURES, test: null, whileHelpless: true };

/** The actor, with the points of their sealed bids counted as spent. */
function afterBids({ actor, sealedCosts }: ActionContext): CharacterParticipant {
  const one = withCharacter(actor);
  return { ...one, character: afterSealedBids(one.character, sealedCosts?.() ?? []) };
}

function forOne(
  id: string,
  label: Text,
  plan: (one: CharacterParticipant, way?: string) => Plan,
  way?: Option<string>,
): Action {
  return defineAction({
    ...OWN,
    id: `reserves.${id}`,
    label,
    options: { way },
    plan: ({ actor, options }) => plan(withCharacter(actor), options.way),
  });
}

function forTable(
  id: string,
  label: Text,
  plan: (people: CharacterParticipant[], way?: string) => Plan,
  way?: Option<string>,
): Action {
  return defineAction({
    id: `table.${id}`,
    label,
    group: TABLE_GROUP,
    by: NATURES,
    to: NATURES,
    test: null,
    options: { way },
    plan: (context) => plan(requireTargets(context).map(withCharacter), context.options.way),
  });
}

const ONE_RESERVE = selectOption("SR6.Option.reserve", { choices: RESERVE_CHOICES });
const ANY_RESERVE = {
  ...ONE_RESERVE,
  choices: [{ value: "", label: phrase("SR6.Recharge.every") }, ...RESERVE_CHOICES],
};

const setAside = defineAction({
  ...OWN,
  id: "reserves.protect",
  label: phrase("SR6.Reserves.protect"),
  options: {
    way: selectOption("SR6.Option.protectedDomain", {
      choices: DOMAINS.map((value) => ({ value, label: phrase(`SR6.Domain.${value}`) })),
    }),
    points: numberOption("SR6.Option.protectionPoints", "modifier"),
  },
  usual: { points: 1 },
  /** `points` is the new total to set aside, so a number below the current one returns points to the reserve. */
  plan(context) {
    const {
      phase,
      options: { way, points = 0 },
    } = context;
    const one = afterBids(context);
    const { name, character } = one;
    const domain = isOneOf(DOMAINS, way) ? way : "combat";
    const skill = PROTECTION_SKILLS[domain];
    const reserve = RESERVE_OF[skill];
    const more = Math.max(0, points) - character.protection[domain];
    const [held, most] = [character.reserves[reserve].value, character.skills[skill].value];
    if (more === 0) throw new Refusal(phrase("SR6.Limit.unchanged", { points: Math.max(0, points) }));
    return {
      costs: [...changeReserve(one, reserve, -more), ...changeProtection(one, domain, more)],
      refusals: [
        ...(phase === "legwork" && more > 0 ? [phrase("SR6.Limit.protectInLegwork")] : []),
        ...(more > 0 && points > most
          ? [phrase("SR6.Limit.protection", { name, most, skill: skillLabel(skill) })]
          : []),
        ...(more > held ? [phrase("SR6.Limit.empty", { name, held, reserve: reserveLabel(reserve) })] : []),
      ],
    };
  },
});

function refillOne(one: CharacterParticipant, way?: string): Plan {
  const reserve = isOneOf(RESERVES, way) ? way : "physical";
  const room = roomIn(one.character, reserve);
  if (room === 0) throw new Refusal(phrase("SR6.Limit.full"));
  return {
    costs: [
      ...changeReserve(one, reserve, room),
      ...changeCount("essence", one, "essenceSpent", 1, reserveLabel(reserve)),
    ],
    refusals: refusalsForEssence(one.name, one.character, 1),
  };
}

function stayUp(one: CharacterParticipant): Plan {
  if (statusLevel(one.character, "stayingUp") > 0) throw new Refusal(phrase("SR6.Limit.upAlready", { name: one.name }));
  return {
    costs: [
      ...changeCount("sacrifice", one, "essenceLoss", 1, phrase("SR6.Status.stayingUp")),
      addStatus("up", one, { status: "stayingUp" }),
    ],
    refusals: refusalsForSacrifice(one.name, one.character),
  };
}

function endScene(people: CharacterParticipant[]): Plan {
  const up = people.filter(({ character }) => statusLevel(character, "stayingUp") > 0);
  return { costs: up.map((one) => removeStatus(one.id, one, "stayingUp")) };
}

export const RESERVES_ACTIONS = [
  setAside,
  forOne("refill", phrase("SR6.Reserves.refill"), refillOne, ONE_RESERVE),
  { ...forOne("stayUp", phrase("SR6.Reserves.stayUp"), stayUp), warning: phrase("SR6.Reserves.sacrificeWarning") },
  forOne("quickRecharge", phrase("SR6.Recharge.quick"), (one, way) => planQuickRecharge([one], way), ANY_RESERVE),
  forOne("slowRecharge", phrase("SR6.Recharge.slow"), (one) => planSlowRecharge([one])),
  forTable("quickRecharge", phrase("SR6.Recharge.quick"), planQuickRecharge, ANY_RESERVE),
  forTable("slowRecharge", phrase("SR6.Recharge.slow"), planSlowRecharge),
  forTable("actionPhase", phrase("SR6.Phase.begins"), (people) => ({
    costs: people.flatMap((one) => [...refillReserves(one), ...regainEssence(one, phrase("SR6.Phase.begins"))]),
  })),
  forTable("startEvening", phrase("SR6.Table.startEvening"), planSlowRecharge),
  forTable("endScene", phrase("SR6.Table.endScene"), endScene),
];
