import * as v from "valibot";
import type { OutcomeResolver } from "../actions/action";
import { keepOnlyChoices, LASTING_CHOICES, type Choices } from "../actions/roll-options";
import { changeCount, chargeToOperator, type Consequence } from "../changes/consequence";
import { TRACKS } from "../character/monitors";
import { partIf, sum, totalOf, type Sum } from "../core/breakdown";
import { confidential, phrase, Text } from "../core/text";
import { withoutUndefined } from "../util/lists";
import { hardenedAgainst } from "./damage-tracker";
import { belongsToParticipant, ParticipantRef, participantRefsOf, Target, type Declaration } from "./declaration";
import {
  isPublicNumber,
  NO_OUTCOME,
  type EditableNumber,
  type IncomingDamage,
  type Outcome,
  type Report,
  type ResistedDamage,
  type ResolutionProgress,
  type ShownDamage,
} from "./report";
import {
  inRulesetWording,
  type ExchangeContext,
  type Prompt,
  type ProposedStep,
  type Resolution,
  type ResolutionFactory,
  type Ruleset,
  type Step,
} from "./ruleset";
import { proposeStep, STEP_FIELDS } from "./steps";
import { verdictsOf } from "./verdicts";

const EDIT = phrase("SR6.Part.edit");

const AnyStep = v.looseObject({ type: v.string(), ...STEP_FIELDS });

/** The GM's edit of a number. It is an offset from what the rules gave, so that Edge spent later still has its effect. */
const EditStep = v.object({
  type: v.literal("edit"),
  party: v.string(),
  field: v.string(),
  label: Text,
  offset: v.pipe(v.number(), v.integer()),
  value: v.number(),
});
type EditStep = v.InferOutput<typeof EditStep>;

const RosterStep = v.object({
  type: v.literal("roster"),
  party: v.string(),
  add: v.optional(v.array(Target)),
  drop: v.optional(v.array(v.string())),
});
export type RosterStep = v.InferOutput<typeof RosterStep>;

/** Updates the elemental protection left in a target's armor, as another card may have used some since the declaration. */
const ElementalProtectionStep = v.object({ type: v.literal("wards"), party: v.string(), wards: v.array(v.unknown()) });
export type ElementalProtectionStep = v.InferOutput<typeof ElementalProtectionStep>;

const TargetUpdate = v.pick(Target, ["facts", "opposition", "hardened"]);
export type TargetUpdate = v.InferOutput<typeof TargetUpdate>;
/** Updates a target's stats, if they changed between the declaration and the target's first roll. */
const TargetStep = v.object({ type: v.literal("target"), party: v.string(), ...TargetUpdate.entries });
export type TargetStep = v.InferOutput<typeof TargetStep>;

/** A `gone` step with a reason: the target still exists, but is no longer a valid target of the action. */
const GoneReason = v.object({ why: Text });

/** Who took a step, as far as the rules care. */
export interface StepAuthor {
  isGM: boolean;
  owns(party: ParticipantRef): boolean;
}

function toShownPrompt({ id, party, test, repeat, optional, asks }: Prompt): Report["prompts"][number] {
  return { id, party, label: test.label, reactions: test.reactions?.map((one) => one.id), repeat, optional, asks };
}

/** A declaration, and the fold of the steps that followed it. */
export class Exchange implements ExchangeContext {
  readonly resolution: Resolution | null;
  readonly #parties: Map<string, ParticipantRef>;
  readonly #edits = new Map<string, EditStep>();
  readonly #waived: Text[] = [];
  readonly #roster: Text[] = [];
  /** Participants who are deleted or out of reach, each with the damage ids and consequence keys from before they left. */
  readonly #gone = new Map<ParticipantRef, string[]>();
  #awaitsWaiver: boolean;
  #undone = false;

  constructor(
    public declaration: Declaration,
    readonly ruleset: Ruleset,
    resolve: ResolutionFactory,
    private readonly resolver: OutcomeResolver,
  ) {
    this.#parties = new Map(participantRefsOf(declaration).map((party) => [party.id, party]));
    this.#awaitsWaiver = declaration.refusals.length > 0;
    this.resolution = declaration.test || resolver.threats ? resolve(this) : null;
  }

  get awaitsWaiver(): boolean {
    return this.#awaitsWaiver && !this.#undone;
  }

  /** Whether the exchange is neither undone nor waiting for a waiver, and so can take rolls, Edge and edits. */
  get isLive(): boolean {
    return !this.#awaitsWaiver && !this.#undone;
  }

