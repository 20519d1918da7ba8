import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef } from "react";
import { useWorkspace } from "../store/workspace.ts";

const KEY_STEPS: Record<string, number> = { ArrowUp: -5, ArrowDown: 5, Home: -100, End: 100 };

function setShare(percent: number): void {
  useWorkspace.setState({ viewShare: Math.round(Math.min(100, Math.max(0, percent))) });
}

/** The view above the output, with a divider that moves by pointer and by keyboard. */
export function SplitPane({
  top,
  bottom,
  hidden,
}: {
  top: ReactNode;
  bottom: ReactNode;
  hidden: boolean;
}): ReactNode {
  const share = useWorkspace(({ viewShare }) => viewShare);
  const pane = useRef<HTMLDivElement>(null);

  function drag({ currentTarget, pointerId, clientY }: PointerEvent): void {
    if (!pane.current || !currentTarget.hasPointerCapture(pointerId)) return;
    const box = pane.current.getBoundingClientRect();
    setShare(((clientY - box.top) / box.height) * 100);
  }

  function press(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    setShare(share + step);
  }

  const rows = `minmax(39px, ${share}fr) auto minmax(39px, ${100 - share}fr)`;
  return (
    <div ref={pane} className="split-pane" hidden={hidden} style={{ gridTemplateRows: rows }}>
      {top}
      <hr
        className="divider"
        tabIndex={0}
        aria-label="Height of the view"
        aria-valuenow={share}
        onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
        onPointerMove={drag}
        onKeyDown={press}
      />
      {bottom}
    </div>
  );
}
