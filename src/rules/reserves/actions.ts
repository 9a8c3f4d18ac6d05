// The actions with reserves and Essence that need no attempt.

import { compact } from "es-toolkit";
import * as v from "valibot";
import { defineAction, type Action, type Participant, type Plan } from "../actions/action";
import { labelledChoices, numberOption, selectOption, type Option } from "../actions/options";
import { requireTargets, tableActionNamed } from "../actions/table-actions";
import { addStatus, changeCount, removeStatus, type Consequence } from "../changes/consequence";
import type { Character } from "../character/character";
import { ABLE_TO_ACT, NO_NATURES } from "../character/nature";
import { DOMAINS, PROTECTION_SKILLS, RESERVE_OF, reserveLabel, RESERVES, type Reserve } from "../character/reserves";
import { skillLabel } from "../character/skills";
import { statusLevel } from "../character/statuses";
import { phrase, refusal, type Text } from "../core/text";
import { ParticipantRef } from "../exchange/declaration";
import { registerResolver } from "../registry";
import { addUp, isOneOf } from "../util/lists";
import { afterSealedBids, refusalsForEssence, refusalsForSacrifice } from "./spending";

type CharacterParticipant = Participant & { character: Character };

const RECHARGES_FROM = 5;

function withCharacter(one: Participant): CharacterParticipant {
  const { character } = one;
  if (!character) throw refusal("SR6.Invalid.actor");
  return { ...one, character };
}

function changeReserve(one: Participant | Recharge, reserve: Reserve, amount: number): Consequence[] {
  return changeCount(`${one.id}-${reserve}`, one, `reserves-${reserve}`, amount, reserveLabel(reserve));
}

/** How many points a reserve can regain. Points set aside for protection still count toward its maximum. */
function roomIn({ reserves, protection }: Character, reserve: Reserve): number {
  const domains = DOMAINS.filter((domain) => RESERVE_OF[PROTECTION_SKILLS[domain]] === reserve);
  const aside = addUp(domains.map((domain) => protection[domain]));
  return Math.max(0, reserves[reserve].max - reserves[reserve].value - aside);
}

function changeProtection(one: Participant, domain: (typeof DOMAINS)[number], amount: number): Consequence[] {
  const count = `protection-${domain}` as const;
  return changeCount(`${one.id}-${count}`, one, count, amount, phrase(`SR6.Domain.${domain}`));
}

/** Returns temporarily spent Essence, as any recharge does. */
function regainEssence(one: CharacterParticipant, note: Text): Consequence[] {
  return changeCount(`${one.id}-essence`, one, "essenceSpent", -one.character.essenceSpent, note);
}

