import { type ReactNode, useEffect, useState } from "react";
import { sameData } from "../../core/base/data.ts";
import type { Problem, Severity } from "../../core/base/problem.ts";
import { listOf, plural } from "../../core/base/words.ts";
import { useDesigner } from "../store/designer.ts";
import { type Finding, useVerdict } from "../store/verdict.ts";
import { goToField, showDialog } from "../store/workspace.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Note } from "../ui/Note.tsx";
import { FixButton } from "../ui/ProblemNote.tsx";

const NOUNS: readonly [Severity, string][] = [
  ["error", "error"],
  ["warning", "warning"],
  ["info", "notice"],
];
const TYPING_PAUSE_MS = 700;

export function summarise(problems: readonly Problem[]): string {
  const counts = NOUNS.flatMap(([severity, noun]) => {
    const { length } = problems.filter((problem) => problem.severity === severity);
    return length > 0 ? plural(length, noun) : [];
  });
  return listOf(counts) || "No problems";
}

/** Of the worst problems with one field, the one that has a fix tends to be the cause of the others. */
function leading(problems: readonly Finding[]): Finding | undefined {
  const [first] = problems;
  // A whole section, such as the running cluster, has problems of unrelated causes.
  if (!first || first.path.length < 2) return first;
  return (
    problems.find(
      ({ severity, path, fix }) => fix && severity === first.severity && sameData(path, first.path),
    ) ?? first
  );
}

/** The worst problem with its fix, and all the others on request. */
export function ProblemBar(): ReactNode {
  const { problems, isPending } = useVerdict();
  const [expanded, setExpanded] = useState(false);
  const summary = summarise(problems);
  const worst = leading(problems);
  const shown = expanded ? problems : worst ? [worst] : [];

  return (
    <section
      className={`problem-bar tone-${worst?.severity ?? "success"}`}
      aria-label="Problems"
      aria-busy={isPending}
    >
      <Announcement text={`${summary}. ${worst?.message ?? ""}`} />
      <ul className="problem-list">
        {shown.map((problem, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: focus stays on the row while its problem changes
          <li key={index}>
            <Note tone={problem.severity} action={<ProblemActions problem={problem} />}>
              {problem.message}
            </Note>
          </li>
        ))}
        {!worst && !isPending && (
          <li>
            <Note tone="success">No problems. The design is ready to download.</Note>
          </li>
        )}
      </ul>
      {problems.length > 1 && (
        <Button
          small
          variant="quiet"
          className="problem-count"
          aria-expanded={expanded}
          onClick={() => setExpanded(!expanded)}
        >
          {summary}
          <Icon shape={expanded ? "down" : "up"} />
        </Button>
      )}
    </section>
  );
}

function ProblemActions({ problem }: { problem: Finding }): ReactNode {
  const { fix, path, dismiss, severity } = problem;
  // What the running cluster objects to is not the design's own to accept.
  const isOwn = useDesigner(({ plan }) => plan.problems.includes(problem));
  return (
    <div className="row">
      {path.length > 0 && (
        <Button small variant={fix && "quiet"} onClick={() => goToField(path)}>
          Show me
        </Button>
      )}
      {fix && <FixButton fix={fix} />}
      {severity === "warning" && isOwn && (
        <Button small variant="quiet" onClick={() => showDialog({ kind: "accept", problem })}>
          Accept…
        </Button>
      )}
      {dismiss && (
        <Button small variant="quiet" onClick={dismiss}>
          Go without it
        </Button>
      )}
    </div>
  );
}

/** Tells a screen reader, once the typing pauses. */
function Announcement({ text }: { text: string }): ReactNode {
  const [spoken, setSpoken] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSpoken(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <p role="status" className="visually-hidden">
      {spoken}
    </p>
  );
}
