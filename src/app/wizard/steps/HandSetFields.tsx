import type { ReactNode } from "react";
import { HAND_SET } from "../fields/hand-set.ts";
import { TypedField } from "../fields/TypedField.tsx";

export function HandSetFields(): ReactNode {
  return (
    <TypedField
      at="kops.fields"
      label="Fields set by hand"
      notation={HAND_SET}
      rows={3}
      placeholder="spec.kubelet.maxPods=60"
      hint="One path=value a line, as the manifest spells the path. A value is JSON or plain text, and null removes the field. They win over every other answer."
    />
  );
}
