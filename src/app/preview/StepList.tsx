import type { ReactNode } from "react";
import type { NextStep } from "../../core/spec/next-steps.ts";
import { CopyButton } from "../ui/CopyButton.tsx";

export function StepList({ title, steps }: { title: string; steps: readonly NextStep[] }): ReactNode {
  return (
    <>
      <h2>{title}</h2>
      <ol className="stack">
        {steps.map(({ purpose, command }, index) => (
          <li key={purpose}>
            <p className="hint">{purpose}</p>

            <div className="command">
              <code>{command}</code>
              <CopyButton small iconOnly variant="quiet" text={command} label={`Copy step ${index + 1}`} />
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}
