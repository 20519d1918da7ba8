import "./preview.css";
import type { ReactNode } from "react";
import { toYaml } from "../../core/export/yaml.ts";
import { useDesigner } from "../store/designer.ts";
import { CodeView } from "./CodeView.tsx";

export function OutputPanel(): ReactNode {
  const plan = useDesigner(({ shownPlan }) => shownPlan);
  return (
    <section className="output-main" aria-label="Output">
      <CodeView label="Manifest" text={toYaml(plan.documents)} />
    </section>
  );
}