  /** Whether the GM can add targets and drop them. */
  get isOpenEnded(): boolean {
    return this.isLive && this.resolver.roster !== undefined;
  }

  /** Applies an untrusted step. Returns false and changes nothing unless it is well formed, in turn, and its author's to take. */
  take(input: unknown, author: StepAuthor): boolean {
    if (this.#undone || !v.is(AnyStep, input)) return false;
    const party = this.party(input.party);
    if (!party || !(author.isGM || (author.owns(party) && !input.waived))) return false;
    const taken = this.#takeFrom(input, author);
    if (taken) this.#noteWaived(party, input.waived ?? []);
    return taken;
  }

  #takeFrom(step: Step, author: StepAuthor): boolean {
    switch (step.type) {
      case "undo":
        this.#undone = step.party === this.declaration.actor.id;
        return this.#undone;
      case "waive":
        if (!author.isGM || !this.#awaitsWaiver) return false;
        this.#awaitsWaiver = false;
        this.#noteWaived(this.declaration.actor, this.declaration.refusals);
        return true;
      case "edit":
        if (!author.isGM || !this.isLive || !v.is(EditStep, step)) return false;
        this.#edits.set(step.field, step);
        this.resolution?.reconsider();
        return true;
      case "roster":
        return author.isGM && this.isOpenEnded && v.is(RosterStep, step) && this.#changeRoster(step);
      case "wards":
        return this.isLive && v.is(ElementalProtectionStep, step) && this.#changeWards(step);
      case "target":
        return this.isLive && v.is(TargetStep, step) && this.#changeFigures(step);
      case "gone":
        return this.isLive && this.#loseParty(step);
      default:
        return this.isLive && this.resolution?.take(step) === true;
    }
  }

  /** Waived refusals are confidential, because a reason reveals what someone lacks, such as Edge or ammunition. */
  #noteWaived(party: ParticipantRef, reasons: Text[]): void {
    this.#waived.push(...reasons.map((reason) => confidential(party, phrase("SR6.Note.waived", { reason }))));
  }

