import { create } from "zustand";
import type { Tone } from "../ui/Note.tsx";

export interface Notice {
  readonly tone: Tone;
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

const SHOWN_AT_ONCE = 3;
const GOOD_NEWS_MS = 6000;

export const useNotices = create<{ notices: readonly Notice[] }>(() => ({ notices: [] }));

/** Shows a message over the page. One that reports trouble or offers an action stays until it is closed. */
export function notify(notice: Notice): void {
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter(({ text }) => text !== notice.text), notice].slice(-SHOWN_AT_ONCE),
  }));
  const passing = !notice.action && (notice.tone === "success" || notice.tone === "info");
  if (passing) setTimeout(() => dismiss(notice), GOOD_NEWS_MS);
}

export function dismiss(notice: Notice): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((other) => other !== notice) }));
}
