import { reactionLabel } from "../character/test";
import { partIf, sum } from "../core/breakdown";
import { phrase } from "../core/text";
import type { Target } from "./declaration";
import type { Figure, Harm, Injury, Outcome, Threat } from "./report";
import type { Prompt, Stage } from "./ruleset";

/** What a ruleset tells of the answers so far. */
export interface Answers {
  stage: Stage;
  outcome(): Outcome;
  /** How the prompt with this id was answered. `harm` is what it was for, where that is known. */
  resisted(id: string, harm?: Harm): Pick<Injury, "hits" | "reaction" | "boost"> | undefined;
  hasResisted(party: string): boolean;
}

interface Known {
  outcome: Outcome;
  /** By party, then by the id of the call to resist each. */
  byParty: Map<string, Map<string, Harm>>;
}

function callId({ id }: Pick<Harm, "id">): string {
  return `resist-${id}`;
}

/** What stands between a target and a threat before any roll. */
export function hardenedAgainst(
  { hardened = [], machine }: Partial<Target>,
  { blow, resistance, track, value }: Threat,
  magical = false,
): Harm["hardened"] {
  const tags = [...(resistance?.tags ?? []), ...(blow ? ["blow", magical ? "" : "normal"] : [])];
  const isLight = track === "stun" && !tags.includes("element.electricity") && value.total <= (machine ?? 0);
  if (machine !== undefined && (isLight || tags.includes("test.toxinResistance")))
    return { label: phrase("SR6.Part.machine"), value: value.total };
  return hardened.filter(({ on }) => tags.includes(on)).sort((a, b) => b.value - a.value)[0];
}

/** What the outcome threatens people with, and what is left of each threat once it is resisted. */
export class Harms {
  /** It is worked out when needed, and kept until the outcome changes. */
  #known: Known | null = null;

  constructor(private readonly answers: Answers) {}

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

  /** The harm that the prompt with this id is for. */
  behind({ id, party }: Pick<Prompt, "id" | "party">): Harm | undefined {
    return this.#current().byParty.get(party)?.get(id);
  }

  prompt(id: string, party: string): Prompt | undefined {
    const harm = this.behind({ id, party });
    if (!harm?.resistance || this.answers.resisted(id)) return undefined;
    const { resistance: test, optional } = harm;
    return optional && this.answers.hasResisted(party) ? undefined : { id, party, test, optional };
  }

  prompts(): Prompt[] {
    return this.all.flatMap((harm) => this.prompt(callId(harm), harm.party) ?? []);
  }

  /** The value of each, and what is left of each that is damage. */
  figures(): Figure[] {
    return this.all.flatMap((harm) =>
      harm.optional ? [] : [harm.value, (harm.track && this.#left(harm)) ?? []].flat(),
    );
  }

  injuries(): Injury[] {
    return this.all.flatMap((harm) => this.#injury(harm) ?? []);
  }

  #left(harm: Harm): Figure | undefined {
    const { stage } = this.answers;
    const answer = this.answers.resisted(callId(harm), harm);
    if (harm.resistance && !answer) return undefined;
    const reaction = harm.resistance?.reactions?.find(({ id }) => id === answer?.reaction);
    const absorbed = Math.min(harm.value.total, reaction?.absorbs ?? 0);
    const stopped = Math.min(harm.value.total - absorbed, harm.hardened?.value ?? 0);
    const parts = [
      { label: phrase("SR6.Target.damage"), value: harm.value.total },
      ...partIf(reactionLabel(reaction?.id ?? ""), -absorbed),
      ...partIf(harm.hardened?.label ?? "", -stopped),
      {
        label: phrase("SR6.Part.resisted"),
        value: -Math.min(harm.value.total - absorbed - stopped, answer?.hits ?? 0),
      },
    ];
    const label = phrase("SR6.Figure.boxes", { name: stage.party(harm.party)?.name ?? "" });
    return stage.figure(`damage.${harm.id}`, label, harm.party, sum(parts));
  }

  #injury(harm: Harm): Injury | undefined {
    const left = this.#left(harm);
    const track = left && harm.drain && left.total > harm.drain.stunUpTo ? "physical" : harm.track;
    return left && { ...harm, track, boxes: left.total, hits: 0, ...this.answers.resisted(callId(harm), harm) };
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
    const injuryFrom = (id: string): Injury | undefined => {
      const other = [...known.byParty.values()].find((own) => own.has(callId({ id })))?.get(callId({ id }));
      return other && this.#injury(other);
    };
    if (injury) this.#add(known, this.answers.stage.aftermath(injury, { outcome: known.outcome, injuryFrom }));
  }

  #workOut(known: Known, only?: string): void {
    const hitsAgainst = (id: string): number | undefined => this.answers.resisted(callId({ id }))?.hits;
    if (known.outcome.attempts > 0) this.#add(known, this.answers.stage.harms(known.outcome, hitsAgainst, only));
  }

  #current(): Known {
    if (this.#known) return this.#known;
    const known: Known = { outcome: this.answers.outcome(), byParty: new Map() };
    this.#workOut(known);
    return (this.#known = known);
  }
}
