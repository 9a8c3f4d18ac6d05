import { localize } from "../../foundry/localize";
import type { BrowserLocale } from "./columns";

export function currentBrowserLocale(): BrowserLocale {
  const { i18n } = game;
  const numbers = new Intl.NumberFormat(i18n.lang);
  const collator = new Intl.Collator(i18n.lang, { numeric: true });
  return {
    say: localize,
    number: (value) => numbers.format(value),
    compare: (a, b) => collator.compare(a, b),
    name(word, ...prefixes) {
      const key = prefixes.map((prefix) => `${prefix}.${word}`).find((one) => i18n.has(one));
      return key ? i18n.localize(key) : word;
    },
  };
}
