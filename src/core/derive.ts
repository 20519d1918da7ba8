import { deriveCapacity } from "./capacity/capacity.ts";
import { CHECKS } from "./checks/checks.ts";
import type { Design } from "./design/design.ts";
import type { Facts, Plan } from "./plan.ts";
import { worstFirst } from "./problem.ts";
import { allocate } from "./splitters/allocate.ts";
import type { Target } from "./targets/target.ts";

/** The one way through the core. It names no target, so the page can start with only the one it needs. */
export function deriveFor(target: Target, design: Design): Plan {
  const draft = target.build(design);
  const { cluster, layout } = allocate(
    draft.cluster,
    design,
    design.layout.splitter ?? target.ownSplitter(design),
  );
  const resources = target.resources(cluster, design);
  const facts: Facts = {
    design,
    cluster,
    layout,
    documents: draft.documents(cluster),
    resources,
    capacity: deriveCapacity(cluster, design),
  };
  const problems = worstFirst([
    ...draft.problems,
    ...layout.problems,
    ...[...CHECKS, ...target.checks].flatMap((check) => check(facts)),
    ...(resources?.problems ?? []),
  ]);
  return { ...facts, problems };
}
