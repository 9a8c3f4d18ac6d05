import type { Boost } from "../edge/boosts";
import type { Target } from "../exchange/declaration";
import { NO_OUTCOME, type Figure, type Harm, type Injury, type Outcome, type TargetOutcome } from "../exchange/report";
import type { Prompt, Stage } from "../exchange/ruleset";
import { addUp } from "../lists";
import { partIf, sum, type Sum } from "../parts";
import type { Readings } from "../readings";
import { phrase } from "../text";
import { boughtHits, score, type Die, type Glitch, type Scoring } from "./score";
import type { RollStep } from "./steps";

export type Role = "help" | "lead" | "oppose" | "resist";

/** A roll that the exchange calls for. */
export interface Call extends Prompt {
  role: Role;
}

/** A roll that has been made, as Edge has left it. */
export interface Roll extends Call, Pick<RollStep, "method" | "base"> {
  pool: Sum;
  dice: Die[];
  bought: number;
  /** Its one expenditure. */
  boost?: Boost;
  /** The dice that the GM has added to its pool, or taken away. */
  resized?: number;
}

export const SMACKDOWN_HITS = 4;

export function wildFailsUpTo({ wildDieCancels }: Pick<Readings, "wildDieCancels">): number {
  return wildDieCancels === "book" ? 1 : 4;
}

/** The rolls of one exchange: which are due, and what those that are made come to. */
export class Rolls {
  readonly #made = new Map<string, Roll>();
  readonly leads: Roll[] = [];
  readonly #targets: Map<string, Target>;
  #harms: Map<string, Harm> | null = null;

  constructor(readonly stage: Stage) {
    this.#targets = new Map(stage.declaration.targets.map((target) => [target.id, target]));
  }

