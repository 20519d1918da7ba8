import type { ReactNode } from "react";
import "./steps.css";
import { ListField } from "../fields/typed.tsx";
import { MoreOptions } from "../MoreOptions.tsx";
import { ControlPlaneCount } from "./ControlPlaneCount.tsx";
import { ZonePicker } from "./ZonePicker.tsx";

export default function ZonesStep(): ReactNode {
  return (
    <>
      <ZonePicker />
      <ControlPlaneCount />
      <MoreOptions step="zones" about="Zones of the control plane" Content={ZoneOptions} />
    </>
  );
}

function ZoneOptions(): ReactNode {
  return (
    <ListField
      at="controlPlane.zones"
      label="Control-plane zones"
      placeholder="The workers' zones"
      hint="Control-plane nodes are dealt out to these in turn. Each gets subnets too."
    />
  );
}
