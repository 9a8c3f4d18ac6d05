import { compact } from "es-toolkit";
import { partIf, sum, type Sum } from "../core/breakdown";
import { phrase } from "../core/text";
import { EdgeAccount, type EdgeEvent } from "../edge/account";
import type { Boost } from "../edge/boosts";
import { Answers, type Resistance } from "../exchange/damage-tracker";
import type { Target } from "../exchange/declaration";
import { NO_OUTCOME, type EditableNumber, type Outcome, type TargetOutcome } from "../exchange/report";
import type { Prompt } from "../exchange/ruleset";
import { addUp, indexById } from "../util/lists";
import { boughtHits, glitchOf, score, wildFailsUpTo, type Die, type Glitch, type Scoring } from "./score";
import type { RollStep } from "./steps";

/** A roll that the exchange calls for. */
export interface RollPrompt extends Prompt {
  role: "help" | "lead" | "oppose" | "resist";
  /** For one part of a split pool: the id of its target. */
  against?: string;
}

interface LeadResult {
  hits: number;
  glitch: Glitch;
  /** The roll meets the threshold, if any, and is not a critical glitch. */
  reached: boolean;
}

/** A roll that has been made, including any changes from Edge. */
export interface CompletedRoll
  extends RollPrompt, Pick<RollStep, "method" | "base" | "reaction" | "barred" | "discount" | "unlucky" | "overdrive"> {
  pool: Sum;
  dice: Die[];
  bought: number;
  /** The roll's one Edge expenditure. */
  boost?: Boost;
  /** The dice that the GM has added to the pool, or taken away. */
  resized?: number;
}

export const SMACKDOWN_HITS = 4;

function asResistPrompt(prompt: Prompt | undefined): RollPrompt | undefined {
  return prompt && { ...prompt, role: "resist" };
}

/** The rolls of one exchange: which are due, and the results of those already made. */
export class Rolls extends Answers<CompletedRoll> {
  readonly events: EdgeEvent[] = [];
  readonly leads: CompletedRoll[] = [];
  /** The parts of a split pool, by target. */
  readonly #shares = new Map<string, CompletedRoll>();
  #listed: { targets: Target[]; byId: Map<string, Target> } | undefined;

  /** The targets by participant id. A step can change the targets, so the map is rebuilt whenever they differ. */
  get #targets(): Map<string, Target> {
    const { targets } = this.stage.declaration;
    if (this.#listed?.targets !== targets) this.#listed = { targets, byId: indexById(targets) };
    return this.#listed.byId;
  }

  get lead(): CompletedRoll | undefined {
    return this.leads.at(-1);
  }

