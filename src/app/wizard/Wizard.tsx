import type { ReactNode } from "react";

export function Wizard(): ReactNode {
  return <form aria-label="Cluster" />;
}
