import { useSyncExternalStore } from "react";

function subscribe(onChange: () => void): () => void {
  addEventListener("hashchange", onChange);
  return () => removeEventListener("hashchange", onChange);
}

/** The parts of the address after `#/`: `["learn", "bits"]`. Routes live in the fragment, which no server sees. */
export function useRoute(): string[] {
  return useSyncExternalStore(subscribe, () => location.hash)
    .replace(/^#\/?/, "")
    .split("/");
}

export function navigate(...parts: string[]): void {
  location.hash = `/${parts.join("/")}`;
}

/** The full address of a route, for a link to pass on. */
export function addressOf(...parts: string[]): string {
  return new URL(`#/${parts.join("/")}`, location.href).href;
}
