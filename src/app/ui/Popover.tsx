import { type ReactNode, useId, useLayoutEffect, useRef, useState } from "react";
import { Button, type ButtonProps } from "./Button.tsx";

interface PopoverProps {
  button: ButtonProps;
  /** Rendered only while the popover is open. */
  children: (close: () => void) => ReactNode;
}

const MARGIN = 8;

/** A button with a panel under it. The browser handles Escape, outside clicks and the tab order. */
export function Popover({ button, children }: PopoverProps): ReactNode {
  const id = useId();
  const anchor = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);

  useLayoutEffect(() => {
    const element = panel.current;
    if (!open || !element) return;
    const observer = new ResizeObserver(() => anchor.current && place(element, anchor.current));
    observer.observe(element);
    return () => observer.disconnect();
  }, [open]);

  return (
    <>
      <Button ref={anchor} popoverTarget={id} {...button} />
      <div
        ref={panel}
        id={id}
        popover="auto"
        className="popover"
        onBeforeToggle={({ newState }) => setOpen(newState === "open")}
      >
        {open && children(() => panel.current?.hidePopover())}
      </div>
    </>
  );
}

function place(panel: HTMLElement, anchor: HTMLElement): void {
  const { left, top, bottom } = anchor.getBoundingClientRect();
  const fitsBelow = bottom + panel.offsetHeight + MARGIN < innerHeight;
  panel.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - panel.offsetWidth - MARGIN))}px`;
  panel.style.top = `${fitsBelow ? bottom + 4 : Math.max(MARGIN, top - panel.offsetHeight - 4)}px`;
}
