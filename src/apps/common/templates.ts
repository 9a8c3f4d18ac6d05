import { compact } from "es-toolkit";
import { localize, signed } from "../../foundry/localize";
import { template } from "../../foundry/system";
import type { Sum } from "../../rules/core/breakdown";
import type { Text } from "../../rules/core/text";

/** A value that a template leaves out when it is falsy. */
export type Maybe<Value> = Value | false | "" | null | undefined;

export type Breakdown = Pick<Sum, "parts" | "total"> & { title?: Text };

/** What each template that we render ourselves receives. The file that builds a context adds it with `declare module`. */
export interface TemplateContexts {
  "parts/breakdown": Breakdown;
}

/** Bundling saves some forty requests. The excluded templates come with their lazily loaded code. Foundry fetches the rest. */
const BUNDLED = import.meta.glob<string>(
  [
    "/templates/{character,dialog,parts}/*.hbs",
    "/templates/{card,tracker,item/card}.hbs",
    "!/templates/character/{block,construct,vehicle}.hbs",
    "!/templates/parts/{advancement,fleet,grid,magic,matrix,reserves,ride,section,summoned,sustained}.hbs",
  ],
  { query: "?raw", import: "default", eager: true },
);

type TemplateName = keyof TemplateContexts;

const compiled = new Map<string, Handlebars.TemplateDelegate>();

export function renderBundledTemplate<Name extends TemplateName>(name: Name, view: TemplateContexts[Name]): string {
  const delegate = compiled.get(name);
  if (!delegate) throw new Error(`The template "${name}" is not in the bundle.`);
  return delegate(view);
}

/** Compiles templates and registers each as a partial under its path. Foundry looks there first, and so does not fetch them. */
export function registerTemplates(sources = BUNDLED): void {
  for (const [file, source] of Object.entries(sources)) {
    const name = file.slice("/templates/".length, -".hbs".length);
    const delegate = Handlebars.compile(source, { preventIndent: true });
    compiled.set(name, delegate);
    Handlebars.registerPartial(template(name), delegate);
    if (name.startsWith("parts/")) Handlebars.registerPartial(name.replace("parts/", "sr6."), delegate);
  }
}

/** Registers the Handlebars helpers. Each returns a plain string, which Handlebars escapes. */
export function registerHelpers(): void {
  Handlebars.registerHelper({
    sr6Text: (text: Text) => localize(text),
    sr6Signed: signed,
    /** The longest run of letters that a field cannot wrap: a word of its label, or one of its choices. */
    sr6Letters: (label: string, choices: { label: string }[] = []) =>
      String(Math.max(...[...label.split(" "), ...choices.map((choice) => choice.label)].map(({ length }) => length))),
    /** The markup of a breakdown, for a tooltip attribute. */
    sr6Tooltip: ({ parts, total, title }: Breakdown) =>
      renderBundledTemplate("parts/breakdown", { parts, total, title }).replace(/\n\s*/g, ""),
  });
}

export function joinWithDots(texts: Maybe<Text>[]): string {
  return compact(texts).map(localize).join(" · ");
}
