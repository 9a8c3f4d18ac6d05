import type { Action, ActionContext } from "../actions/action";
import type { Choices } from "../actions/roll-options";
import type { Consequence } from "../changes/consequence";
import type { Character } from "../character/character";
import type { Test } from "../character/test";
import type { Part, Sum } from "../core/breakdown";
import type { Checkbox } from "../core/modifiers";
import type { Text } from "../core/text";
import type { Declaration, ParticipantRef } from "./declaration";
import type { EditableNumber, Outcome, Report, ResistedDamage, ResolutionProgress, ShownDamage } from "./report";

/** One thing that someone did, as plain data. The fold ignores one that is malformed or out of turn. */
export interface Step {
  type: string;
  /** The id of the participant that the step was taken for. */
  party: string;
  /** The refusals that were waived to take the step. Only the GM can take a step that has this field. */
  waived?: Text[];
}

/** Something that an exchange is waiting for. */
export interface Prompt {
  id: string;
  party: string;
  test: Test;
  /** The prompt is for the participant who declared the action. */
  lead?: boolean;
  /** The prompt is the next roll of an extended test, and is rolled only when its owner asks. */
  repeat?: boolean;
  /** The prompt is a later part of a split action, and pays no costs. */
  further?: boolean;
  /** The card does not wait for the prompt. */
  optional?: boolean;
  /** The prompt is optional, but stays on offer after its round. */
  lasts?: boolean;
  /** The prompt needs a decision, so a click opens the dialog, and it is never answered automatically. */
  asks?: boolean;
}

/** Gives the faces of this many six-sided dice. */
export type Roller = (count: number) => Promise<number[]>;

/** Access to the actors as they are now, rather than as the declaration stored them. */
export interface LiveActors {
  characterOf(party: ParticipantRef): Character | null;
  /** Whether the user may know this participant's pools. */
  mayKnow(party: Pick<ParticipantRef, "uuid">): boolean;
  /** Whether the user may know the ratings and wounds of the actor with this UUID. If the method is absent, they may. */
  mayCount?(uuid: string | null): boolean;
  /** The hidden costs of every card that is still waiting. */
  sealedCosts?(): Consequence[];
}

/** A step that could be taken. */
export interface ProposedStep {
  refusals: Text[];
  /** A confirmation to ask for first, when the step costs something that cannot be regained in play. */
  warning?: Text;
  take(roller: Roller): Promise<Step[]>;
}

export interface Odds {
  /** The chance of success. Null if there is nothing to beat, or the user may not know what there is to beat. */
  success: number | null;
  /** The chance of each number of hits. */
  hits: number[];
  meanHits: number;
  glitch: number;
  criticalGlitch: number;
}

/** Choices that would bring a score above its difficulty. */
export interface GapOption {
  label: Text;
  choices: Choices;
  chance: number;
}

/** How a score compares with its difficulty, and the ways to close the gap. */
export interface DifficultyGap {
  difficulty: Text;
  /** Says how many points are missing, or that the score is enough. */
  label: Text;
  chance: number;
  ways: GapOption[];
}

/** An Edge boost that can be bought for a roll, with the odds that it would give. */
export interface BoostOffer {
  boost: string;
  label: Text;
  cost: number;
  /** The boost can be bought several times at once. */
  repeats?: boolean;
  refusals: Text[];
  odds: Odds | null;
}

/** A user's request to buy an Edge boost on a card. */
export interface SpendRequest {
  boost: string;
  party: string;
  /** The id of the spender's roll that the boost counts against. */
  roll?: string;
  /** The id of the opponent or of their roll, if the boost changes one of their dice. */
  on?: string;
  die?: number;
  /** The participant who gains or loses Edge by the boost. */
  to?: ParticipantRef;
}

export type SpendOffer = BoostOffer & { spend: SpendRequest };

/** The answer to a prompt that these choices would give. */
export interface Answer extends ProposedStep {
  /** What the rating is called: a pool or a score. */
  label: Text;
  rating: Sum;
  /** The choices that this ruleset has for this prompt. */
  choices: (keyof Choices)[];
  ticks: Checkbox[];
  /** Notes for the dialog: what is gained before the roll, and what there is to spend. */
  notes(): Text[];
  odds(): Odds | null;
  gap?(): DifficultyGap | null;
  offers(): BoostOffer[];
}

/** The part of an exchange that a ruleset can use. */
export interface ExchangeContext {
  declaration: Declaration;
  party(id: string): ParticipantRef | undefined;
  nameOf(id: string): Text;
  /** A number as the card shows it, with the GM's edit. */
  figure(field: string, label: Text, party: string, value: Sum): EditableNumber;
  /** The threshold, with the GM's edit. */
  threshold(): number | null;
  /** The incoming damage of every participant, or of the one that `only` names. */
  harms(outcome: Outcome, hitsAgainst: (id: string) => number | undefined, only?: string): ShownDamage[];
  aftermath(injury: ResistedDamage, sofar: ResolutionProgress): ShownDamage[];
  /** How a prompt is answered when nothing else is chosen. */
  usualChoices(prompt: Prompt): Choices;
}

/** The state of one exchange under one ruleset. It is rebuilt from the steps alone. */
export interface Resolution {
  /** Applies a step. Returns false, and changes nothing, if the step is not valid now. */
  take(step: Step): boolean;
  /** Called after each edit by the GM, so that cached results can be dropped. */
  reconsider(): void;
  prompts(): Prompt[];
  outcome(): Outcome;
  injuries(): ResistedDamage[];
  /** Replaces the default verdicts, unless the action's resolver has its own. */
  verdicts?(): Report["verdicts"] | undefined;
  /** The ruleset's own consequences, such as changes to Edge. */
  consequences(): Consequence[];
  /** Costs that are held back until everyone has answered, because they would reveal a bid. */
  sealedCosts?(): Consequence[];
  rows(): Report["rows"];
  figures(): EditableNumber[];
  notes(): Text[];

  answer(prompt: Prompt, choices: Choices, present: LiveActors): Answer;
  offers(row: { id: string }, present: LiveActors): SpendOffer[];
  spend(spend: SpendRequest, present: LiveActors): ProposedStep;
  /** The step for a GM's edit that needs more than a new number, such as resizing a rolled pool. Null for an ordinary edit. */
  amend(figure: EditableNumber, value: number): ProposedStep | null;
}

/** A way to turn actions into outcomes. */
export interface Ruleset {
  id: string;
  /** What characters spend to do better, and so what sheets show. */
  resource: "edge" | "reserves";
  /** The pool or the score, as a sheet shows it. */
  rate(character: Character | null, test: Test, choices: Choices): Sum;
  /** The actions that exist only in this ruleset. */
  actions: readonly Action[];
  /** The choices that this ruleset accepts. Any other is refused. */
  choices: readonly (keyof Choices)[];
  /** Maps general language keys to this ruleset's replacements. */
  wording: Partial<Record<string, string>>;
  /** What an initiative die counts as, if it is not rolled. */
  initiativeDie?: number;
  /** Adds the ruleset's own data to a declaration, such as a group's bonus. */
  complete(declaration: Declaration, context: ActionContext): Declaration;
}

/** Creates a ruleset's `Resolution`. It is separate from `Ruleset`, because only an exchange needs it. */
export type ResolutionFactory = (stage: ExchangeContext) => Resolution;

export function withExtra(test: Test, parts: Part[]): Test {
  return { ...test, extra: [...(test.extra ?? []), ...parts] };
}

export function inRulesetWording({ wording }: Ruleset, text: Text): Text {
  return typeof text === "string" ? text : { ...text, key: wording[text.key] ?? text.key };
}
