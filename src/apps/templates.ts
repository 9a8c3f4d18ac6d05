import { localize, signed } from "../foundry/localize";
import { template } from "../foundry/system";
import type { Sum } from "../rules/parts";
import type { Text } from "../rules/text";

const PARTIALS = ["breakdown", "field", "action", "items", "effects", "attacks", "skills", "manoeuvres"];

let loading: Promise<unknown> | undefined;
let breakdown: Handlebars.TemplateDelegate | undefined;

/** Loads what several templates share, the first time that one is drawn. */
export async function loadPartials(): Promise<void> {
  const { getTemplate, loadTemplates } = foundry.applications.handlebars;
  loading ??= loadTemplates(Object.fromEntries(PARTIALS.map((name) => [`sr6.${name}`, template(`parts/${name}`)])));
  await loading;
  breakdown ??= await getTemplate(template("parts/breakdown"), "sr6.breakdown");
}

/** Each gives a plain string, which Handlebars escapes. */
export function registerHelpers(): void {
  Handlebars.registerHelper({
    sr6Text: (text: Text) => localize(text),
    sr6Signed: signed,
    /** The markup of a breakdown, for a tooltip attribute. */
    sr6Tooltip: ({ parts, total, title }: Sum & { title?: Text }) =>
      breakdown?.({ parts, total, title }).replace(/\n\s*/g, "") ?? "",
  });
}
