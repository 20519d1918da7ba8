import type { ReactNode } from "react";

export function AddressView(): ReactNode {
  return <section aria-label="Address map" />;
}
