export type Theme = "light" | "dark";

const KEY = "preview.theme";

/** This browser's choice, or else what its user prefers everywhere. */
export function currentTheme(): Theme {
  const chosen = localStorage.getItem(KEY);
  if (chosen === "light" || chosen === "dark") return chosen;
  return matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
}

export function applyTheme(): void {
  document.body.classList.remove("theme-light", "theme-dark");
  document.body.classList.add(`theme-${currentTheme()}`);
}

export function chooseTheme(theme: string): void {
  localStorage.setItem(KEY, theme);
  applyTheme();
}