  /** The note for a GM's edit. Players do not see it on an NPC's own card, or if the number is an NPC's rating. */
  #editNote(edit: EditStep): Text {
    const { actor } = this.declaration;
    const note = phrase("SR6.Note.edited", { label: edit.label, value: edit.value });
    return confidential(actor, isPublicNumber(edit) ? note : confidential(this.party(edit.party) ?? actor, note));
  }

  #changeRoster({ add = [], drop = [] }: RosterStep): boolean {
    const gone = new Set([...drop, ...add.map(({ id }) => id)]);
    const targets = [...this.declaration.targets.filter(({ id }) => !gone.has(id)), ...add];
    if (JSON.stringify(targets) === JSON.stringify(this.declaration.targets)) return false;
    this.declaration = { ...this.declaration, targets };
    for (const target of add) this.#parties.set(target.id, target);
    for (const { name } of add) this.#roster.push(phrase("SR6.Note.added", { name }));
    for (const id of drop) this.#roster.push(phrase("SR6.Note.dropped", { name: this.nameOf(id) }));
    this.resolution?.reconsider();
    return true;
  }

  #changeWards({ party, wards }: ElementalProtectionStep): boolean {
    const { facts } = this.declaration.targets.find(({ id }) => id === party) ?? {};
    return typeof facts === "object" && this.#changeTarget(party, { facts: { ...facts, wards } });
  }

  /** Rejected once the target has rolled. That also rejects the second of two replies that crossed. */
  #changeFigures({ party, facts, opposition, hardened }: TargetStep): boolean {
    const hasRolled = this.resolution?.rows().some((row) => row.party === party);
    return !hasRolled && this.#changeTarget(party, withoutUndefined({ facts, opposition, hardened }));
  }

  #changeTarget(party: string, changes: TargetUpdate): boolean {
    const { targets } = this.declaration;
    const target = targets.find(({ id }) => id === party);
    if (!target) return false;
    const changed = { ...target, ...changes };
    this.declaration = { ...this.declaration, targets: targets.map((one) => (one === target ? changed : one)) };
    this.#parties.set(party, changed);
    this.resolution?.reconsider();
    return true;
  }

  /** Removes a participant. What has already happened to them stays on the card, and nothing new is added. */
  #loseParty(step: Step): boolean {
    const party = this.party(step.party);
    if (!party?.uuid || this.isGone(party)) return false;
    this.#roster.push(v.is(GoneReason, step) ? step.why : phrase("SR6.Note.gone", { name: party.name }));
    const suffered = this.resolution?.injuries().map(({ id }) => id) ?? [];
    this.#gone.set(party, [...suffered, ...this.report().consequences.map(({ key }) => key)]);
    this.resolution?.reconsider();
    return true;
  }

  isGone({ id }: ParticipantRef): boolean {
    return [...this.#gone.keys()].some((party) => party.id === id);
  }

  #canBefall(id: string, isTheirs: (party: ParticipantRef) => boolean): boolean {
    return [...this.#gone].every(([party, before]) => !isTheirs(party) || before.includes(id));
  }

  #asHarms(threats: IncomingDamage[] = []): ShownDamage[] {
    const possible = threats.filter(({ id, party }) => this.#canBefall(id, (one) => one.id === party));
    return possible.map((threat) => this.#asHarm(threat));
  }

  prompts(): Prompt[] {
    return (this.isLive && this.resolution?.prompts()) || [];
  }

  /** A prompt's default choices. The lead roll has the declared options; a repeated or further one, only those that are free. */
  usualChoices({ lead, repeat, further }: Prompt): Choices {
    const { options } = this.declaration;
    if (!lead) return {};
    if (!repeat && !further) return options;
    return keepOnlyChoices(options, options.method === "buy" ? [...LASTING_CHOICES, "method"] : LASTING_CHOICES);
  }

  /** Filters out the refusals that the GM has already waived on the declaration. */
  unwaived(refusals: Text[]): Text[] {
    const waived = this.declaration.refusals.map((reason) => JSON.stringify(reason));
    return refusals.filter((reason) => !waived.includes(JSON.stringify(reason)));
  }

  party(id: string): ParticipantRef | undefined {
    return this.#parties.get(id);
  }

  nameOf(id: string): Text {
    return this.party(id)?.name ?? "";
  }

  figure(field: string, label: Text, party: string, { parts }: Sum): EditableNumber {
    const edit = partIf(EDIT, this.#edits.get(field)?.offset);
    return { field, label, party, ...sum([...sum(parts, { min: 0 }).parts, ...edit], { min: 0 }) };
  }

  threshold(): number | null {
    return this.#thresholdFigure()?.total ?? null;
  }

  harms(outcome: Outcome, hitsAgainst: (id: string) => number | undefined, only?: string): ShownDamage[] {
    const threats = this.resolver.threats?.(this.declaration, outcome, hitsAgainst, only);
    return this.#asHarms(threats?.filter(({ party }) => party === (only ?? party)));
  }

  aftermath(injury: ResistedDamage, sofar: ResolutionProgress): ShownDamage[] {
    return this.#asHarms(this.resolver.aftermath?.(this.declaration, injury, sofar));
  }

  #asHarm(threat: IncomingDamage): ShownDamage {
    const { id, party, track, value, resistance } = threat;
    const data = { name: this.nameOf(party), test: resistance?.label ?? "" };
    const usual = track || !resistance ? "SR6.Figure.damageValue" : "SR6.Figure.toMatch";
    const label = threat.label ?? phrase(threat.drain ? "SR6.Figure.drain" : usual, data);
    const figure = this.figure(`harm.${id}`, label, this.declaration.actor.id, value);
    const target: Partial<Target> = this.party(party) ?? {};
    const hardened = hardenedAgainst(target, { ...threat, value: figure }, threat.magical ?? this.declaration.magical);
    const isStopped = hardened !== undefined && figure.total <= hardened.value;
    return {
      ...threat,
      track: track && target.machine !== undefined ? "physical" : track,
      value: threat.isMoney ? { ...figure, isMoney: true } : figure,
      hardened,
      resistance: isStopped ? null : resistance,
    };
  }

  /** The step by which the GM sets a number on the card. */
  edit(figure: EditableNumber, value: number): ProposedStep {
    const { field, label, party, parts } = figure;
    const earlier = parts.findIndex((part) => typeof part.label !== "string" && part.label.key === EDIT.key);
    const offset = value - totalOf(earlier < 0 ? parts : parts.slice(0, earlier));
    const step: EditStep = { type: "edit", party, field, label, offset, value };
    return this.resolution?.amend(figure, value) ?? proposeStep(step);
  }

  report(): Report {
    const { declaration, resolution } = this;
    const outcome = resolution?.outcome() ?? NO_OUTCOME;
    const injuries = resolution?.injuries() ?? [];
    const begun = !this.#awaitsWaiver && (!resolution || outcome.attempts > 0);
    const threshold = this.#thresholdFigure();
    const roster = (begun && this.resolver.roster?.(declaration, outcome, injuries)) || [];
    const caught = new Set(roster.map(({ party }) => party));
    const involved = outcome.targets.flatMap(({ party }) => {
      const { uuid = null, name = "" } = this.party(party) ?? {};
      return !this.isOpenEnded || caught.has(party) ? [{ party, uuid, name }] : [];
    });
    return {
      undone: this.#undone,
      awaitsWaiver: this.awaitsWaiver,
      isOpenEnded: this.isOpenEnded,
      verdicts: begun ? this.#verdicts(outcome, injuries) : [],
      roster,
      involved,
      prompts: this.prompts().map(toShownPrompt),
      rows: resolution?.rows() ?? [],
      figures: [...(threshold ? [threshold] : []), ...(resolution?.figures() ?? [])],
      notes: [
        ...((begun && this.resolver.notes?.(declaration, outcome, injuries)) || []),
        ...(resolution?.notes() ?? []),
        ...this.#roster,
        ...this.#waived,
        ...[...this.#edits.values()].map((edit) => this.#editNote(edit)),
      ],
      sequels: begun && this.isLive ? this.resolver.sequels?.(declaration, outcome, injuries) : undefined,
      outcome,
      injuries: injuries.flatMap(({ party, track, boxes, device }) =>
        track ? [{ party, track: device ? "matrix" : track, boxes }] : [],
      ),
      consequences: this.isLive ? this.#consequences(outcome, injuries, begun) : [],
    };
  }

  #consequences(outcome: Outcome, injuries: ResistedDamage[], begun: boolean): Consequence[] {
    const { declaration } = this;
    const vehicles = participantRefsOf(declaration).filter(({ operator }) => operator);
    const operators = new Map(vehicles.map(({ uuid, operator }) => [uuid, operator]));
    const consequences = [
      ...(begun ? declaration.costs : []),
      ...(this.resolution?.consequences() ?? []),
      ...injuries.flatMap((injury) => this.#damage(injury)),
      ...((begun && this.resolver.consequences?.(declaration, outcome, injuries)) || []),
    ].filter(({ key, uuid }) =>
      this.#canBefall(key, (one) => belongsToParticipant(uuid, { ...one, purse: undefined })),
    );
    return operators.size > 0 ? consequences.map((one) => chargeToOperator(one, operators)) : consequences;
  }

  #verdicts(outcome: Outcome, injuries: ResistedDamage[]): Report["verdicts"] {
    const { declaration } = this;
    const own = this.resolver.verdicts?.(declaration, outcome, injuries) ?? this.resolution?.verdicts?.();
    const verdicts = own ?? (declaration.test ? verdictsOf(declaration, this.threshold(), outcome, this.resolver) : []);
    return verdicts.map(({ tone, label }) => ({ tone, label: inRulesetWording(this.ruleset, label) }));
  }

  #thresholdFigure(): EditableNumber | null {
    const { threshold, actor } = this.declaration;
    if (threshold === null) return null;
    const label = inRulesetWording(this.ruleset, phrase("SR6.Figure.threshold"));
    return this.figure("threshold", label, actor.id, sum([{ label, value: threshold }]));
  }

  #damage({ id, party, track, boxes, softening = 0, drain, device, bodiless, magical }: ResistedDamage): Consequence[] {
    if (device) return changeCount(`matrix-${id}`, device, "matrixDamage", boxes, "");
    const { uuid = null, name = "", clotting, regenerates }: Partial<Target> = this.party(party) ?? {};
    const { declaration } = this;
    // An allergen bypasses immunity as magic does, but its damage still regenerates.
    const lasts = regenerates && !drain && (magical ?? (declaration.magical && !declaration.options.allergen));
    const stun = track === "stun" ? boxes : Math.min(boxes, softening);
    const clotted = clotting && boxes - stun > 1 ? clotting : undefined;
    const amounts = { physical: boxes - stun - (clotted ? 1 : 0), stun };
    const source = { ...(drain && { drain: true }), ...(lasts && { magical: true }) };
    return TRACKS.filter((kind) => track && amounts[kind] > 0).map((kind) => {
      const amount = amounts[kind];
      const change = { type: "damage", track: kind, amount, ...source } as const;
      const plain = phrase(`SR6.Consequence.${bodiless ? "matrix" : kind}Damage`, { name, count: amount });
      const cause = kind === "physical" && clotted;
      const told = cause && phrase("SR6.Consequence.clotted", { name, count: amount, cause });
      return { key: `${kind}-${id}`, uuid, change, label: told ? confidential({ uuid }, told, plain) : plain };
    });
  }
}
