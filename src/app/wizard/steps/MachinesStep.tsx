import type { ReactNode } from "react";
import "./steps.css";
import { instanceTypes } from "../../../core/capacity/instance-types.ts";
import { onDemand } from "../../ui/on-demand.tsx";
import { CountField, ListField } from "../fields/typed.tsx";
import { MoreOptions } from "../MoreOptions.tsx";

const MachineOptions = onDemand(() => import("./MachineOptions.tsx"));

export default function MachinesStep(): ReactNode {
  return (
    <>
      <CountField at="nodes.count" label="Workers" />
      <ListField at="nodes.machineTypes" label="Worker type" suggestions={instanceTypes()} />
      <ListField at="controlPlane.machineTypes" label="Control-plane type" />
      <MoreOptions step="machines" about="Images, volumes, etcd, cloud labels" Content={MachineOptions} />
    </>
  );
}
