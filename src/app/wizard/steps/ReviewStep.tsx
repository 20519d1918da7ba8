import "./steps.css";
import type { ReactNode } from "react";
import { useDesigner } from "../../store/designer.ts";
import { goToField } from "../../store/workspace.ts";
import { Icon } from "../../ui/Icon.tsx";
import { OtherProblems } from "../MoreOptions.tsx";
import { summarise } from "./summary.ts";

export default function ReviewStep(): ReactNode {
  const plan = useDesigner((state) => state.plan);
  return (
    <>
      <ul className="summary" aria-label="Summary">
        {summarise(plan).map(({ label, text, path }) => (
          <li key={label}>
            <button type="button" onClick={() => goToField(path)}>
              <span className="muted">{label}</span> <span className="figure">{text}</span>
              <Icon shape="right" />
            </button>
          </li>
        ))}
      </ul>
      <OtherProblems step="review" />
    </>
  );
}
