import { reactionLabel } from "../character/test";
import { partIf, sum } from "../core/breakdown";
import { phrase } from "../core/text";
import type { Target } from "./declaration";
import type { EditableNumber, IncomingDamage, Outcome, ResistedDamage, ShownDamage } from "./report";
import { withExtra, type ExchangeContext, type Prompt } from "./ruleset";

/** The result of a resistance roll. */
export type Resistance = Pick<ResistedDamage, "hits" | "reaction" | "boost">;

interface DamageCache {
  outcome: Outcome;
  /** By participant id, then by the id of the prompt that resists the damage. */
  byParty: Map<string, Map<string, ShownDamage>>;
}

function resistPromptId({ id }: { id: string }): string {
  return `resist-${id}`;
}

/** The hardened armor or immunity that protects a target from this damage before any roll. */
export function hardenedAgainst(
  { hardened = [], machine }: Partial<Target>,
  { blow, resistance, track, value }: IncomingDamage,
  magical = false,
): ShownDamage["hardened"] {
  const tags = [...(resistance?.tags ?? []), ...(blow ? ["blow", magical ? "" : "normal"] : [])];
  const isLight = track === "stun" && !tags.includes("element.electricity") && value.total <= (machine ?? 0);
  if (machine !== undefined && (isLight || tags.includes("test.toxinResistance")))
    return { label: phrase("SR6.Part.machine"), value: value.total };
  return hardened.filter(({ on }) => tags.includes(on)).sort((a, b) => b.value - a.value)[0];
}

/** Tracks the damage that an outcome causes, and how much of each is left after resistance. */
class DamageTracker {
  /** Cached until the outcome changes. */
  #known: DamageCache | null = null;
  /** The ids of the participants who have made a resistance roll. */
  readonly #resisters = new Set<string>();

  constructor(private readonly answers: Answers<Prompt>) {}

  get all(): ShownDamage[] {
    return [...this.#current().byParty.values()].flatMap((own) => [...own.values()]);
  }

  reconsider(): void {
    this.#known = null;
  }

  /** Updates the cache after a resistance roll, for that participant only, so that a hundred targets stay quick. */
  noteResisted(id: string, party: string): void {
    this.#resisters.add(party);
    const known = this.#known;
    const own = known?.byParty.get(party);
    const harm = own?.get(id);
    if (!known || !harm) return;
    if (harm.optional) {
      own?.clear();
      this.#workOut(known, party);
    } else this.#addAftermath(known, harm);
  }

  /** The damage that this prompt resists. */
  behind({ id, party }: Pick<Prompt, "id" | "party">): ShownDamage | undefined {
    return this.#current().byParty.get(party)?.get(id);
  }

  prompt(id: string, party: string): Prompt | undefined {
    const harm = this.behind({ id, party });
    if (!harm?.resistance || this.answers.resisted(id)) return undefined;
    const { resistance: test, optional } = harm;
    return optional && this.#resisters.has(party) ? undefined : { id, party, test, optional };
  }

  prompts(): Prompt[] {
    return this.all.flatMap((harm) => this.prompt(resistPromptId(harm), harm.party) ?? []);
  }

  /** The editable numbers: each incoming value, and for real damage the boxes left after resistance. */
  figures(): EditableNumber[] {
    const required = this.all.filter(({ optional }) => !optional);
    return required.flatMap((harm) => [harm.value, (harm.track && this.#left(harm)) ?? []].flat());
  }

  injuries(): ResistedDamage[] {
    return this.all.flatMap((harm) => this.#injury(harm) ?? []);
  }

  #left(harm: ShownDamage): EditableNumber | undefined {
    const { stage } = this.answers;
    const answer = this.answers.resisted(resistPromptId(harm), harm);
    if (harm.resistance && !answer) return undefined;
    const reaction = harm.resistance?.reactions?.find(({ id }) => id === answer?.reaction);
    const { total } = harm.value;
    const absorbed = Math.min(total, reaction?.absorbs ?? 0);
    const stopped = Math.min(total - absorbed, harm.hardened?.value ?? 0);
    const parts = [
      { label: phrase("SR6.Target.damage"), value: total },
      ...partIf(reactionLabel(reaction?.id ?? ""), -absorbed),
      ...partIf(harm.hardened?.label ?? "", -stopped),
      { label: phrase("SR6.Part.resisted"), value: -Math.min(total - absorbed - stopped, answer?.hits ?? 0) },
    ];
    const label = phrase("SR6.Figure.boxes", { name: stage.nameOf(harm.party) });
    return stage.figure(`damage.${harm.id}`, label, harm.party, sum(parts));
  }

  #injury(harm: ShownDamage): ResistedDamage | undefined {
    const left = this.#left(harm);
    const track = left && harm.drain && left.total > harm.drain.stunUpTo ? "physical" : harm.track;
    return left && { ...harm, track, boxes: left.total, hits: 0, ...this.answers.resisted(resistPromptId(harm), harm) };
  }

  #add(known: DamageCache, harms: ShownDamage[]): void {
    const fresh = harms.filter((harm) => !known.byParty.get(harm.party)?.has(resistPromptId(harm)));
    for (const harm of fresh) {
      const own = known.byParty.get(harm.party) ?? new Map<string, ShownDamage>();
      known.byParty.set(harm.party, own.set(resistPromptId(harm), harm));
    }
    for (const harm of fresh) this.#addAftermath(known, harm);
  }

  #addAftermath(known: DamageCache, harm: ShownDamage): void {
    const injury = this.#injury(harm);
    const injuryFrom = (id: string): ResistedDamage | undefined => {
      const key = resistPromptId({ id });
      const other = [...known.byParty.values()].find((own) => own.has(key))?.get(key);
      return other && this.#injury(other);
    };
    if (injury) this.#add(known, this.answers.stage.aftermath(injury, { outcome: known.outcome, injuryFrom }));
  }

  #workOut(known: DamageCache, only?: string): void {
    const hitsAgainst = (id: string): number | undefined => this.answers.resisted(resistPromptId({ id }))?.hits;
    if (known.outcome.attempts > 0) this.#add(known, this.answers.stage.harms(known.outcome, hitsAgainst, only));
  }

  #current(): DamageCache {
    if (this.#known) return this.#known;
    const known: DamageCache = { outcome: this.answers.outcome(), byParty: new Map() };
    this.#workOut(known);
    return (this.#known = known);
  }
}

/** The rolls or attempts that have answered an exchange's prompts, and the damage that follows. Each ruleset extends this. */
export abstract class Answers<Made extends Prompt> {
  readonly harms: DamageTracker = new DamageTracker(this);
  protected readonly made = new Map<string, Made>();

  constructor(readonly stage: ExchangeContext) {}

  abstract outcome(): Outcome;
  /** The result of the resistance prompt with this id, if answered. `harm` is the damage that it resisted, where known. */
  abstract resisted(id: string, harm?: ShownDamage): Resistance | undefined;

  get all(): Made[] {
    return [...this.made.values()];
  }

  get(id = ""): Made | undefined {
    return this.made.get(id);
  }

  reconsider(): void {
    this.harms.reconsider();
  }

  injuries(): ResistedDamage[] {
    return this.harms.injuries();
  }

  /** The prompts of the helpers who have yet to answer. They do so before their leader. */
  protected helpPrompts(): Prompt[] {
    const { helpers, test } = this.stage.declaration;
    const due = helpers.filter(({ id }) => !this.made.has(`help-${id}`));
    return test ? due.map(({ id, extra = [] }) => ({ id: `help-${id}`, party: id, test: withExtra(test, extra) })) : [];
  }
}
