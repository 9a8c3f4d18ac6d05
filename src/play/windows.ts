import type { Text } from "../rules/core/text";
import type { RollForm, RollSetup } from "./actions/roll-form";

/** What the layers below need of the windows above them. `main.ts` hands it down. */
export interface Windows {
  /** Opens the roll dialog. Null if the user cancels. */
  askRoll(form: RollForm): Promise<RollSetup | null>;
  /** Asks the GM whether to go ahead, where there is no card to waive it on. */
  askWaiver(refusals: Text[]): Promise<boolean>;
  confirm(title: Text, ...paragraphs: Text[]): Promise<boolean>;
  /** Fills the content of a message with its card. */
  drawCard(message: SR6Message, content: HTMLElement): void;
  drawItemCard(message: SR6Message, content: HTMLElement): void;
  /** With `isNews`, redraws the card at once, and tells the user if it is waiting for them. */
  redrawCard(message: SR6Message, isNews?: boolean): void;
  /** Redraws those of these cards that were last drawn as locked. */
  redrawLocked(cards: string[]): void;
  /** Redraws what shows this actor beside its sheet: the recent cards, and the tracker. */
  redrawFor(actor: SR6Actor): void;
}

let provided: Windows | undefined;

export function provideWindows(given: Windows): void {
  provided = given;
}

export function windows(): Windows {
  if (!provided) throw new Error("The system's windows are used before init.");
  return provided;
}
