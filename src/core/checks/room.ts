import { deriveCapacity } from "../capacity/capacity.ts";
import { PREFIX_SIZE } from "../capacity/footprint.ts";
import { LOAD_BALANCER_FREE_ADDRESSES, LOAD_BALANCER_PREFIX } from "../capacity/needs.ts";
import { isShort, type SubnetUsage } from "../capacity/usage.ts";
import { CLOUDS } from "../clouds/clouds.ts";
import type { Cluster } from "../cluster.ts";
import { groupBy } from "../collections.ts";
import type { Design } from "../design/design.ts";
import { bitsFor, contains } from "../net/cidr.ts";
import type { Facts } from "../plan.ts";
import { error, type Fix, type Problem, warning } from "../problem.ts";
import { rightSizedFix } from "../splitters/right-sized-fix.ts";
import { formatCount, listOf, plural } from "../words.ts";
import { clampPrefix, moveBlock, moveSubnets, subnetPath } from "./fixes.ts";
import { someOf, withRange } from "./phrases.ts";
import { causeOf, followsWrongBlock } from "./subnets.ts";
import { USUAL_NETWORK_PREFIX } from "./suggest.ts";

/** What a subnet lacks. It is certain when the cluster cannot even be created. */
interface Lack {
  readonly code: string;
  readonly certain: boolean;
  readonly detail: string;
}

/** Each subnet has room for what must live in it. One problem a subnet, and one for subnets that are alike. */
export function checkRoom(facts: Facts): Problem[] {
  const { cluster, capacity, design } = facts;
  const sizeLimit = cluster.cloud && CLOUDS[cluster.cloud].subnetSize;
  const excused = followsWrongBlock(facts);
  const lacking = capacity.subnets.flatMap((usage) => {
    const prefix = usage.subnet.cidr?.prefix ?? 0;
    if (excused(usage.subnet) || clampPrefix(prefix, sizeLimit) !== prefix) return [];
    const lack = lackOf(usage, design);
    return lack ? { ...lack, usage } : [];
  });
  const alike = groupBy(lacking, ({ code, certain, usage }) => `${code} ${certain} ${causeOf(usage.subnet)}`);
  return [...alike.values()].map(([{ code, certain, detail, usage }, ...rest]) => {
    const likewise = rest.length
      ? ` The same goes for ${someOf(rest.map((each) => each.usage.subnet.name))}.`
      : "";
    const message = `Subnet ${withRange(usage.subnet)} ${detail}.${likewise}`;
    return (certain ? error : warning)(
      code,
      subnetPath(usage.subnet),
      message,
      enlarge(facts, [usage, ...rest.map((each) => each.usage)]),
    );
  });
}

function lackOf(usage: SubnetUsage, { imported }: Design): Lack | undefined {
  // What the account reports as in use may be an imported cluster's own machines.
  const others = imported ? 0 : usage.taken.others;
  return lackAtStart(usage, usage.usable - others - usage.taken.natGateways) ?? lackAtPeak(usage);
}

function lackAtStart({ subnet, demand }: SubnetUsage, free: number): Lack | undefined {
  const { ownLoadBalancers, hasClassic, firstMachines } = demand;
  const cramped =
    ownLoadBalancers > 0 && loadBalancerLack(subnet.cidr?.prefix ?? 0, free, hasClassic && "a Classic");
  if (cramped) return { code: "load-balancer-room", certain: true, detail: cramped };
  const left = Math.max(0, free - ownLoadBalancers);
  if (firstMachines <= left) return undefined;
  const detail = `has ${plural(left, "address", "addresses")} for machines, but ${plural(firstMachines, "machine starts", "machines start")} there`;
  return { code: "subnet-exhausted", certain: true, detail };
}

function loadBalancerLack(prefix: number, free: number, needsSlash27: string | false): string | undefined {
  const has = `has ${plural(Math.max(0, free), "free address", "free addresses")}`;
  if (needsSlash27 && prefix > LOAD_BALANCER_PREFIX) {
    return `${has} but is a /${prefix}; ${needsSlash27} Load Balancer needs /${LOAD_BALANCER_PREFIX} or larger`;
  }
  return free < LOAD_BALANCER_FREE_ADDRESSES
    ? `${has}; a load balancer needs ${LOAD_BALANCER_FREE_ADDRESSES}`
    : undefined;
}

function lackAtPeak(usage: SubnetUsage): Lack | undefined {
  const { subnet, demand, usable, needed, taken, prefixes } = usage;
  const lack = (code: string, detail: string): Lack => ({ code, certain: false, detail });
  const free = usable - taken.others - taken.natGateways;
  const cramped =
    taken.loadBalancers > 0 &&
    loadBalancerLack(subnet.cidr?.prefix ?? 0, free, demand.workloadLoadBalancers > 0 && "an Application");
  if (cramped) return lack("load-balancer-room", cramped);
  if (!isShort(usage)) return undefined;
  if (prefixes) {
    const detail = `needs ${formatCount(prefixes.needed)} whole /28 prefixes for its pods and has at most ${formatCount(prefixes.available)}, because reserved addresses spoil the first and the last`;
    return lack("prefixes-exhausted", detail);
  }
  const parts = Object.entries({
    "for machines": taken.nodes,
    "held for pods": taken.pods,
    "for a rolling update": taken.surge,
    "for load balancers and NAT": taken.loadBalancers + taken.natGateways,
    "already in use": taken.others,
  }).flatMap(([purpose, count]) => (count ? `${formatCount(count)} ${purpose}` : []));
  return lack(
    "subnet-exhausted",
    `needs ${formatCount(needed)} addresses at the peak and has ${formatCount(usable)}: ${listOf(parts)}`,
  );
}

function enlarge(facts: Facts, lacking: readonly SubnetUsage[]): Fix | undefined {
  const { cluster, design } = facts;
  const [first] = lacking;
  if (first?.subnet.source === "splitter") {
    const keys = new Set(lacking.map(({ subnet }) => subnet.key));
    const suffices = (laidOut: Cluster): boolean =>
      deriveCapacity(laidOut, design).subnets.every(
        (usage) => !keys.has(usage.subnet.key) || !lackOf(usage, design),
      );
    return rightSizedFix(cluster, design, suffices) ?? widenNetwork(facts, first);
  }
  if (!first) return undefined;
  const prefix = prefixFor(first);
  const limit = cluster.cloud && CLOUDS[cluster.cloud].subnetSize;
  return clampPrefix(prefix, limit) === prefix ? moveSubnets(facts, [first.subnet], prefix) : undefined;
}

/** Two /28 blocks are more than any cloud reserves, and what prefix delegation loses at the edges. */
function prefixFor({ needed }: SubnetUsage): number {
  return 32 - bitsFor(needed + 2 * PREFIX_SIZE);
}

/** While nothing is pinned, every subnet grows in step with the network. */
function widenNetwork(facts: Facts, usage: SubnetUsage): Fix | undefined {
  const { network, subnets } = facts.cluster;
  const { primary } = network;
  const { cidr } = usage.subnet;
  if (!primary?.cidr || !cidr || !contains(primary.cidr, cidr) || subnets.some(({ written }) => written))
    return undefined;
  const enough = primary.cidr.prefix - (cidr.prefix - prefixFor(usage)) >= USUAL_NETWORK_PREFIX;
  return enough && primary.cidr.prefix > USUAL_NETWORK_PREFIX
    ? moveBlock(facts, primary, USUAL_NETWORK_PREFIX)
    : undefined;
}