/** Refills every reserve, and clears the points set aside for protection. */
function refillReserves(one: CharacterParticipant): Consequence[] {
  const { reserves, protection } = one.character;
  const refills = RESERVES.flatMap((id) => changeReserve(one, id, reserves[id].max - reserves[id].value));
  return [...refills, ...DOMAINS.flatMap((domain) => changeProtection(one, domain, -protection[domain]))];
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

const Recharge = v.object({
  ...v.pick(ParticipantRef, ["id", "uuid", "name"]).entries,
  reserve: v.picklist(RESERVES),
  dice: v.number(),
  room: v.number(),
});
type Recharge = v.InferOutput<typeof Recharge>;

/** Plans a quick recharge. Dice are rolled only for reserves that are not full. */
function planQuickRecharge(people: CharacterParticipant[], way?: string): Plan {
  const facts = people.flatMap(({ id, uuid, name, character }) =>
    RESERVES.flatMap((reserve) => {
      const room = reserve === (way || reserve) ? roomIn(character, reserve) : 0;
      return room > 0 ? [{ id, uuid, name, reserve, dice: 2 * character.reserves[reserve].max, room }] : [];
    }),
  );
  const costs = people.flatMap((one) => regainEssence(one, phrase("SR6.Recharge.quick")));
  if (facts.length + costs.length === 0) throw refusal("SR6.Limit.full");
  return { resolver: rechargeResolver(facts), costs, draws: addUp(facts.map(({ dice }) => dice)) };
}

function rolled(facts: Recharge[], drawn: readonly number[] = []): (Recharge & { faces: number[] })[] {
  const left = [...drawn];
  return facts.map((one) => ({ ...one, faces: left.splice(0, one.dice) }));
}

const rechargeResolver = registerResolver("recharge", v.array(Recharge), {
  consequences: ({ facts, drawn }) =>
    rolled(facts, drawn).flatMap((one) => {
      const points = one.faces.filter((face) => face >= RECHARGES_FROM).length;
      return changeReserve(one, one.reserve, Math.min(one.room, points));
    }),
  notes: ({ facts, drawn }) =>
    rolled(facts, drawn).map(({ name, reserve, faces }) =>
      phrase("SR6.Recharge.rolled", { name, reserve: reserveLabel(reserve), faces: faces.join(" ") }),
    ),
});

const DOMAIN_CHOICES = labelledChoices(DOMAINS, "SR6.Domain");
const RESERVE_CHOICES = RESERVES.map((value) => ({ value, label: reserveLabel(value) }));

const OWN = { group: "reserves", by: ABLE_TO_ACT, to: NO_NATURES, test: null, whileHelpless: true };

/** Plans an action for the actor alone, or for everyone that the GM has chosen. `way` is the chosen reserve. */
type Planner<Who> = (who: Who, way?: string) => Plan;

function forOne(id: string, label: Text, plan: Planner<CharacterParticipant>, way?: Option<string>): Action {
  return defineAction({
    ...OWN,
    id: `reserves.${id}`,
    label,
    options: { way },
    plan: ({ actor, options }) => plan(withCharacter(actor), options.way),
  });
}

function forTable(id: string, label: Text, plan: Planner<CharacterParticipant[]>, way?: Option<string>): Action {
  return defineAction({
    ...tableActionNamed(id, label),
    options: { way },
    plan: (context) => plan(requireTargets(context).map(withCharacter), context.options.way),
  });
}

const ONE_RESERVE = selectOption("SR6.Option.reserve", { choices: RESERVE_CHOICES });
const EVERY_RESERVE = { value: "", label: phrase("SR6.Recharge.every") };
const ANY_RESERVE = { ...ONE_RESERVE, choices: [EVERY_RESERVE, ...RESERVE_CHOICES] };

const setAside = defineAction({
  ...OWN,
  id: "reserves.protect",
  label: phrase("SR6.Reserves.protect"),
  options: {
    way: selectOption("SR6.Option.protectedDomain", { choices: DOMAIN_CHOICES }),
    points: numberOption("SR6.Option.protectionPoints", "modifier"),
  },
  usual: { points: 1 },
  /** `points` is the new total to set aside, so a number below the current one returns points to the reserve. */
  plan({ actor, phase, sealedCosts, options: { way, points = 0 } }) {
    const one = withCharacter(actor);
    const { name } = one;
    const character = afterSealedBids(one.character, sealedCosts?.() ?? []);
    const domain = isOneOf(DOMAINS, way) ? way : "combat";
    const skill = PROTECTION_SKILLS[domain];
    const reserve = RESERVE_OF[skill];
    const more = Math.max(0, points) - character.protection[domain];
    const [held, most] = [character.reserves[reserve].value, character.skills[skill].value];
    if (more === 0) throw refusal("SR6.Limit.unchanged", { points: Math.max(0, points) });
    return {
      costs: [...changeReserve(one, reserve, -more), ...changeProtection(one, domain, more)],
      refusals: compact([
        phase === "legwork" && more > 0 && phrase("SR6.Limit.protectInLegwork"),
        more > 0 && points > most && phrase("SR6.Limit.protection", { name, most, skill: skillLabel(skill) }),
        more > held && phrase("SR6.Limit.empty", { name, held, reserve: reserveLabel(reserve) }),
      ]),
    };
  },
});

function refillOne(one: CharacterParticipant, way?: string): Plan {
  const reserve = isOneOf(RESERVES, way) ? way : "physical";
  const room = roomIn(one.character, reserve);
  if (room === 0) throw refusal("SR6.Limit.full");
  const essence = changeCount("essence", one, "essenceSpent", 1, reserveLabel(reserve));
  const refusals = refusalsForEssence(one.name, one.character, 1);
  return { costs: [...changeReserve(one, reserve, room), ...essence], refusals };
}

function stayUp(one: CharacterParticipant): Plan {
  if (statusLevel(one.character, "stayingUp") > 0) throw refusal("SR6.Limit.upAlready", { name: one.name });
  const sacrifice = changeCount("sacrifice", one, "essenceLoss", 1, phrase("SR6.Status.stayingUp"));
  const refusals = refusalsForSacrifice(one.name, one.character);
  return { costs: [...sacrifice, addStatus("up", one, { status: "stayingUp" })], refusals };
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
