import type { Subnet } from "../cluster.ts";
import { groupBy } from "../collections.ts";
import type { Plan } from "../plan.ts";
import type { Problem } from "../problem.ts";

/** Finds a subnet's problems, its own and those that it shares. They keep the Plan's order: worst first. */
export function subnetProblems({ problems }: Plan): (subnet: Subnet) => Problem[] {
  const marks = problems.flatMap((problem) => {
    const [section, own] = problem.path;
    const keys = problem.subnets ?? (section === "subnets" ? [own] : []);
    return keys.map((key) => ({ key, problem }));
  });
  const byKey = groupBy(marks, ({ key }) => key);
  return ({ key }) => byKey.get(key)?.map(({ problem }) => problem) ?? [];
}
