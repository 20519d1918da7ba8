import type { Problem } from "../problem.ts";

export interface ResourceGraph {
  readonly problems: readonly Problem[];
}
