/** Undo history. The present is not part of it. */
export interface History<State> {
  readonly past: readonly State[];
  readonly future: readonly State[];
  /** The run of typing that made the present. */
  readonly burst?: { readonly name: string; readonly at: number };
}

export const HISTORY_LIMIT = 200;
const BURST_PAUSE_MS = 1200;

export const EMPTY_HISTORY: History<never> = { past: [], future: [] };

/** Records that the present is about to be replaced. Changes of one burst, with no pause, are one step. */
export function record<State>(
  history: History<State>,
  present: State,
  burst?: History<State>["burst"],
): History<State> {
  const continues =
    burst && history.burst?.name === burst.name && burst.at - history.burst.at < BURST_PAUSE_MS;
  return {
    past: continues ? history.past : [...history.past, present].slice(-HISTORY_LIMIT),
    future: [],
    burst,
  };
}

export function travel<State>(
  { past, future }: History<State>,
  present: State,
  direction: "back" | "forward",
): { history: History<State>; present: State } | undefined {
  const next = (direction === "back" ? past : future).at(-1);
  if (next === undefined) return undefined;
  const history =
    direction === "back"
      ? { past: past.slice(0, -1), future: [...future, present] }
      : { past: [...past, present], future: future.slice(0, -1) };
  return { history, present: next };
}
