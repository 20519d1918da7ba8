import { readStored, writeStored } from "./browser-storage.ts";

const THEME_KEY = "theme";

export function applyStoredTheme(): void {
  const theme = readStored(THEME_KEY);
  if (theme) document.documentElement.dataset.theme = theme;
}

/** Choosing the system's own theme goes back to following the system. */
export function toggleTheme(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (dataset.theme ?? system) === "dark" ? "light" : "dark";
  if (next === system) delete dataset.theme;
  else dataset.theme = next;
  writeStored(THEME_KEY, dataset.theme);
}
