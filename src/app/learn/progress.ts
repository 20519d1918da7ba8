import { useState } from "react";
import { create } from "zustand";
import type { Lesson } from "../../core/learn/lessons/lesson.ts";
import { listStored, readStored, writeStored } from "../store/browser-storage.ts";

const DONE = "learn/done/";
const DRAFT = "learn/draft/";

/** What has been solved, as `lesson/ID/SCREEN` and `exercise/KIND/SEED`. Each has its own entry, so tabs cannot undo each other. */
export const useProgress = create<{ done: ReadonlySet<string> }>(() => ({ done: new Set(listStored(DONE)) }));

addEventListener("storage", ({ key }) => {
  if (key?.includes(DONE) ?? true) useProgress.setState({ done: new Set(listStored(DONE)) });
});

export function screenKey({ id }: Lesson, index: number): string {
  return `lesson/${id}/${index + 1}`;
}

export function markDone(key: string): void {
  writeStored(DONE + key, "1");
  useProgress.setState(({ done }) => ({ done: new Set([...done, key]) }));
}

/** Returns a way to bring it back. */
export function forgetProgress(): () => void {
  const { done } = useProgress.getState();
  for (const key of done) writeStored(DONE + key, undefined);
  useProgress.setState({ done: new Set() });
  return () => done.forEach(markDone);
}

export function readDraft(key: string): string | undefined {
  return readStored(DRAFT + key, "sessionStorage");
}

/** Text that outlasts back, forward and a reload in this tab. */
export function useDraft(key: string, start: string): [string, (text: string) => void] {
  const [text, setText] = useState(() => readDraft(key) ?? start);
  function save(next: string): void {
    setText(next);
    writeStored(DRAFT + key, next, "sessionStorage");
  }
  return [text, save];
}
