import { type ReactNode, useLayoutEffect, useState } from "react";
import { create } from "zustand";
import type { Path } from "../../../core/design/edit.ts";
import { useDesigner } from "../../store/designer.ts";
import { isAsked } from "../asked.ts";
import { type Place, pathOf } from "./place.ts";

interface ShownField {
  readonly path: Path;
  readonly element: HTMLElement;
}

/** The fields on screen. Each shows the problems at and under its path, and the step shows the rest. */
export const useShownFields = create<{ fields: readonly ShownField[] }>(() => ({ fields: [] }));

export function useAsked(at: Place): boolean {
  return useDesigner(({ plan }) => isAsked(plan, pathOf(at)));
}

/** Marks its children as the field for a place in the Design, and leaves them out where the place does not apply. */
export function Answer({ at, children }: { at: Place; children: ReactNode }): ReactNode {
  const asked = useAsked(at);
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
    asked && (
      <div ref={setElement} className="answer stack tight">
        {children}
      </div>
    )
  );
}
