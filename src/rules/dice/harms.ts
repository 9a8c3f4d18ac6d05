import type { Figure, Harm, Injury, Outcome } from "../exchange/report";
import { reactionLabel } from "../character/test";
import { partIf, sum } from "../parts";
import { phrase } from "../text";
import type { Call, Rolls } from "./rolls";

interface Known {
  outcome: Outcome;
  /** By party, then by the id of the call to resist each. */
  byParty: Map<string, Map<string, Harm>>;
}

function callId({ id }: Pick<Harm, "id">): string {
  return `resist-${id}`;
}

/** What the outcome threatens people with, and what is left of each threat once it is resisted. */
export class Harms {
  /** It is worked out when needed, and kept until the outcome changes. */
  #known: Known | null = null;

  constructor(private readonly rolls: Rolls) {}

  get all(): Harm[] {
    return [...this.#current().byParty.values()].flatMap((own) => [...own.values()]);
  }

  reconsider(): void {
    this.#known = null;
  }

  /** One resistance changes nobody else's, so a hundred targets need not be worked out a hundred times. */
  noteResisted(id: string, party: string): void {
    const known = this.#known;
    const own = known?.byParty.get(party);
    const harm = own?.get(id);
    if (!known || !harm) return;
    if (harm.optional) {
      own?.clear();
      this.#workOut(known, party);
    } else this.#addAftermath(known, harm);
  }

  call(id: string, party: string): Call | undefined {
    const harm = this.#current().byParty.get(party)?.get(id);
    if (!harm?.resistance || this.rolls.get(id)) return undefined;
    const { resistance: test, optional } = harm;
    return optional && this.rolls.hasResisted(party) ? undefined : { id, party, role: "resist", test, optional };
  }

  calls(): Call[] {
    return this.all.flatMap((harm) => this.call(callId(harm), harm.party) ?? []);
  }

  left(harm: Harm): Figure | undefined {
    const { stage } = this.rolls;
    const roll = this.rolls.get(callId(harm));
    if (harm.resistance && !roll) return undefined;
    const reaction = harm.resistance?.reactions?.find(({ id }) => id === roll?.reaction);
    const absorbed = Math.min(harm.value.total, reaction?.absorbs ?? 0);
    const parts = [
      { label: phrase("SR6.Target.damage"), value: harm.value.total },
      ...partIf(reactionLabel(reaction?.id ?? ""), -absorbed),
      {
        label: phrase("SR6.Part.resisted"),
        value: -Math.min(harm.value.total - absorbed, roll ? this.rolls.hits([roll]) : 0),
      },
    ];
    const label = phrase("SR6.Figure.boxes", { name: stage.party(harm.party)?.name ?? "" });
    return stage.figure(`damage.${harm.id}`, label, harm.party, sum(parts));
  }

  injuries(): Injury[] {
    return this.all.flatMap((harm) => this.#injury(harm) ?? []);
  }

  #injury(harm: Harm): Injury | undefined {
    const left = this.left(harm);
    const roll = this.rolls.get(callId(harm));
    return (
      left && {
        ...harm,
        boxes: left.total,
        hits: roll ? this.rolls.hits([roll]) : 0,
        reaction: roll?.reaction,
        boost: roll?.boost,
      }
    );
  }

  #add(known: Known, harms: Harm[]): void {
    const fresh = harms.filter((harm) => !known.byParty.get(harm.party)?.has(callId(harm)));
    for (const harm of fresh) {
      const own = known.byParty.get(harm.party) ?? new Map<string, Harm>();
      known.byParty.set(harm.party, own.set(callId(harm), harm));
    }
    for (const harm of fresh) this.#addAftermath(known, harm);
  }

  #addAftermath(known: Known, harm: Harm): void {
    const injury = this.#injury(harm);
    if (injury) this.#add(known, this.rolls.stage.aftermath(injury));
  }

  #workOut(known: Known, only?: string): void {
    const { rolls } = this;
    const hitsAgainst = (id: string): number | undefined => {
      const roll = rolls.get(callId({ id }));
      return roll && rolls.hits([roll]);
    };
    if (known.outcome.attempts > 0) this.#add(known, rolls.stage.harms(known.outcome, hitsAgainst, only));
  }

  #current(): Known {
    if (this.#known) return this.#known;
    const known: Known = { outcome: this.rolls.outcome(), byParty: new Map() };
    this.#workOut(known);
    return (this.#known = known);
  }
}
