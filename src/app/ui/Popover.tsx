import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { Button, type ButtonProps } from "./Button.tsx";

interface PopoverProps {
  button: ButtonProps;
  /** Rendered only while the popover is open. */
  children: (close: () => void) => ReactNode;
}

const MARGIN = 8;

/** A button with a panel under it. The browser handles Escape, outside clicks and the tab order. */
export function Popover({ button, children }: PopoverProps): ReactNode {
  const anchor = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);

  // React 18 knows neither the popover attributes nor their events.
  useLayoutEffect(() => {
    const [element, opener] = [panel.current, anchor.current];
    if (!element || !opener) return;
    element.popover = "auto";
    opener.popoverTargetElement = element;
    const toggle = (event: Event): void => setOpen((event as ToggleEvent).newState === "open");
    const observer = new ResizeObserver(() => element.offsetWidth > 0 && place(element, opener));
    element.addEventListener("beforetoggle", toggle);
    observer.observe(element);
    return () => {
      element.removeEventListener("beforetoggle", toggle);
      observer.disconnect();
    };
  }, []);

  return (
    <>
      <Button ref={anchor} aria-expanded={open} {...button} />
      <div ref={panel} className="popover">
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
