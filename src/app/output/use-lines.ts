import { useEffect, useMemo, useRef, useState } from "react";
import { changedLines, type Lines, linesOf } from "./lines.ts";

const RECENT_MS = 1200;

interface Revision {
  readonly lines: Lines;
  /** The indexes of the lines that the text before this one did not have. */
  readonly changed: ReadonlySet<number>;
  /** True for a moment after a change. A fade would repaint every frame while the user types. */
  readonly isRecent: boolean;
}

export function useLines(text: string): Revision {
  const shown = useRef<Lines>(undefined);
  const [lines, changed] = useMemo(() => {
    const lines = linesOf(text);
    return [lines, changedLines(shown.current ?? lines, lines)] as const;
  }, [text]);
  const [faded, setFaded] = useState<ReadonlySet<number>>();
  useEffect(() => {
    shown.current = lines;
    const timer = setTimeout(() => setFaded(changed), RECENT_MS);
    return () => clearTimeout(timer);
  }, [lines, changed]);
  return { lines, changed, isRecent: faded !== changed };
}
