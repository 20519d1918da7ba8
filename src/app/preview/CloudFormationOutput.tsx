import type { ReactNode } from "react";
import { exportCloudFormation } from "../../core/export/cloudformation.ts";
import { useDesigner } from "../store/designer.ts";
import { useWorkspace } from "../store/workspace.ts";
import { Output } from "./Output.tsx";
import { OwnershipChoice } from "./OwnershipChoice.tsx";
import { StepList } from "./StepList.tsx";

export default function CloudFormationOutput(): ReactNode {
  const plan = useDesigner(({ shownPlan }) => shownPlan);
  const ownership = useWorkspace((workspace) => workspace.ownership);
  return (
    <Output
      label="CloudFormation"
      fileName="network.cfn.json"
      result={exportCloudFormation(plan, { ownership })}
    >
      <OwnershipChoice />
      <StepList title="Next steps" steps={[]} />
    </Output>
  );
}