  get all(): Roll[] {
    return [...this.#made.values()];
  }

  get lead(): Roll | undefined {
    return this.leads.at(-1);
  }

  get(id: string | undefined): Roll | undefined {
    return this.#made.get(id ?? "");
  }

  add(roll: Roll): void {
    this.#made.set(roll.id, roll);
    if (roll.role === "lead") this.leads.push(roll);
    if (roll.role !== "resist") this.reconsider();
  }

  reconsider(): void {
    this.#harms = null;
  }

  /** The rolls that are due: helpers, then their leader, then the opposition, then whoever must resist. */
  calls(): Call[] {
    const helping = this.#helpCalls();
    if (helping.length > 0) return helping;
    const opposing = [...this.#targets.keys()].map((party) => this.#opposeCall(party));
    const resisting = [...this.#harmsByCall().keys()].map((id) => this.#resistCall(id));
    return [this.#leadCall(), ...opposing, ...resisting].filter((call) => call !== undefined);
  }

  /** One of `calls`, found without listing them all. */
  call(id: string, party: string): Call | undefined {
    const call = id.startsWith("oppose-")
      ? this.#opposeCall(party)
      : (id.startsWith("resist-") && this.#resistCall(id)) || this.calls().find((due) => due.id === id);
    return call?.id === id && call.party === party ? call : undefined;
  }

  /** The rolls on the other side of an opposed test. */
  opponentsOf({ role }: Call): Roll[] {
    if (role === "lead") return this.all.filter((roll) => roll.role === "oppose");
    return role === "oppose" ? this.leads : [];
  }

  scoring(call: Call & Partial<Roll>): Scoring {
    return {
      wildFailsUpTo: wildFailsUpTo(this.stage.declaration.readings),
      twosGlitch: this.opponentsOf(call).some(({ boost }) => boost === "twosGlitch"),
      bought: call.bought ?? 0,
    };
  }

  result(roll: Roll): { hits: Figure; glitch: Glitch } {
    const { hits, glitch } = score(roll.dice, this.scoring(roll));
    const unrolled = { roll: 0, buy: boughtHits(roll.pool.total), smackdown: this.#smackdownHits(roll) }[roll.method];
    const parts = [
      { label: phrase(`SR6.Method.${roll.method}`), value: hits - roll.bought + unrolled },
      ...partIf(phrase("SR6.Boost.buyHit"), roll.bought),
    ];
    const figure = this.stage.figure(`hits.${roll.id}`, phrase("SR6.Figure.hits"), roll.party, sum(parts));
    return { hits: figure, glitch: glitch === "none" ? glitch : figure.total > 0 ? "glitch" : "critical" };
  }

  hits(rolls: Roll[]): number {
    return addUp(rolls.map((roll) => this.result(roll).hits.total));
  }

  outcome(): Outcome {
    const { lead } = this;
    const { targets, interval } = this.stage.declaration;
    if (!lead) return NO_OUTCOME;
    const hits = this.hits(this.leads);
    const { glitch } = this.result(lead);
    const threshold = this.stage.threshold();
    const basics = { pool: lead.pool.total, hits, glitch, attempts: this.leads.length };
    const reached = glitch !== "critical" && hits >= (threshold ?? 0);

    if (targets.length > 0) {
      const each = targets.map((target) => this.#against(target, reached, hits));
      const pending = each.some(({ success }) => success === null);
      const success = each.some((target) => target.success) || (pending ? null : false);
      return { ...basics, success, netHits: Math.max(...each.map(({ netHits }) => netHits)), targets: each };
    }
    const undecided = glitch !== "critical" && (threshold === null || (!reached && !!interval && lead.base > 1));
    return {
      ...basics,
      success: undecided ? null : reached,
      netHits: reached ? hits - (threshold ?? 0) : 0,
      targets: [],
    };
  }

  harms(): Harm[] {
    return [...this.#harmsByCall().values()];
  }

  /** What is left of a harm, once it has been resisted. */
  damage(harm: Harm): Figure | undefined {
    const roll = this.get(`resist-${harm.id}`);
    const name = this.stage.party(harm.party)?.name ?? "";
    if (!roll) return undefined;
    const parts = [
      { label: phrase("SR6.Target.damage"), value: harm.value.total },
      { label: phrase("SR6.Part.resisted"), value: -Math.min(harm.value.total, this.hits([roll])) },
    ];
    return this.stage.figure(`damage.${harm.id}`, phrase("SR6.Figure.boxes", { name }), harm.party, sum(parts));
  }

  injuries(): Injury[] {
    return this.harms().flatMap((harm) => {
      const left = this.damage(harm);
      return left ? [{ ...harm, boxes: left.total }] : [];
    });
  }

  #against(target: Target, reached: boolean, hits: number): TargetOutcome {
    const roll = this.get(`oppose-${target.id}`);
    const result = roll && this.result(roll);
    const own = { pool: roll?.pool.total ?? null, hits: result?.hits.total ?? null, glitch: result?.glitch ?? "none" };
    if (target.opposition && !roll) return { party: target.id, success: null, netHits: 0, ...own };
    const toBeat = Math.max(own.hits ?? 0, this.stage.threshold() ?? 0);
    const success = reached && hits >= toBeat && (hits > 0 || !this.stage.declaration.needsHit);
    return { party: target.id, success, netHits: success ? hits - toBeat : 0, ...own };
  }

  /** By the book they are net hits, and so come on top of whatever there is to beat. */
  #smackdownHits(roll: Roll): number {
    if (roll.method !== "smackdown" || this.stage.declaration.readings.smackdown === "summary") return SMACKDOWN_HITS;
    const rivals = this.opponentsOf(roll).filter(({ method }) => method !== "smackdown");
    const earlier = this.leads.slice(0, Math.max(0, this.leads.indexOf(roll)));
    const wanting = roll.role === "lead" ? (this.stage.threshold() ?? 0) - this.hits(earlier) : 0;
    return SMACKDOWN_HITS + Math.max(0, wanting, ...rivals.map((rival) => this.hits([rival])));
  }

  #harmsByCall(): Map<string, Harm> {
    this.#harms ??= new Map(this.stage.harms(this.outcome()).map((harm) => [`resist-${harm.id}`, harm]));
    return this.#harms;
  }

  #unlessMade(call: Call): Call | undefined {
    return this.#made.has(call.id) ? undefined : call;
  }

  #helpCalls(): Call[] {
    const { helpers, test } = this.stage.declaration;
    return helpers.flatMap(
      ({ id }) => (test && this.#unlessMade({ id: `help-${id}`, party: id, role: "help", test })) ?? [],
    );
  }

  #leadCall(): Call | undefined {
    const { actor, test, interval } = this.stage.declaration;
    const repeat = this.leads.length > 0;
    if (!test || (repeat && !(interval && this.outcome().success === null))) return undefined;
    return { id: `lead-${this.leads.length}`, party: actor.id, role: "lead", test, lead: true, repeat };
  }

  #opposeCall(party: string): Call | undefined {
    const test = this.#targets.get(party)?.opposition;
    return this.lead && test && this.#unlessMade({ id: `oppose-${party}`, party, role: "oppose", test });
  }

  #resistCall(id: string): Call | undefined {
    const harm = this.#harmsByCall().get(id);
    return harm && this.#unlessMade({ id, party: harm.party, role: "resist", test: harm.resistance });
  }
}
