import type { ReactNode } from "react";
import type { Notation } from "./notation.ts";
import { isGiven, useAnswer } from "./place.ts";
import { TEXT, TypedField, type TypedFieldProps } from "./TypedField.tsx";
import { useToolDefault } from "./tool-default.ts";

/** A typed field that shows the tool's default while it is empty. The first step does without, to load less. */
export function DefaultedField<Value>(
  props: TypedFieldProps<Value> & { notation: Notation<Value> },
): ReactNode {
  const answered = isGiven(useAnswer(props.at));
  return <TypedField {...props} placeholder={useToolDefault(props.at, answered) ?? props.placeholder} />;
}

export function TextField(props: TypedFieldProps<string>): ReactNode {
  return <DefaultedField notation={TEXT} {...props} />;
}
