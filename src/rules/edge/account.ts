import { spendActions } from "../actions/action-economy";
import { changeCount, type Change, type Consequence } from "../changes/consequence";
import { sum, totalOf, type Part } from "../core/breakdown";
import { itemStateModifier } from "../core/modifiers";
import { confidential, phrase, veiled, type Text } from "../core/text";
import type { EdgeAward } from "../dice/steps";
import type { ParticipantRef } from "../exchange/declaration";
import type { EditableNumber } from "../exchange/report";
import type { ExchangeContext } from "../exchange/ruleset";
import { boostCost, type Boost } from "./boosts";
import { burnEdge, edgeChange, edgeGain, edgeOwnerOf, edgeQuotaOf } from "./points";

/** Something that happened to Edge in an exchange. */
export type EdgeEvent =
  /** Edge awarded before a roll. A lead roll begins a test, with its own comparison of ratings and its own limit on gains. */
  | { type: "awards"; roll: string; lead: boolean; awards: EdgeAward[] }
  | { type: "boost"; roll?: string; party: string; boost: Boost; times: number; discount?: number; to?: ParticipantRef }
  | { type: "burn"; party: string };

/** The lead that one rating needs over the other to give Edge. */
const RATING_LEAD = 4;

/** The Attack Rating and Defense Rating for each target that has them. */
export function attackAndDefenseRatings(stage: ExchangeContext): { attack: EditableNumber; defense: EditableNumber }[] {
  const { actor, targets } = stage.declaration;
  return targets.flatMap(({ id, name, ratings }) => {
    if (!ratings) return [];
    const figure = (kind: "attack" | "defense", party: string): EditableNumber =>
      stage.figure(`${kind}Rating.${id}`, phrase(`SR6.Figure.${kind}Rating`, { name }), party, ratings[kind]);
    return [{ attack: figure("attack", actor.id), defense: figure("defense", id) }];
  });
}

/** Edge from comparing ratings. The attacker must lead the best Defense Rating; each target is compared on its own. */
function ratingAwards(stage: ExchangeContext): EdgeAward[] {
  const ratingsOf = new Map(stage.declaration.targets.map(({ id, ratings }) => [id, ratings]));
  const told = ({ party, total }: EditableNumber): Text | number =>
    confidential(stage.party(party) ?? { uuid: null }, total);
  const pairs = attackAndDefenseRatings(stage).map(({ attack, defense }) => ({
    attacker: attack.party,
    party: defense.party,
    lead: attack.total - defense.total,
    label: phrase("SR6.Part.ratings", { attack: told(attack), defense: told(defense) }),
  }));
  const [closest] = pairs.filter(({ party }) => !ratingsOf.get(party)?.unseen).sort((a, b) => a.lead - b.lead);
  const attacking = closest && closest.lead >= RATING_LEAD ? [{ party: closest.attacker, label: closest.label }] : [];
  const defending = pairs.filter(({ lead, party }) => lead <= -RATING_LEAD && !ratingsOf.get(party)?.scoped);
  return [...attacking, ...defending].map(({ party, label }) => ({ party, label, amount: 1 }));
}

/** If the GM does not end the scene, an encounter is over after this long. */
const ENCOUNTER_SECONDS = 3600;

function useEncounterEdge(key: string, party: ParticipantRef, label: Text, source: string): Consequence {
  const cause = typeof label === "string" ? veiled(party, label) : undefined;
  const modifiers = [itemStateModifier("used", source)];
  const change: Change = { type: "status", status: "edgeUsed", cause, modifiers, seconds: ENCOUNTER_SECONDS };
  return { key, uuid: party.uuid, change };
}

/** Tracks the Edge that each participant has gained and spent in an exchange, within the limits. */
export class EdgeAccount {
  readonly consequences: Consequence[] = [];
  readonly figures: EditableNumber[] = [];
  /** Notes on Edge gained for one roll only. That Edge changes no stored pool, so it is not a consequence. */
  readonly notes: Text[] = [];
  readonly #awarded = new Map<string, Part[]>();
  /** By actor UUID: `#net` is the change to their Edge pool so far, and `#gained` is what they have gained on this test. */
  readonly #net = new Map<string | null, number>();
  readonly #gained = new Map<string | null, number>();
  /** By roll id: Edge points that only that roll can use. */
  readonly #fleeting = new Map<string | undefined, number>();

