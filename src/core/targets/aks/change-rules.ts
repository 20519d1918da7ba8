import type { Change, Comparison } from "../../model/change.ts";
import { type ChangeRule, isDowngrade, isLowered, isNarrowed, skipsMinor } from "../../model/change-rule.ts";
import type { Subnet } from "../../model/cluster.ts";
import type { ChangeRules } from "../../model/target-tools.ts";
import { describeAks } from "./description.ts";

const [CLUSTER, POOL] = [/^Cluster$/, /^NodePool$/];

const newCluster = (field: RegExp, reason: string, when?: ChangeRule["when"]): ChangeRule => ({
  kind: CLUSTER,
  field,
  when,
  effect: "loses-data",
  replaces: true,
  reason,
});

const FIELDS: readonly ChangeRule[] = [
  newCluster(
    /^(subscription|group|network|networkGroup)$/,
    "A cluster cannot move to another subscription, resource group or network.",
    ({ field, from, to }) => field !== "subscription" || (from && to),
  ),
  newCluster(/^dnsPrefix$/, "The API's name is fixed when the cluster is created."),
  newCluster(/^dnsAddress$/, "Every pod is given this address, which is fixed when the cluster is created."),
  newCluster(/^privateCluster$/, "Terraform makes a new cluster to turn this on or off."),
  newCluster(
    /^podNetworking$/,
    "Pod networking changes only to overlay, and not from a pod subnet.",
    ({ from, to }) => to !== "overlay" || String(from).startsWith("pod-subnet"),
  ),
  newCluster(/^cilium$/, "Cilium can be turned on, and never off.", ({ to }) => !to),
  newCluster(/^version$/, "A control plane cannot go back to an earlier minor version.", isDowngrade),
  {
    kind: CLUSTER,
    field: /^version$/,
    when: skipsMinor,
    effect: "rolls-nodes",
    reason: "AKS upgrades by one minor version at a time.",
  },
  { kind: CLUSTER, field: /^(version|podNetworking|cilium)$/, effect: "rolls-nodes" },
  {
    kind: CLUSTER,
    field: /^(outbound|nextHop)$/,
    effect: "cuts-traffic",
    reason: "Open connections drop, and the cluster leaves from other addresses.",
  },
  {
    kind: CLUSTER,
    field: /^(nat|balancer)Addresses$/,
    when: isLowered,
    effect: "cuts-traffic",
    reason: "Connections from the addresses that go are dropped.",
  },
  {
    kind: CLUSTER,
    field: /^authorizedRanges/,
    when: ({ from, to }) => String(to ?? "") && (!String(from ?? "") || isNarrowed({ from, to })),
    effect: "cuts-traffic",
    reason: "Clients outside the list lose the API.",
  },
  {
    kind: POOL,
    field: /^(maxPods|zones|subnet|podSubnet|spot|machineType|diskSize)\b/,
    effect: "rolls-nodes",
    replaces: true,
    reason: "It is fixed for a pool. Add a pool that has it, drain this one, and then remove it.",
  },
  { kind: POOL, field: /^(min|max|maxSurge|system|labels|taints)\b/, effect: "harmless" },
];

function judgeSubnet(change: Change, { key }: Subnet, { before }: Comparison): Change {
  const verdict = (more: Partial<Change>): Change => ({ ...change, ...more });
  if (key === "api" && change.action === "add")
    return verdict({
      effect: "cuts-traffic",
      reason: "The API's address changes, and the cluster has to be restarted.",
    });
  if (change.action === "add" || change.action === "update") return change;
  if (key === "api")
    return verdict({
      action: "replace",
      effect: "loses-data",
      reason: "The API server cannot leave its subnet.",
    });
  const users = describeAks(before).pools.filter(({ subnet, podSubnet }) =>
    [subnet, podSubnet].includes(key),
  );
  if (users.length > 0 && change.field === "cidr")
    return verdict({
      effect: "rolls-nodes",
      reason:
        "AKS does not support changing a subnet under its nodes. Add a subnet and a pool in it, and drain the old pool.",
    });
  return users.length > 0 || change.field !== "cidr"
    ? change
    : verdict({
        action: "update",
        effect: "harmless",
        reason: "Azure resizes a subnet while nothing is in it.",
      });
}

export const AKS_CHANGE_RULES: ChangeRules = {
  fields: FIELDS,
  comparedElsewhere: { Cluster: /^(subnets|podRange|serviceRange)/ },
  machineKinds: POOL,
  answers: {
    "cluster group": ["azure", "resourceGroup"],
    "cluster network": ["aks", "networkName"],
    "cluster dnsPrefix": ["aks", "dnsPrefix"],
    "cluster dnsAddress": ["aks", "dnsAddress"],
    "cluster privateCluster": ["aks", "privateCluster"],
    "cluster podNetworking": ["aks", "podNetworking"],
    "cluster cilium": ["aks", "cilium"],
    "cluster version": ["kubernetesVersion"],
  },
  onSubnetRange: "AKS never changes a range",
  growsNetwork: true,
  findsSubnetsBy: "name",
  judgeSubnet,
};
