import { type ReactNode, useLayoutEffect, useState } from "react";
import { create } from "zustand";
import { valueAt } from "../../../core/data.ts";
import type { Path } from "../../../core/design/edit.ts";
import { applies } from "../../../core/spec/options.ts";
import { useDesigner } from "../../store/designer.ts";
import { type Place, pathOf } from "./place.ts";

interface ShownField {
  readonly path: Path;
  readonly element: HTMLElement;
}

/** The fields on screen. Each shows the problems at and under its path, and the step shows the rest. */
export const useShownFields = create<{ fields: readonly ShownField[] }>(() => ({ fields: [] }));

export function useAsked(at: Place): boolean {
  return useDesigner(({ design }) => applies(design, pathOf(at)));
}

function isGiven(answer: unknown): boolean {
  return typeof answer === "object" ? Object.keys(answer ?? {}).length > 0 : answer !== undefined;
}

/**
 * Marks its children as the field for a place in the Design, and leaves them out where the place does not
 * apply. An answer that is there all the same, from a command line say, stays in reach until it is cleared.
 */
export function Answer({
  at,
  when = true,
  children,
}: {
  at: Place;
  when?: boolean;
  children: ReactNode;
}): ReactNode {
  const asked = useAsked(at) && when;
  const given = useDesigner(({ design }) => isGiven(valueAt(design, pathOf(at))));
  const [focused, setFocused] = useState(false);
  const [element, setElement] = useState<HTMLElement | null>(null);
  const place = JSON.stringify(pathOf(at));
  useLayoutEffect(() => {
    if (!element) return;
    const field = { path: JSON.parse(place), element };
    useShownFields.setState(({ fields }) => ({ fields: [...fields, field] }));
    return () =>
      useShownFields.setState(({ fields }) => ({ fields: fields.filter((other) => other !== field) }));
  }, [element, place]);

  return (
    (asked || given || focused) && (
      <div
        ref={setElement}
        className="answer stack tight"
        onFocusCapture={() => setFocused(true)}
        onBlurCapture={() => setFocused(false)}
      >
        {children}
      </div>
    )
  );
}
