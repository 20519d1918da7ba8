import type { ReactNode } from "react";
import { exportTerraform } from "../../core/export/terraform.ts";
import { useDesigner } from "../store/designer.ts";
import { useWorkspace } from "../store/workspace.ts";
import { Output } from "./Output.tsx";
import { OwnershipChoice } from "./OwnershipChoice.tsx";
import { StepList } from "./StepList.tsx";

const CREATE = {
  purpose: "Create the network. OpenTofu takes the same file.",
  command: "terraform init && terraform apply",
};
const MOVE_IN = {
  purpose: "Import its ids here, and the manifest moves onto that network.",
  command: "terraform output -json > network.json",
};

export default function TerraformOutput(): ReactNode {
  const plan = useDesigner(({ shownPlan }) => shownPlan);
  const ownership = useWorkspace((workspace) => workspace.ownership);
  return (
    <Output label="Terraform" fileName="network.tf" result={exportTerraform(plan, { ownership })}>
      <OwnershipChoice />
      <StepList title="Next steps" steps={ownership === "shared" ? [CREATE, MOVE_IN] : [CREATE]} />
    </Output>
  );
}
