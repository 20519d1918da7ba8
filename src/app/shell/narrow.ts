import { useSyncExternalStore } from "react";

/** The same width as the narrow layout in shell.css. */
const NARROW = matchMedia("(width < 900px)");

function subscribe(onChange: () => void): () => void {
  NARROW.addEventListener("change", onChange);
  return () => NARROW.removeEventListener("change", onChange);
}

export function useIsNarrow(): boolean {
  return useSyncExternalStore(subscribe, () => NARROW.matches);
}
