// What the card's template receives.

import type { Text } from "../../rules/core/text";
import type { Report, RollRow, ShownPrompt } from "../../rules/exchange/report";
import type { Field } from "../common/fields";
import type { OfferView } from "../common/odds";
import type { Breakdown, Maybe } from "../common/templates";

export interface RollView extends Omit<RollRow, "glitch" | "dice"> {
  name: Text;
  breakdown: Maybe<Breakdown>;
  count: Maybe<Text>;
  glitch: Maybe<string>;
  dice: (RollRow["dice"][number] & { note: string })[];
  edge: Maybe<{ points: number; unfolded: boolean }>;
  offers: (OfferView & { spend: string; waivable: boolean })[];
}

export interface NumberView {
  label: string;
  total: number;
  breakdown: Maybe<Breakdown>;
  input: Maybe<Field>;
}

export interface PromptView {
  id?: string;
  label: Text;
  mayAnswer?: boolean;
  extras?: ShownPrompt[];
  options?: Text;
  reactions?: { id: string; label: Text }[];
}

type Permissions = Record<"mayWaive" | "editsRoster" | "mayRetarget" | "mayUndo" | "mayRetry", boolean>;

export interface CardView extends Permissions, Pick<Report, "undone" | "verdicts" | "notes" | "roster"> {
  label: Text;
  img: Maybe<string>;
  details: Text[];
  offStage: Maybe<{ label: Text; mayReveal: boolean }>;
  consequences: { label: Maybe<Text>; kind: string }[];
  rows: RollView[];
  /** Why the card can no longer be changed. */
  closed: Text | undefined;
  refusals: Maybe<Text[]>;
  prompts: PromptView[];
  main: Maybe<{ label: Text; prompts: string; asks: Maybe<boolean> }>;
  pending: Maybe<{ label: Text; mine: boolean }>;
  arithmetic: Maybe<{ unfolded: boolean; figures: Maybe<NumberView[]> }>;
  sequels: { action: string; label: Text }[];
}

declare module "../common/templates" {
  interface TemplateContexts {
    card: CardView | { placeholder: string };
  }
}
