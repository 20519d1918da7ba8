import type { ReactNode } from "react";
import "./steps.css";
import { onDemand } from "../../ui/on-demand.tsx";
import { MoreOptions } from "../MoreOptions.tsx";
import { NetworkRange } from "./NetworkRange.tsx";

const NetworkingOptions = onDemand(() => import("./NetworkingOptions.tsx"));

export default function NetworkingStep(): ReactNode {
  return (
    <>
      <NetworkRange />
      <MoreOptions step="networking" about="IPv6, pod ranges, neighbours" Content={NetworkingOptions} />
    </>
  );
}
