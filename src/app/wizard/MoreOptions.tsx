import type { ComponentType, ReactNode } from "react";
import { startsWith } from "../../core/design/edit.ts";
import { useDesigner } from "../store/designer.ts";
import { ProblemNotes } from "../ui/ProblemNote.tsx";
import { Fold } from "./Fold.tsx";
import { useShownFields } from "./fields/Answer.tsx";
import { homeOf, type StepId } from "./navigation.ts";

/** The problem bar has them all. */
const MOST_SHOWN = 4;

/** The problems of a step that no field on screen shows. */
export function OtherProblems({ step }: { step: StepId }): ReactNode {
  const fields = useShownFields((shown) => shown.fields);
  const problems = useDesigner(({ plan }) => plan.problems).filter(
    ({ path }) => homeOf(path).step === step && !fields.some((field) => startsWith(path, field.path)),
  );
  return (
    <div className="other-problems stack tight" tabIndex={-1}>
      <ProblemNotes problems={problems.slice(0, MOST_SHOWN)} />
      {problems.length > MOST_SHOWN && (
        <p className="hint">And {problems.length - MOST_SHOWN} more, in the bar below.</p>
      )}
    </div>
  );
}

interface MoreOptionsProps {
  step: StepId;
  about: string;
  Content: ComponentType;
  /** Other folds, to come first. */
  children?: ReactNode;
}

/** The end of a step: its other problems, and the fields that few people need. */
export function MoreOptions({ step, about, Content, children }: MoreOptionsProps): ReactNode {
  return (
    <>
      <OtherProblems step={step} />
      <div>
        {children}
        <Fold name={step} title="More options" about={about}>
          <Content />
        </Fold>
      </div>
    </>
  );
}
