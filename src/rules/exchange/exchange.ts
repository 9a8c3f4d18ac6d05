import * as v from "valibot";
import { partIf, sum, totalOf, type Sum } from "../parts";
import { phrase, Text } from "../text";
import type { Kind } from "./action";
import type { Consequence } from "./consequence";
import { partiesOf, type Declaration, type Party } from "./declaration";
import type { Choices } from "./options";
import { NO_OUTCOME, type Figure, type Harm, type Injury, type Outcome, type Report } from "./report";
import type { Draft, Prompt, Resolution, Ruleset, Stage, Step } from "./ruleset";
import { verdictsOf } from "./verdicts";

const EDIT = phrase("SR6.Part.edit");

const AnyStep = v.looseObject({ type: v.string(), party: v.string(), waived: v.optional(v.array(Text)) });

/** An edit is kept as its distance from what the rules gave, so that later Edge still tells. */
const EditStep = v.object({
  type: v.literal("edit"),
  party: v.string(),
  field: v.string(),
  label: Text,
  offset: v.pipe(v.number(), v.integer()),
  value: v.number(),
});
type EditStep = v.InferOutput<typeof EditStep>;

/** Who took a step, as far as the rules care. */
export interface Author {
  isGM: boolean;
  owns(party: Party): boolean;
}

/** A declaration, and the fold of the steps that followed it. */
export class Exchange implements Stage {
  readonly resolution: Resolution | null;
  readonly #kind: Kind;
  readonly #parties: Map<string, Party>;
  readonly #edits = new Map<string, EditStep>();
  readonly #waived: Text[] = [];
  #awaitsWaiver: boolean;
  #undone = false;

  constructor(
    readonly declaration: Declaration,
    ruleset: Ruleset,
    kind: Kind,
  ) {
    this.#kind = kind;
    this.#parties = new Map(partiesOf(declaration).map((party) => [party.id, party]));
    this.#awaitsWaiver = declaration.refusals.length > 0;
    this.resolution = declaration.test && ruleset.resolve(this);
  }

  get awaitsWaiver(): boolean {
    return this.#awaitsWaiver && !this.#undone;
  }

  /** Whether it is under way or over, and so can take rolls, Edge and edits. */
  get isLive(): boolean {
    return !this.#awaitsWaiver && !this.#undone;
  }

