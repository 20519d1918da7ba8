import type { ComponentProps, ReactNode } from "react";
import { LONGEST_ENTRY } from "../../../core/learn/hand-in.ts";

interface RangeInputProps extends ComponentProps<"input"> {
  onType(text: string): void;
}

/** A box for an address, a range or a count, which a phone leaves as it is typed. */
export function RangeInput({ onType, ...rest }: RangeInputProps): ReactNode {
  return (
    <input
      className="input mono range-input"
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={false}
      maxLength={LONGEST_ENTRY}
      onChange={({ target }) => onType(target.value)}
      {...rest}
    />
  );
}
