import type { ReactNode } from "react";
import { CopyButton } from "../ui/CopyButton.tsx";

interface Step {
  readonly purpose: string;
  readonly command?: string;
}

export function StepList({ title, steps }: { title: string; steps: readonly Step[] }): ReactNode {
  return (
    <>
      <h2>{title}</h2>
      <ol className="stack">
        {steps.map(({ purpose, command }, index) => (
          <li key={purpose}>
            <p className="hint">{purpose}</p>
            {command && (
              <div className="command">
                <code>{command}</code>
                <CopyButton
                  small
                  iconOnly
                  variant="quiet"
                  text={command}
                  label={`Copy command ${index + 1} of "${title}"`}
                />
              </div>
            )}
          </li>
        ))}
      </ol>
    </>
  );
}
