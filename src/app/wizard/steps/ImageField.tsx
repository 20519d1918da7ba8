import type { ReactNode } from "react";
import { useDesigner } from "../../store/designer.ts";
import { TextField } from "../fields/TextField.tsx";

/** Every OpenStack has images of its own, so there the answer belongs in the step's first view. */
export function useNeedsImage(): boolean {
  return useDesigner(({ plan }) => plan.cluster.cloud === "openstack");
}

export function ImageField({ hint }: { hint: string }): ReactNode {
  return <TextField at="machines.image" label="Image" hint={hint} />;
}
