import "./steps.css";
import type { ReactNode } from "react";
import { sum } from "../../../core/collections.ts";
import type { Plan } from "../../../core/plan.ts";
import { formatCount } from "../../../core/words.ts";
import { useDesigner } from "../../store/designer.ts";
import { showView } from "../../store/workspace.ts";
import { Button } from "../../ui/Button.tsx";
import { onDemand } from "../../ui/on-demand.tsx";
import { Fold } from "../Fold.tsx";
import { useAnswer } from "../fields/place.ts";
import { CountField, ListField } from "../fields/typed.tsx";
import { GroupList } from "../groups/GroupList.tsx";
import { OtherProblems } from "../OtherProblems.tsx";
import { useMachineTypes } from "./machine-types.ts";

const MachineOptions = onDemand(() => import("./MachineOptions.tsx"));

/** Groups that were imported, added or resized can differ from the count. */
function describeWorkers({ design, cluster }: Plan): string {
  if (design.nodes.manager === "karpenter") return "Karpenter adds more as pods need them.";
  const total = sum(cluster.groups, ({ role, minSize }) => (role === "Node" ? minSize : 0));
  const differs = total !== (design.nodes.count ?? total) || Object.keys(design.groups).length > 0;
  return differs
    ? `The groups below start with ${formatCount(total)} in all.`
    : "In all, spread over the zones.";
}

export default function MachinesStep(): ReactNode {
  const spread = useDesigner(({ plan }) => describeWorkers(plan));
  return (
    <>
      <CountField
        at="nodes.count"
        label="Workers"
        hint={
          <>
            {spread}{" "}
            <Button variant="quiet" small className="term-word" onClick={() => showView("capacity")}>
              See how many fit
            </Button>
          </>
        }
      />
      <div className="pair">
        <MachineType section="nodes" label="Worker type" />
        <MachineType section="controlPlane" label="Control-plane type" />
      </div>
      <GroupList />
      <OtherProblems step="machines" />
      <Fold name="machines" about="Images, volumes, cloud labels">
        <MachineOptions />
      </Fold>
    </>
  );
}

function MachineType({ section, label }: { section: "nodes" | "controlPlane"; label: string }): ReactNode {
  const at = `${section}.machineTypes` as const;
  const types = useAnswer<string[]>(at) ?? [];
  const hint = types.length > 1 && "Several types make a mixed group.";
  return <ListField {...{ at, label, hint }} {...useMachineTypes(types[0])} />;
}