  /** Takes in a step from anywhere. Gives false, and changes nothing, unless it is sound, in turn and its author's. */
  take(input: unknown, author: Author): boolean {
    if (this.#undone || !v.is(AnyStep, input)) return false;
    const party = this.party(input.party);
    if (!party || !(author.isGM || (author.owns(party) && !input.waived))) return false;
    const taken = this.#takeFrom(input, author);
    if (taken) this.#waived.push(...(input.waived ?? []));
    return taken;
  }

  #takeFrom(step: Step, author: Author): boolean {
    switch (step.type) {
      case "undo":
        this.#undone = step.party === this.declaration.actor.id;
        return this.#undone;
      case "waive":
        if (!author.isGM || !this.#awaitsWaiver) return false;
        this.#awaitsWaiver = false;
        this.#waived.push(...this.declaration.refusals);
        return true;
      case "edit":
        if (!author.isGM || !this.isLive || !v.is(EditStep, step)) return false;
        this.#edits.set(step.field, step);
        this.resolution?.reconsider?.();
        return true;
      default:
        return this.isLive && this.resolution?.take(step) === true;
    }
  }

  prompts(): Prompt[] {
    return (this.isLive && this.resolution?.prompts()) || [];
  }

  /** How a prompt is answered when nothing else is chosen: the lead as it was declared, but paying only once. */
  usualChoices({ lead, repeat }: Prompt): Choices {
    const { attribute, specialization, modifier, wild, ticks, method, boost, times, advantage } =
      this.declaration.options;
    if (!lead) return {};
    const lasting = { attribute, specialization, modifier, wild, ticks };
    return repeat
      ? { ...lasting, method: method === "buy" ? method : undefined }
      : { ...lasting, method, boost, times, advantage };
  }

  /** Those of these refusals that the GM has not waived on the declaration. */
  unwaived(refusals: Text[]): Text[] {
    const waived = this.declaration.refusals.map((reason) => JSON.stringify(reason));
    return refusals.filter((reason) => !waived.includes(JSON.stringify(reason)));
  }

  party(id: string): Party | undefined {
    return this.#parties.get(id);
  }

  figure(field: string, label: Text, party: string, { parts }: Sum): Figure {
    const edit = partIf(EDIT, this.#edits.get(field)?.offset);
    return { field, label, party, ...sum([...sum(parts, { min: 0 }).parts, ...edit], { min: 0 }) };
  }

  threshold(): number | null {
    return this.#thresholdFigure()?.total ?? null;
  }

  harms(outcome: Outcome): Harm[] {
    return (this.#kind.threats?.(this.declaration, outcome) ?? []).map((harm) => {
      const name = this.party(harm.party)?.name ?? "";
      const label = phrase("SR6.Figure.damageValue", { name });
      return { ...harm, value: this.figure(`harm.${harm.id}`, label, this.declaration.actor.id, harm.value) };
    });
  }

  /** The step by which the GM sets a number on the card. */
  edit(figure: Figure, value: number): Draft {
    const { field, label, party, parts } = figure;
    const earlier = parts.findIndex((part) => typeof part.label !== "string" && part.label.key === EDIT.key);
    const offset = value - totalOf(earlier < 0 ? parts : parts.slice(0, earlier));
    const step: EditStep = { type: "edit", party, field, label, offset, value };
    return this.resolution?.amend(figure, value) ?? { refusals: [], take: () => Promise.resolve([step]) };
  }

  report(): Report {
    const { declaration, resolution } = this;
    const outcome = resolution?.outcome() ?? NO_OUTCOME;
    const injuries = resolution?.injuries() ?? [];
    const begun = !this.#awaitsWaiver && (!resolution || outcome.attempts > 0);
    const threshold = this.#thresholdFigure();
    return {
      undone: this.#undone,
      verdicts: begun && resolution ? verdictsOf(declaration, this.threshold(), outcome, this.#kind) : [],
      rows: resolution?.rows() ?? [],
      figures: [...(threshold ? [threshold] : []), ...(resolution?.figures() ?? [])],
      notes: [
        ...((begun && this.#kind.notes?.(declaration, outcome)) || []),
        ...(resolution?.notes() ?? []),
        ...this.#waived.map((reason) => phrase("SR6.Note.waived", { reason })),
        ...[...this.#edits.values()].map(({ label, value }) => phrase("SR6.Note.edited", { label, value })),
      ],
      outcome,
      injuries: injuries.map(({ party, track, boxes }) => ({ party, track, boxes })),
      consequences: this.isLive
        ? [
            ...(begun ? declaration.costs : []),
            ...(resolution?.consequences() ?? []),
            ...injuries.flatMap((injury) => this.#damage(injury)),
            ...((begun && this.#kind.consequences?.(declaration, outcome, injuries)) || []),
          ]
        : [],
    };
  }

  #thresholdFigure(): Figure | null {
    const { threshold, actor } = this.declaration;
    if (threshold === null) return null;
    const label = phrase("SR6.Figure.threshold");
    return this.figure("threshold", label, actor.id, sum([{ label, value: threshold }]));
  }

  #damage({ id, party, track, boxes }: Injury): Consequence[] {
    const { uuid = null, name = "" } = this.party(party) ?? {};
    const label = phrase(`SR6.Consequence.${track}Damage`, { name, count: boxes });
    return boxes > 0 ? [{ key: `damage-${id}`, uuid, change: { type: "damage", track, amount: boxes }, label }] : [];
  }
}
