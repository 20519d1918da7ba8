import type { ReactNode } from "react";

/** An IPv4 or IPv6 address or range, a `/64#N`, or a term between asterisks. */
const MARKED = /(\*[^*\s][^*]*\*|\b\d{1,3}(?:\.\d{1,3}){3}(?:\/\d+)?|\b[\da-f:]+::\/\d+|\/\d+#[\da-f]+)/;

/** Plain text, with addresses set in the figures' own type and new terms in bold. */
export function Prose({ children }: { children: string }): ReactNode {
  return children.split(MARKED).map((part, index) => {
    if (index % 2 === 0) return part;
    const key = `${index}${part}`;
    return part.startsWith("*") ? (
      <strong key={key}>{part.slice(1, -1)}</strong>
    ) : (
      <code key={key} className="inline-range">
        {part}
      </code>
    );
  });
}
