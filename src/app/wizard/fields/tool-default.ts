import type { Path } from "../../../core/design/edit.ts";

export function useToolDefault(_at: string | Path): string | undefined {
  return undefined;
}
