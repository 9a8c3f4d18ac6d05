import { mapValues } from "es-toolkit";
import { phrase, Refusal, unveiled, type Phrase, type Text } from "../rules/core/text";

type SecretReader = (text: Phrase) => Text | number | undefined;
let disclose: SecretReader = () => undefined;

/** Sets the function that decides which secrets this user may read. Until this is called, every secret in a text stays hidden. */
export function provideSecretReader(given: SecretReader): void {
  disclose = given;
}

const pluralRules = new Map<string, Intl.PluralRules>();

/** A phrase with a `count` may have a form for each plural category of the language. */
function pluralKeyOf(key: string, count: unknown): string {
  const { lang } = game.i18n;
  if (typeof count !== "number") return key;
  const rules = pluralRules.get(lang) ?? new Intl.PluralRules(lang);
  pluralRules.set(lang, rules);
  return [`${key}.${rules.select(count)}`, `${key}.other`].find((form) => game.i18n.has(form)) ?? key;
}

/** Formats a number for the user's language. */
export function formatNumber(value: number): string {
  // The formatter is slow, and most numbers are the same in every language.
  if (Number.isInteger(value) && Math.abs(value) < 1000) return String(value);
  // French groups thousands with a narrow space, which our fonts lack.
  return value.toLocaleString(game.i18n.lang).replaceAll("\u202f", "\u00a0");
}

/** Plain text in the user's language. Escape it before it goes into markup. A number named `signed` gets its sign. */
export function localize(text: Text): string {
  return renderText(text, disclose);
}

export function localizeKey(key: string, data?: Phrase["data"]): string {
  return localize(phrase(key, data));
}

/** Like `localize`, but escaped for markup. */
export function localizeHTML(text: Text): string {
  return foundry.utils.escapeHTML(localize(text));
}

/** Orders by name, in the user's language. */
export function compareNames(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name, game.i18n.lang);
}

/** Like `localize`, but hides every secret from every user. For text stored where all can read it, such as an effect's name. */
export function localizeForAll(text: Text): string {
  return renderText(text, () => undefined);
}

function renderText(given: Text, told: SecretReader): string {
  const text = unveiled(given);
  if (typeof text === "string") return text;
  const { key, data } = text;
  const secret = told(text) ?? data?.otherwise;
  if (secret !== undefined) return typeof secret === "number" ? formatNumber(secret) : renderText(secret, told);
  if (!data) return game.i18n.localize(key);
  const words = mapValues(data, (value, name) => {
    if (typeof value !== "number") return renderText(value, told);
    return name === "signed" ? signed(value) : formatNumber(value);
  });
  return game.i18n.format(pluralKeyOf(key, data.count), words);
}

export function signed(value: number): string {
  return `${value < 0 ? "−" : "+"}${formatNumber(Math.abs(value))}`;
}

/** Puts a refusal into the user's language. Any other error is left as it is. */
export function localizeRefusal(error: unknown): unknown {
  if (error instanceof Refusal) error.message = error.reasons.map(localize).join(" ");
  return error;
}

export function warn(text: Text): void {
  ui.notifications.warn(localizeHTML(text), { console: false });
}

/** Shows a notification that stays until it is clicked. */
export function notifyPermanently(level: "info" | "warn" | "error", text: Text): void {
  ui.notifications[level](localizeHTML(text), { console: false, permanent: true });
}

/** Runs the work for a click. If it throws, shows the refusal or error, so that nothing fails silently, and returns undefined. */
export async function tryOrNotify<Result>(work: () => Result): Promise<Awaited<Result> | undefined> {
  try {
    return await work();
  } catch (error) {
    const failure = error instanceof Error ? error : new Error(String(error));
    if (failure instanceof Refusal) failure.reasons.forEach(warn);
    else Hooks.onError("shadowrun6e", failure, { log: "error", notify: "error" });
    return undefined;
  }
}
