import { type ReactNode, useState } from "react";
import { Icon } from "./Icon.tsx";

interface DisclosureProps {
  summary: ReactNode;
  /** Given with `onToggle`, the caller decides whether it is open. */
  open?: boolean;
  onToggle?: (open: boolean) => void;
  children: ReactNode;
}

/** Its content is rendered, and so loaded, only while it is open. */
export function Disclosure({ summary, open, onToggle, children }: DisclosureProps): ReactNode {
  const [ownOpen, setOwnOpen] = useState(false);
  const isOpen = open ?? ownOpen;
  return (
    <details
      className="disclosure"
      open={isOpen}
      onToggle={({ currentTarget }) => (onToggle ?? setOwnOpen)(currentTarget.open)}
    >
      <summary>
        <Icon shape="right" />
        {summary}
      </summary>
      {isOpen && children}
    </details>
  );
}
