import type { Action, ActionContext } from "../actions/action";
import type { Choices } from "../actions/options";
import type { Consequence } from "../changes/consequence";
import type { Character } from "../character/character";
import type { Test } from "../character/test";
import type { Sum } from "../core/breakdown";
import type { Checkbox } from "../core/modifiers";
import type { Text } from "../core/text";
import type { Declaration, ParticipantRef } from "./declaration";
import type {
  EditableNumber,
  Outcome,
  ResistedDamage,
  ResolutionProgress,
  RollRow,
  ShownDamage,
  Verdict,
} from "./report";

/** One thing that someone did, as plain data. The fold ignores one that is malformed or out of turn. */
export interface Step {
  type: string;
  /** Who it was taken for. */
  party: string;
  /** What the rules had against it. Only the GM can take such a step. */
  waived?: Text[];
}

/** Something that an exchange is waiting for. */
export interface Prompt {
  id: string;
  party: string;
  test: Test;
  /** It is for the one who declared the action. */
  lead?: boolean;
  /** It repeats a roll, and is left for its owner to ask for. */
  repeat?: boolean;
  /** It is a further part of a split action, and pays for nothing. */
  further?: boolean;
  /** Nothing waits for it. */
  optional?: boolean;
  /** It is optional, but stays on offer after its round. */
  lasts?: boolean;
  /** It is a decision, so a click opens the dialog, and it is never answered in passing. */
  asks?: boolean;
}

/** Gives the faces of this many six-sided dice. */
export type Roller = (count: number) => Promise<number[]>;

/** The table as it is now. */
export interface LiveActors {
  characterOf(party: ParticipantRef): Character | null;
  /** Whether the user may know this party's pools. */
  mayKnow(party: Pick<ParticipantRef, "uuid">): boolean;
  /** Whether they may know the ratings and wounds of the actor at this UUID. They may, unless it says otherwise. */
  mayCount?(uuid: string | null): boolean;
  /** Those of every card that is still waiting. */
  sealedCosts?(): Consequence[];
}

/** A step that could be taken. */
export interface ProposedStep {
  refusals: Text[];
  /** A question to ask first, for what cannot be had back in play. */
  warning?: Text;
  take(roller: Roller): Promise<Step[]>;
}

export interface Odds {
  /** Null with nothing to beat, or when the user may not know what. */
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

/** How a score stands to its difficulty. */
export interface DifficultyGap {
  difficulty: Text;
  /** What is still missing, or that nothing is. */
  label: Text;
  chance: number;
  ways: GapOption[];
}

/** A way to spend on a roll, with what it would do to the odds. */
export interface BoostOffer {
  boost: string;
  label: Text;
  cost: number;
  /** It can be bought several times at once. */
  repeats?: boolean;
  refusals: Text[];
  odds: Odds | null;
}

/** What a user asks to spend on a card. */
export interface SpendRequest {
  boost: string;
  party: string;
  /** The spender's roll that it counts against. */
  roll?: string;
  /** The opponent, or their roll, when the die is theirs. */
  on?: string;
  die?: number;
  /** Who gains or loses by it. */
  to?: ParticipantRef;
}

/** The answer to a prompt that these choices would give. */
export interface Answer extends ProposedStep {
  /** What the rating is called: a pool or a score. */
  label: Text;
  rating: Sum;
  /** The choices that this ruleset has for this prompt. */
  choices: (keyof Choices)[];
  ticks: Checkbox[];
  /** What is gained before the roll, and what there is to spend. */
  notes(): Text[];
  odds(): Odds | null;
  gap?(): DifficultyGap | null;
  offers(): BoostOffer[];
}

/** What the exchange lends to a ruleset. */
export interface ExchangeContext {
  declaration: Declaration;
  party(id: string): ParticipantRef | undefined;
  /** A number as the card shows it, with the GM's edit. */
  figure(field: string, label: Text, party: string, value: Sum): EditableNumber;
  /** The threshold, with the GM's edit. */
  threshold(): number | null;
  /** Everyone's, or `only` one party's. */
  harms(outcome: Outcome, hitsAgainst: (id: string) => number | undefined, only?: string): ShownDamage[];
  aftermath(injury: ResistedDamage, sofar: ResolutionProgress): ShownDamage[];
  /** How a prompt is answered when nothing else is chosen. */
  usualChoices(prompt: Prompt): Choices;
}

/** One exchange under one ruleset. It is rebuilt from the steps, and keeps nothing else. */
export interface Resolution {
  /** Takes a step in. Gives false, and changes nothing, if it is not valid now. */
  take(step: Step): boolean;
  /** Told of each edit by the GM, as what it has worked out may no longer hold. */
  reconsider?(): void;
  prompts(): Prompt[];
  outcome(): Outcome;
  injuries(): ResistedDamage[];
  /** In place of the usual ones, where the kind has none of its own. */
  verdicts?(): Verdict[] | undefined;
  /** The ruleset's own, such as Edge. */
  consequences(): Consequence[];
  /** Those that it holds back until all have answered, as they would tell of a bid. */
  sealedCosts?(): Consequence[];
  rows(): RollRow[];
  figures(): EditableNumber[];
  notes(): Text[];

  answer(prompt: Prompt, choices: Choices, present: LiveActors): Answer;
  offers(row: RollRow, present: LiveActors): (BoostOffer & { spend: SpendRequest })[];
  spend(spend: SpendRequest, present: LiveActors): ProposedStep;
  /** For an edit that takes more than a new number. */
  amend(figure: EditableNumber, value: number): ProposedStep | null;
}

/** A way to turn actions into outcomes. */
export interface Ruleset {
  id: string;
  /** The pool or the score, as a sheet shows it. */
  rate(character: Character | null, test: Test, choices: Choices): Sum;
  /** What only this ruleset lets a character do. */
  actions: readonly Action[];
  /** Any other choice is refused. */
  choices: readonly (keyof Choices)[];
  /** The language keys that it has words of its own for. */
  wording: Partial<Record<string, string>>;
  /** What an initiative die counts as, if it is not rolled. */
  initiativeDie?: number;
  /** Adds its own share to a declaration, such as what a group brings. */
  complete(declaration: Declaration, circumstances: ActionContext): Declaration;
}

/** The part of a ruleset that only an exchange needs. */
export type ResolutionFactory = (stage: ExchangeContext) => Resolution;

/** What each helper is asked, before their leader. */
export function helpPrompts({ helpers, test }: Declaration): Prompt[] {
  return helpers.flatMap(({ id, extra = [] }) =>
    test ? [{ id: `help-${id}`, party: id, test: { ...test, extra: [...(test.extra ?? []), ...extra] } }] : [],
  );
}

export function inRulesetWording({ wording }: Ruleset, text: Text): Text {
  return typeof text === "string" ? text : { ...text, key: wording[text.key] ?? text.key };
}
