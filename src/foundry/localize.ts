import { Refusal, unveiled, type Phrase, type Text } from "../rules/core/text";

type Discloser = (text: Phrase) => Text | number | undefined;
let disclose: Discloser = () => undefined;

/** Until it is told who may read them, every secret in a text stays hidden. */
export function provideDiscloser(given: Discloser): void {
  disclose = given;
}

const pluralRules = new Map<string, Intl.PluralRules>();

/** A phrase with a `count` may have a form for each plural category of the language. */
function formOf(key: string, count: unknown): string {
  const { lang } = game.i18n;
  if (typeof count !== "number") return key;
  const rules = pluralRules.get(lang) ?? new Intl.PluralRules(lang);
  pluralRules.set(lang, rules);
  return [`${key}.${rules.select(count)}`, `${key}.other`].find((form) => game.i18n.has(form)) ?? key;
}

/** A number as the user's language writes it. */
export function figure(value: number): string {
  // The formatter is slow, and most numbers are the same in every language.
  if (Number.isInteger(value) && Math.abs(value) < 1000) return String(value);
  // French groups thousands with a narrow space, which our fonts lack.
  return value.toLocaleString(game.i18n.lang).replaceAll("\u202f", "\u00a0");
}

/** Plain text in the user's language. Escape it before it goes into markup. A number named `signed` gets its sign. */
export function localize(text: Text): string {
  return say(text, disclose);
}

/** For what is stored as plain text and read by anyone, such as an effect's name. It keeps every secret, whoever writes it. */
export function localizeForAll(text: Text): string {
  return say(text, () => undefined);
}

function say(given: Text, told: Discloser): string {
  const text = unveiled(given);
  if (typeof text === "string") return text;
  const { key, data } = text;
  const secret = told(text) ?? data?.otherwise;
  if (secret !== undefined) return typeof secret === "number" ? figure(secret) : say(secret, told);
  if (!data) return game.i18n.localize(key);
  const words = Object.entries(data).map(
    ([name, value]) =>
      [
        name,
        typeof value === "number" ? (name === "signed" ? signed(value) : figure(value)) : say(value, told),
      ] as const,
  );
  return game.i18n.format(formOf(key, data.count), Object.fromEntries(words));
}

export function signed(value: number): string {
  return `${value < 0 ? "−" : "+"}${figure(Math.abs(value))}`;
}

/** Puts a refusal into the user's language. Any other error is left as it is. */
export function worded(error: unknown): unknown {
  if (error instanceof Refusal) error.message = error.reasons.map(localize).join(" ");
  return error;
}

export function warn(text: Text): void {
  ui.notifications.warn(foundry.utils.escapeHTML(localize(text)), { console: false });
}

/** A notice that stays until it is clicked. */
export function announce(level: "info" | "warn" | "error", text: Text): void {
  ui.notifications[level](foundry.utils.escapeHTML(localize(text)), { console: false, permanent: true });
}

/** Does something for a click. A refusal is shown, as nothing may fail in silence, and gives undefined. */
export async function attempt<Result>(work: () => Result): Promise<Awaited<Result> | undefined> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) error.reasons.forEach(warn);
    else
      Hooks.onError("shadowrun6e", error instanceof Error ? error : new Error(String(error)), {
        log: "error",
        notify: "error",
      });
    return undefined;
  }
}
