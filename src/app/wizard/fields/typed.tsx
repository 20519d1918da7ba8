import type { ReactNode } from "react";
import { COUNT, LIST, PAIRS } from "./notation.ts";
import { DefaultedField } from "./TextField.tsx";
import type { TypedFieldProps } from "./TypedField.tsx";

export function CountField(props: TypedFieldProps<number>): ReactNode {
  return <DefaultedField notation={COUNT} inputMode="numeric" {...props} />;
}

/** Items separated by commas or spaces. */
export function ListField(props: TypedFieldProps<readonly string[]>): ReactNode {
  return <DefaultedField notation={LIST} {...props} />;
}

/** One `key=value` a line. */
export function MapField(props: TypedFieldProps<Readonly<Record<string, string>>>): ReactNode {
  return <DefaultedField notation={PAIRS} rows={2} placeholder="key=value, one a line" {...props} />;
}
