import type { ReactNode } from "react";
import { Button } from "./Button.tsx";
import "./segments.css";

export interface Segment<Id> {
  readonly id: Id;
  readonly label: string;
}

interface SegmentsProps<Id> {
  label: string;
  options: readonly Segment<Id>[];
  selected: Id;
  onSelect: (id: Id) => void;
}

/** The switch between the parts of one view. */
export function Segments<Id>({ label, options, selected, onSelect }: SegmentsProps<Id>): ReactNode {
  return (
    <fieldset className="segments" aria-label={label}>
      {options.map(({ id, label }) => (
        <Button key={label} small variant="quiet" aria-pressed={id === selected} onClick={() => onSelect(id)}>
          {label}
        </Button>
      ))}
    </fieldset>
  );
}
