import type { Path } from "../../core/design/edit.ts";
import type { Plan } from "../../core/plan.ts";

export function isAsked(_plan: Plan, _path: Path): boolean {
  return true;
}

export function useToolDefault(_path: Path): string | undefined {
  return undefined;
}
