import "./steps.css";
import type { ReactNode } from "react";
import { useDesigner } from "../../store/designer.ts";
import { showView } from "../../store/workspace.ts";
import { Button } from "../../ui/Button.tsx";
import { onDemand } from "../../ui/on-demand.tsx";
import { useAnswer } from "../fields/place.ts";
import { CountField, ListField } from "../fields/typed.tsx";
import { GroupList } from "../groups/GroupList.tsx";
import { MoreOptions } from "../MoreOptions.tsx";
import { useMachineTypes } from "./machine-types.ts";

const MachineOptions = onDemand(() => import("./MachineOptions.tsx"));

export default function MachinesStep(): ReactNode {
  const byKarpenter = useDesigner(({ design }) => design.nodes.manager === "karpenter");
  return (
    <>
      <CountField
        at="nodes.count"
        label="Workers"
        hint={
          <>
            {byKarpenter ? "Karpenter adds more as pods need them." : "In all, spread evenly over the zones."}{" "}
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
      <MoreOptions step="machines" about="Images, volumes, etcd, cloud labels" Content={MachineOptions} />
    </>
  );
}

function MachineType({ section, label }: { section: "nodes" | "controlPlane"; label: string }): ReactNode {
  const at = `${section}.machineTypes` as const;
  const types = useAnswer<string[]>(at) ?? [];
  const hint = types.length > 1 && "Several types make a mixed group.";
  return <ListField {...{ at, label, hint }} {...useMachineTypes(types[0])} />;
}
