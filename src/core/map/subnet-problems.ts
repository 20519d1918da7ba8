import type { Subnet } from "../cluster.ts";
import { groupBy } from "../collections.ts";
import type { Plan } from "../plan.ts";
import { type Problem, worstFirst } from "../problem.ts";

/** Finds a subnet's problems, worst first. A refused size is reported once, but holds for all of that size. */
export function subnetProblems({ cluster, problems }: Plan): (subnet: Subnet) => Problem[] {
  const prefixes = new Map<unknown, unknown>(cluster.subnets.map(({ key, cidr }) => [key, cidr?.prefix]));
  const ours = problems.filter(({ path }) => path[0] === "subnets");
  const isOfSize = ({ code }: Problem): boolean => code === "subnet-size";
  const byKey = groupBy(ours, ({ path }) => path[1]);
  const byPrefix = groupBy(ours.filter(isOfSize), ({ path }) => prefixes.get(path[1]));
  return ({ key, cidr }) => {
    const own: readonly Problem[] = byKey.get(key) ?? [];
    const shared = own.some(isOfSize) ? undefined : byPrefix.get(cidr?.prefix)?.[0];
    return worstFirst(shared ? [...own, shared] : own);
  };
}
