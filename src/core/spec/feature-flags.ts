import type { Plan } from "../plan.ts";

/** The names in `KOPS_FEATURE_FLAGS` without which kOps will not build this cluster. */
export function featureFlagsFor({ design, cluster }: Pick<Plan, "design" | "cluster">): string[] {
  const old = cluster.release === "1.24";
  const needs = {
    Azure: cluster.cloud === "azure",
    Hetzner: old && cluster.cloud === "hetzner",
    Karpenter: old && cluster.groups.some(({ manager }) => manager === "karpenter"),
    APIServerNodes: cluster.groups.some(({ role }) => role === "APIServer"),
    Spotinst: design.spotinst.enabled && cluster.cloud === "aws",
  };
  const needed = Object.entries(needs).flatMap(([name, isNeeded]) => (isNeeded ? name : []));
  return [...new Set([...needed, ...design.kops.featureFlags])];
}
