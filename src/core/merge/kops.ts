import type { Data } from "../data.ts";
import type { Design } from "../design/design.ts";
import type { Problem } from "../problem.ts";
import { importOf } from "./import-of.ts";

export interface Generated {
  readonly documents: Data[];
  readonly problems: readonly Problem[];
}

/** The documents of a design, before overrides. */
export function withKopsImport(design: Design, generate: (design: Design) => Generated): Generated {
  const imported = importOf(design);
  return imported ? { documents: imported.documents, problems: [] } : generate(design);
}
