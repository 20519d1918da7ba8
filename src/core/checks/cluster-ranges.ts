import type { WrittenRange } from "../cluster.ts";
import { type Cidr, contains, formatCidr, overlaps, sizeOf } from "../net/cidr.ts";
import type { Facts } from "../plan.ts";
import { error, type Problem, setField, warning } from "../problem.ts";
import { plural } from "../words.ts";
import { moveAllRanges, moveBlock, moveRange } from "./fixes.ts";
import { type Block, blocksOf, hasWrongSize, isIpv4 } from "./network.ts";
import { privateRangeOf, SHARED_RANGE } from "./network-rules.ts";
import { sharedPart, someOf, withRange } from "./phrases.ts";
import { placedSubnets } from "./subnets.ts";

/** "The default pod range 100.96.0.0/11". */
export function theRange(noun: string, { isDefault, cidr, text }: WrittenRange): string {
  return `The ${isDefault ? "default " : ""}${noun} range ${cidr ? formatCidr(cidr) : text}`;
}

/** The pod, service and non-masquerade ranges fit each other and keep clear of the machines. */
export function checkClusterRanges(facts: Facts): Problem[] {
  const { network, networking, target, release } = facts.cluster;
  const { pods, services } = network;
  const clash = nonMasqueradeClash(facts);
  if (clash) return [clash];
  // kOps spares only the VPC CNI here, although Cilium in ENI mode has no use for the range either.
  const podRangeCounts =
    target === "kops" ? networking.provider !== "amazonvpc" : networking.podAddresses === "node-blocks";
  const problems = [
    isIpv4(pods) &&
      (outsideNonMasquerade(facts, "pod", pods) ?? (podRangeCounts && overMachines(facts, "pod", pods))),
    isIpv4(services) &&
      ((release === "1.24" ? outsideNonMasquerade(facts, "service", services) : undefined) ??
        unusableServices(facts, services) ??
        overMachines(facts, "service", services) ??
        (networking.podAddresses === "node-blocks" && overPods(facts, services))),
  ];
  return problems.filter((problem) => typeof problem === "object");
}

function nonMasqueradeClash(facts: Facts): Problem | undefined {
  const { cluster } = facts;
  const range = cluster.network.nonMasquerade;
  if (!range?.cidr) return undefined;
  const { cidr, path } = range;
  if (cidr.family === 6) {
    if (cidr.prefix === 0) return undefined;
    const message = `${theRange("non-masquerade", range)} is IPv6, and kOps then accepts only ::/0.`;
    return error("non-masquerade-ipv6", path, message, setField("Use ::/0", path, "::/0"));
  }
  if (cluster.networking.podAddresses === "subnets") return undefined;
  const block = blocksOf(cluster).find(
    (each) => overlaps(each.cidr, cidr) && !hasWrongSize(cluster, each.cidr),
  );
  if (!block) return undefined;
  // kOps 1.24 compares only the primary block.
  const refused = cluster.release !== "1.24" || block === cluster.network.primary;
  const message = `${theRange("non-masquerade", range)}, which holds the pods, overlaps the network's ${formatCidr(block.cidr)}.`;
  const blamed = range.isDefault ? block : range;
  const fix = (range.isDefault ? moveBlock(facts, block) : undefined) ?? moveAllRanges(facts);
  return (refused ? error : warning)("non-masquerade-overlaps-network", blamed.path, message, fix);
}

function outsideNonMasquerade(facts: Facts, noun: string, range: Block): Problem | undefined {
  const outer = facts.cluster.network.nonMasquerade?.cidr;
  if (!outer || contains(outer, range.cidr)) return undefined;
  const message = `${theRange(noun, range)} is not inside the non-masquerade range ${formatCidr(outer)}, as kOps ${facts.cluster.release} requires.`;
  return error(`${noun}s-outside-non-masquerade`, range.path, message, moveRange(facts, range));
}

function overMachines(facts: Facts, noun: string, range: Block): Problem | undefined {
  const { cluster } = facts;
  const clashes = ({ cidr }: { cidr: Cidr }): boolean => overlaps(cidr, range.cidr);
  const block = blocksOf(cluster).find(clashes);
  if (block && hasWrongSize(cluster, block.cidr)) return undefined;
  const subnets = placedSubnets(facts).filter(clashes);
  const other = subnets.length
    ? `subnet${subnets.length > 1 ? "s" : ""} ${someOf(subnets.map(withRange))}`
    : block && `the network's ${formatCidr(block.cidr)}`;
  if (!other) return undefined;
  const refused =
    cluster.target === "eks" ||
    (subnets.length > 0 && (cluster.target === "capa" || cluster.release !== "1.24"));
  const message = `${theRange(noun, range)} overlaps ${other}. Traffic for a machine there would go to a ${noun} instead.`;
  return (refused ? error : warning)(
    `${noun}s-overlap-network`,
    range.path,
    message,
    moveRange(facts, range),
  );
}

function overPods(facts: Facts, services: Block): Problem | undefined {
  const pods = facts.cluster.network.pods?.cidr;
  if (!pods || !overlaps(pods, services.cidr)) return undefined;
  const message = `${theRange("service", services)} overlaps the pod range ${formatCidr(pods)} at ${sharedPart(pods, services.cidr)}. A pod and a service could get the same address.`;
  return warning("services-overlap-pods", services.path, message, moveRange(facts, services));
}

function unusableServices(facts: Facts, services: Block): Problem | undefined {
  const { cidr, path } = services;
  const subject = theRange("service", services);
  const report = (severity: typeof error, message: string, prefix: number): Problem =>
    severity("service-range-unusable", path, `${subject} ${message}.`, moveRange(facts, services, prefix));
  const count = (): string => plural(sizeOf(cidr), "address", "addresses");
  if (facts.cluster.target === "eks") {
    const accepted =
      cidr.prefix >= 12 && cidr.prefix <= 24 && (privateRangeOf(cidr) || contains(SHARED_RANGE, cidr));
    return accepted ? undefined : report(error, "must be a private block of /12 to /24 on EKS", 16);
  }
  if (cidr.prefix > 28)
    return report(error, `has ${count()}, and cluster DNS takes the one that ends in 10`, 20);
  if (cidr.prefix < 12)
    return report(warning, "is larger than /12, which API servers before Kubernetes 1.33 refuse", 16);
  return undefined;
}
