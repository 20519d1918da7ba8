import { type ReactNode, useId } from "react";
import "../steps/steps.css";

/** Fields under a heading. The style sheet hides it when none of them applies. */
export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <fieldset className="field-section stack" aria-labelledby={id}>
      <h3 id={id}>{title}</h3>
      {children}
    </fieldset>
  );
}
