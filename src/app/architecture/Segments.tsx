import type { ReactNode } from "react";
import { Button } from "../ui/Button.tsx";

interface SegmentsProps<Value> {
  label: string;
  options: readonly (readonly [Value, string])[];
  chosen: Value;
  onChoose: (value: Value) => void;
}

export function Segments<Value>({ label, options, chosen, onChoose }: SegmentsProps<Value>): ReactNode {
  return (
    <fieldset className="map-scopes" aria-label={label}>
      {options.map(([value, name]) => (
        <Button
          key={name}
          small
          variant="quiet"
          aria-pressed={value === chosen}
          onClick={() => onChoose(value)}
        >
          {name}
        </Button>
      ))}
    </fieldset>
  );
}
