import { localize, signed } from "../foundry/localize";
import { template } from "../foundry/system";
import type { Sum } from "../rules/parts";
import type { Text } from "../rules/text";

const PARTIALS = [
  "field",
  "section",
  "reserves",
  "action",
  "items",
  "effects",
  "attacks",
  "skills",
  "manoeuvres",
  "magic",
  "sustained",
  "servants",
  "matrix",
  "grid",
  "ride",
  "ledger",
];

const loading = new Map<string, Promise<Handlebars.TemplateDelegate>>();
let breakdown: Handlebars.TemplateDelegate | undefined;

/** A log draws its cards all at once, and they share one request. With an `id` it is a partial. */
export function loadTemplate(name: string, id?: string): Promise<Handlebars.TemplateDelegate> {
  const compiled = loading.get(name) ?? foundry.applications.handlebars.getTemplate(template(name), id);
  loading.set(name, compiled);
  compiled.catch(() => loading.delete(name));
  return compiled;
}

/** Loads what several templates share, the first time that one is drawn. Tooltips always need `breakdown`. */
export async function loadPartials(names = PARTIALS): Promise<void> {
  [breakdown] = await Promise.all(["breakdown", ...names].map((name) => loadTemplate(`parts/${name}`, `sr6.${name}`)));
}

/** Each gives a plain string, which Handlebars escapes. */
export function registerHelpers(): void {
  Handlebars.registerHelper({
    sr6Text: (text: Text) => localize(text),
    sr6Signed: signed,
    /** The longest run of letters that a field cannot wrap: a word of its label, or one of its choices. */
    sr6Letters: (label: string, choices: { label: string }[] = []) =>
      String(Math.max(...[...label.split(" "), ...choices.map((choice) => choice.label)].map(({ length }) => length))),
    /** The markup of a breakdown, for a tooltip attribute. */
    sr6Tooltip: ({ parts, total, title }: Sum & { title?: Text }) =>
      breakdown?.({ parts, total, title }).replace(/\n\s*/g, "") ?? "",
  });
}