  constructor(
    private readonly stage: ExchangeContext,
    events: readonly EdgeEvent[],
  ) {
    for (const [index, event] of events.entries()) this.#enter(`edge-${index}`, event);
    if (!events.some((event) => event.type === "awards" && event.lead)) return;
    const { actor, targets } = stage.declaration;
    for (const party of [actor, ...targets])
      if (party.uuid && (party.id === actor.id || this.#awarded.has(party.id) || "opposition" in party))
        this.#show(party);
  }

  net(party: ParticipantRef): number {
    return this.#net.get(edgeOwnerOf(party)) ?? 0;
  }

  gained(party: ParticipantRef): number {
    return this.#gained.get(edgeOwnerOf(party)) ?? 0;
  }

  fleeting(roll: string | undefined): number {
    return this.#fleeting.get(roll) ?? 0;
  }

  #enter(key: string, event: EdgeEvent): void {
    if (event.type === "awards") {
      if (event.lead && !this.stage.declaration.round) this.#gained.clear();
      for (const award of event.lead ? ratingAwards(this.stage) : [])
        this.#earmark(key, award.party, this.#award(key, event.roll, award));
      for (const award of event.awards) this.#award(key, event.roll, award);
      return;
    }
    const party = this.stage.party(event.party);
    if (!party) return;
    if (event.type === "burn") {
      this.consequences.push(burnEdge(key, party));
      return;
    }
    const { roll, boost, times, discount, to } = event;
    const cost = boostCost(boost, times, discount);
    const covered = Math.min(cost, this.fleeting(roll));
    const paid = cost - covered;
    this.#fleeting.set(roll, this.fleeting(roll) - covered);
    this.#net.set(edgeOwnerOf(party), this.net(party) - paid);
    if (paid > 0) this.consequences.push(edgeChange(key, party, -paid, boost.label));
    this.#earmark(key, party.id, -paid);
    if (boost.id === "giveEdge" && to) this.#gained.set(edgeOwnerOf(to), this.gained(to) + times);
    const purchase = { key: `${key}-effect`, spender: party, times, to, round: this.stage.declaration.round };
    this.consequences.push(...(boost.consequences?.(purchase) ?? []));
  }

  #earmark(key: string, id: string, amount: number): void {
    const { earmark } = this.stage.declaration;
    const party = this.stage.party(id);
    const counted = earmark && party ? changeCount(`${key}-${id}-earmark`, party, earmark, amount, "") : [];
    this.consequences.push(...counted.map((consequence) => ({ ...consequence, label: undefined })));
  }

  /** Awards Edge, and returns how many points the limits allowed. */
  #award(key: string, event: string, award: EdgeAward): number {
    const { party: id, label, amount } = award;
    const party = this.stage.party(id);
    if (!party?.uuid) return 0;
    const fleeting = award.fleeting ?? party.fleeting;
    // Edge that a target gains from the lead roll belongs to the target's own opposing roll.
    const roll = event.startsWith("lead") && id !== this.stage.declaration.actor.id ? `oppose-${id}` : event;
    const room = party.edgeRoom - this.net(party) - (fleeting ? this.fleeting(roll) : 0);
    const granted = Math.max(0, Math.min(amount, room, edgeQuotaOf(party) - this.gained(party)));
    const parts = this.#awarded.get(id) ?? [];
    const ignored = phrase(room < 1 ? "SR6.Part.edgeFull" : "SR6.Part.edgeLimit");
    this.#awarded.set(id, [...parts, granted > 0 ? { label, value: granted } : { label, value: amount, ignored }]);
    this.#gained.set(edgeOwnerOf(party), this.gained(party) + granted);
    const { round } = this.stage.declaration;
    const own = `${key}-${id}-${parts.length}`;
    if (award.once && granted > 0) this.consequences.push(useEncounterEdge(`${own}-once`, party, label, award.once));
    if (fleeting) {
      const note = phrase("SR6.Note.gainsFleeting", { name: party.name, count: granted, cause: label });
      if (granted > 0) this.notes.push(confidential(party, note));
      this.#fleeting.set(roll, this.fleeting(roll) + granted);
      this.consequences.push(...spendActions(own, edgeOwnerOf(party), round, { edge: granted }));
    } else if (granted > 0) {
      this.#net.set(edgeOwnerOf(party), this.net(party) + granted);
      this.consequences.push(...edgeGain(own, party, granted, label, round));
    }
    return granted;
  }

  #show(party: ParticipantRef): void {
    const parts = this.#awarded.get(party.id) ?? [];
    const label = phrase("SR6.Figure.edge", { name: party.name });
    const figure = this.stage.figure(`edge.${party.id}`, label, party.id, sum(parts));
    const edit = figure.total - totalOf(parts);
    this.figures.push(figure);
    if (edit) this.consequences.push(edgeChange(`edge-edit-${party.id}`, party, edit, phrase("SR6.Part.edit")));
  }
}
