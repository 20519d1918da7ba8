import { CLOUDS } from "../clouds/clouds.ts";
import { groupBy } from "../collections.ts";
import type { Facts } from "../plan.ts";
import { error, type Problem, sharedBy, warning } from "../problem.ts";
import { someOf } from "../words.ts";
import { lackOf } from "./lack.ts";
import { withRange } from "./phrases.ts";
import { clampPrefix } from "./range-fixes.ts";
import { resizeSubnets, subnetPath } from "./subnet-fixes.ts";
import { causeOf, cutTogether, followsWrongBlock } from "./subnets.ts";

/** Each subnet has room for what must live in it. One problem a subnet, and one for subnets that are alike. */
export function checkRoom(facts: Facts): Problem[] {
  const { cluster, capacity, design } = facts;
  const sizeLimit = cluster.cloud && CLOUDS[cluster.cloud].subnetSize;
  const excused = followsWrongBlock(facts);
  const lacking = capacity.subnets.flatMap((usage) => {
    const { subnet } = usage;
    const prefix = subnet.cidr?.prefix ?? 0;
    if (excused(subnet) || clampPrefix(prefix, sizeLimit) !== prefix) return [];
    const lack = lackOf(usage, design);
    return lack ? { ...lack, subnet } : [];
  });
  const isCut = cutTogether(facts);
  const alike = groupBy(
    lacking,
    ({ code, certain, subnet }) => `${code} ${certain} ${causeOf(subnet, lacking.length, isCut)}`,
  );
  return [...alike.values()].map(([{ code, certain, detail, subnet }, ...rest]) => {
    const others = rest.map((each) => each.subnet);
    const likewise = others.length ? ` The same goes for ${someOf(others.map(({ name }) => name))}.` : "";
    const message = `Subnet ${withRange(subnet)} ${detail}.${likewise}`;
    const fix = resizeSubnets(facts, [subnet, ...others], !certain);
    return sharedBy([subnet, ...others], (certain ? error : warning)(code, subnetPath(subnet), message, fix));
  });
}
