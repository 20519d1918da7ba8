import type { ReactNode } from "react";

const TERM = /\*[^*\s][^*]*\*/;
const RANGE = /\b\d{1,3}(?:\.\d{1,3}){3}(?:\/\d+)?|\b[\da-f:]{1,39}::\/\d+|\/\d+#[\da-f]+/;
const ZONE = /\b(?:utility-)?[a-z]{2}-[a-z]{4,9}-\d[a-z]\b/;
const MARKED = new RegExp(`(${TERM.source}|${RANGE.source}|${ZONE.source})`);

/** Plain text, with *terms* in bold, addresses in the figures' own type, and zone names kept on one line. */
export function Prose({ children }: { children: string }): ReactNode {
  return children.split(MARKED).map((part, index) => {
    if (index % 2 === 0) return part;
    const key = `${index}${part}`;
    if (TERM.test(part)) return <strong key={key}>{part.slice(1, -1)}</strong>;
    return ZONE.test(part) ? (
      <span key={key} className="whole-word">
        {part}
      </span>
    ) : (
      <code key={key} className="inline-range">
        {part}
      </code>
    );
  });
}
