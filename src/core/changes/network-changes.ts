import type { Cluster, WrittenRange } from "../cluster.ts";
import { formatCidr } from "../net/cidr.ts";
import { type Change, change } from "./change.ts";
import type { Comparison } from "./subnet-changes.ts";

export function rangeText(range?: WrittenRange): string | undefined {
  return range?.cidr ? formatCidr(range.cidr) : range?.text;
}

export const NETWORK_IS_FIXED = "A network's primary range cannot be changed or resized.";

/** What makes a cluster this cluster, and why it cannot change. */
const IDENTITY: readonly (readonly [field: string, read: (cluster: Cluster) => unknown, reason: string])[] = [
  ["name", ({ name }) => name, "Every resource is named and tagged after the cluster."],
  ["target", ({ target }) => target, "One tool cannot take over another's cluster."],
  ["cloud", ({ cloud }) => cloud, "A cluster cannot move to another cloud."],
  ["region", ({ region }) => region, "A cluster cannot move to another region."],
  [
    "podCidr",
    ({ network }) => rangeText(network.pods),
    "Running nodes keep the pod addresses that they were given.",
  ],
  [
    "serviceCidr",
    ({ network }) => rangeText(network.services),
    "Services and certificates hold addresses from the old range.",
  ],
];

export function identityChanges({ before, after }: Comparison): Change[] {
  const subject = { resource: "cluster", name: before.cluster.name };
  return IDENTITY.flatMap(([field, read, reason]) => {
    const [from, to] = [read(before.cluster), read(after.cluster)];
    if (from === to) return [];
    return from && to
      ? change("replace", subject, field, [from, to], { reason })
      : change("update", subject, field, [from, to]);
  });
}

export function networkChanges({ before, after }: Comparison): Change[] {
  const [old, network] = [before.cluster.network, after.cluster.network];
  const subject = { resource: "network", name: old.id ?? before.cluster.name };
  const changes: Change[] = [];
  if (old.id !== network.id) {
    const reason = old.id
      ? "A cluster cannot move to another network."
      : "Unless this is the network that the cluster already runs in, it has to be made anew.";
    changes.push(change("replace", subject, "id", [old.id, network.id], { reason }));
  }
  const [from, to] = [rangeText(old.primary), rangeText(network.primary)];
  if (from && to && from !== to)
    changes.push(change("replace", subject, "cidr", [from, to], { reason: NETWORK_IS_FIXED }));

  const [had, has] = [old.secondary.map(rangeText), network.secondary.map(rangeText)];
  for (const block of had.filter((each) => !has.includes(each))) {
    changes.push(
      change("remove", subject, "secondaryCidr", [block, null], { reason: "The block must hold no subnet." }),
    );
  }
  for (const block of has.filter((each) => !had.includes(each))) {
    changes.push(change("add", subject, "secondaryCidr", [null, block]));
  }
  if (old.ipv6 !== network.ipv6) {
    const isFixed = after.design.target === "eks";
    const advice = isFixed ? { reason: "An EKS cluster's address family is fixed." } : {};
    changes.push(change(isFixed ? "replace" : "update", subject, "ipv6", [old.ipv6, network.ipv6], advice));
  }
  const [block, newBlock] = [rangeText(old.ipv6Block), rangeText(network.ipv6Block)];
  if (block && newBlock && block !== newBlock) {
    changes.push(
      change("replace", subject, "ipv6Cidr", [block, newBlock], {
        reason: "An IPv6 block is fixed once assigned.",
      }),
    );
  }
  return changes;
}

/** Gateways are not in the manifest, but they cost money and carry addresses that others may rely on. */
export function gatewayChanges({ before, after }: Comparison): Change[] {
  if (before.cluster.name !== after.cluster.name || before.design.target !== after.design.target) return [];
  const [had, has] = [before, after].map(
    ({ resources }) =>
      new Set(resources?.natGateways.flatMap(({ name, existing }) => (existing ? [] : name))),
  ) as [Set<string>, Set<string>];
  const only = (action: "add" | "remove", names: Set<string>, others: Set<string>): Change[] =>
    [...names].flatMap((name) =>
      others.has(name) ? [] : change(action, { resource: "nat-gateway", name }, null, [null, null]),
    );
  return [...only("remove", had, has), ...only("add", has, had)];
}