  get #isSplit(): boolean {
    return this.stage.declaration.split !== undefined && this.#targets.size > 1;
  }

  get #leadsWanting(): number {
    return (this.#isSplit ? this.#targets.size : 1) - this.leads.length;
  }

  /** The Edge account as it stands, or as it would after `more`. */
  account(...more: EdgeEvent[]): EdgeAccount {
    return new EdgeAccount(this.stage, [...this.events, ...more]);
  }

  add(roll: CompletedRoll): void {
    this.made.set(roll.id, roll);
    if (roll.role === "lead") this.leads.push(roll);
    if (roll.against) this.#shares.set(roll.against, roll);
    if (roll.role === "resist") this.harms.noteResisted(roll.id, roll.party);
    else this.reconsider();
  }

  resisted(id: string): Resistance | undefined {
    const roll = this.get(id);
    return roll && { hits: this.hits([roll]), reaction: roll.reaction, boost: roll.boost?.id };
  }

  /** The rolls that are due: helpers, then their leader, then the opposition, then whoever must resist. */
  prompts(): RollPrompt[] {
    const helping = this.#helpCalls();
    if (helping.length > 0) return helping;
    const opposing = [...this.#targets.keys()].map((party) => this.#opposeCall(party));
    return compact([this.#leadCall(), ...opposing, ...this.harms.prompts().map(asResistPrompt)]);
  }

  /** One of `prompts`, found without listing them all. */
  call(id: string, party: string): RollPrompt | undefined {
    const call = this.#due(id, party);
    return call?.id === id && call.party === party ? call : undefined;
  }

  /** The rolls on the other side of an opposed test. */
  opponentsOf({ role, party, against }: RollPrompt): CompletedRoll[] {
    if (role === "lead" && against) return [this.get(`oppose-${against}`) ?? []].flat();
    if (role === "lead") return this.all.filter((roll) => roll.role === "oppose");
    if (role !== "oppose") return [];
    return this.#isSplit ? [this.#shares.get(party) ?? []].flat() : this.leads;
  }

  scoring(call: RollPrompt & Partial<CompletedRoll>): Scoring {
    return {
      wildFailsUpTo: wildFailsUpTo(this.stage.declaration.readings),
      unlucky: call.unlucky,
      twosGlitch: this.opponentsOf(call).some(({ boost }) => boost?.id === "twosGlitch"),
      bought: call.bought ?? 0,
    };
  }

  result(roll: CompletedRoll): { hits: EditableNumber; glitch: Glitch } {
    const scoring = this.scoring(roll);
    const { hits } = score(roll.dice, scoring);
    const unrolled = { roll: 0, buy: boughtHits(roll.pool.total), smackdown: this.#smackdownHits(roll) }[roll.method];
    const parts = [
      { label: phrase(`SR6.Method.${roll.method}`), value: hits - roll.bought + unrolled },
      ...partIf(phrase("SR6.Boost.buyHit"), roll.bought),
    ];
    const figure = this.stage.figure(`hits.${roll.id}`, phrase("SR6.Figure.hits"), roll.party, sum(parts));
    return { hits: figure, glitch: glitchOf(roll.dice, scoring, figure.total) };
  }

  hits(rolls: CompletedRoll[]): number {
    return addUp(rolls.map((roll) => this.result(roll).hits.total));
  }

  outcome(): Outcome {
    const { targets, interval, test } = this.stage.declaration;
    const lead = this.#isSplit ? this.leads[0] : this.lead;
    if (!lead || this.#leadsWanting > 0) return test ? NO_OUTCOME : { ...NO_OUTCOME, attempts: 1 };
    const standing = (roll: CompletedRoll): LeadResult => {
      const hits = this.hits(interval ? this.leads : [roll]);
      const { glitch } = this.result(roll);
      return { hits, glitch, reached: glitch !== "critical" && hits >= (threshold ?? 0) };
    };
    const threshold = this.stage.threshold();
    const { hits, glitch, reached } = standing(lead);
    const basics = { pool: lead.pool.total, hits, glitch, attempts: interval ? this.leads.length : 1 };

    if (targets.length > 0) {
      const each = targets.map((target, index) => {
        const own = this.#isSplit && this.leads[index];
        return this.#against(target, own ? standing(own) : { hits, glitch, reached });
      });
      const pending = each.some(({ success }) => success === null);
      const success = each.some((target) => target.success) || (pending ? null : false);
      const netHits = Math.max(...each.map((target) => target.netHits));
      const isBotched = this.#isSplit && this.leads.some((roll) => this.result(roll).glitch === "critical");
      return { ...basics, success, netHits, ...(isBotched && { anyCritical: true }), targets: each };
    }
    const undecided = glitch !== "critical" && (threshold === null || (!reached && !!interval && lead.base > 1));
    const netHits = reached ? hits - (threshold ?? 0) : 0;
    return { ...basics, success: undecided ? null : reached, netHits, targets: [] };
  }

  #against(target: Target, { reached, hits }: LeadResult): TargetOutcome {
    const roll = this.get(`oppose-${target.id}`);
    const result = roll && this.result(roll);
    const own = {
      pool: roll?.pool.total ?? null,
      hits: result?.hits.total ?? null,
      glitch: result?.glitch ?? "none",
      reaction: roll?.reaction,
      boost: roll?.boost?.id,
    };
    if (target.opposition && !roll) return { party: target.id, success: null, netHits: 0, ...own };
    const toBeat = Math.max(own.hits ?? 0, this.stage.threshold() ?? 0);
    const { needsHit, needsNetHit } = this.stage.declaration;
    const isTied = needsNetHit && hits === own.hits;
    const success = reached && hits >= toBeat && (hits > 0 || !needsHit) && !isTied;
    return { party: target.id, success, netHits: success ? hits - toBeat : 0, ...own };
  }

  /** The hits that Smackdown gives. In the rulebook's variant they are net hits, on top of whatever there is to beat. */
  #smackdownHits(roll: CompletedRoll): number {
    if (roll.method !== "smackdown" || this.stage.declaration.readings.smackdown === "summary") return SMACKDOWN_HITS;
    const rivals = this.opponentsOf(roll).filter(({ method }) => method !== "smackdown");
    const earlier = roll.against ? [] : this.leads.slice(0, Math.max(0, this.leads.indexOf(roll)));
    const wanting = roll.role === "lead" ? (this.stage.threshold() ?? 0) - this.hits(earlier) : 0;
    return SMACKDOWN_HITS + Math.max(0, wanting, ...rivals.map((rival) => this.hits([rival])));
  }

  #due(id: string, party: string): RollPrompt | undefined {
    if (id.startsWith("oppose-")) return this.#opposeCall(party);
    if (id.startsWith("resist-")) return asResistPrompt(this.harms.prompt(id, party));
    const helping = this.#helpCalls();
    return helping.length > 0 ? helping.find((due) => due.id === id) : this.#leadCall();
  }

  #helpCalls(): RollPrompt[] {
    return this.helpPrompts().map((prompt) => ({ ...prompt, role: "help" }));
  }

  #leadCall(): RollPrompt | undefined {
    const { actor, test, interval, targets } = this.stage.declaration;
    const against = this.#isSplit ? targets[this.leads.length]?.id : undefined;
    const lead = { id: `lead-${this.leads.length}`, party: actor.id, role: "lead", lead: true } as const;
    if (test && against) return { ...lead, test, against, further: this.leads.length > 0 };
    const repeat = this.leads.length > 0;
    if (!test || (repeat && !(interval && this.outcome().success === null))) return undefined;
    return { ...lead, test, repeat };
  }

  #opposeCall(party: string): RollPrompt | undefined {
    const test = this.#targets.get(party)?.opposition;
    const id = `oppose-${party}`;
    return test && this.#leadsWanting < 1 && !this.made.has(id) ? { id, party, role: "oppose", test } : undefined;
  }
}
