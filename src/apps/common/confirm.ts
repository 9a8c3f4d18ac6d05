import { focusedWindowOptions } from "../../foundry/compat";
import { localize, localizeHTML } from "../../foundry/localize";
import { phrase, type Text } from "../../rules/core/text";

/** Asks a yes-or-no question. Returns null if the dialog is closed without an answer. */
export async function yesOrNo(title: Text, ...paragraphs: Text[]): Promise<boolean | null> {
  const where: object = { renderOptions: focusedWindowOptions() };
  const answer = await foundry.applications.api.DialogV2.confirm({
    ...where,
    window: { title: localize(title) },
    content: paragraphs.map((text) => `<p>${localizeHTML(text)}</p>`).join(""),
  });
  return typeof answer === "boolean" ? answer : null;
}

export async function confirm(title: Text, ...paragraphs: Text[]): Promise<boolean> {
  return (await yesOrNo(title, ...paragraphs)) === true;
}

export function askWaiver(refusals: Text[]): Promise<boolean> {
  const reasons = refusals.map(localize).join(" ");
  return confirm(phrase("SR6.Dialog.waive"), phrase("SR6.Dialog.waiveQuestion", { reasons }));
}
