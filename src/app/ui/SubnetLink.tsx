import type { ReactNode } from "react";
import { selectSubnet, useDesigner } from "../store/designer.ts";
import "./subnet-link.css";

/** A name in a list. With a subnet's key, it selects that subnet in every view. */
export function SubnetLink({ subnet, children }: { subnet?: string; children: ReactNode }): ReactNode {
  const isSelected = useDesigner(({ selection }) => selection === subnet);
  if (subnet === undefined) return children;
  return (
    <button
      type="button"
      className="subnet-link"
      aria-pressed={isSelected}
      onClick={() => selectSubnet(isSelected ? undefined : subnet)}
    >
      {children}
    </button>
  );
}
