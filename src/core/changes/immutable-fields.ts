import type { Data } from "../data.ts";
import { textAt } from "../spec/documents.ts";
import { kubernetesMinor } from "../version.ts";

/** A change to one field of a document. The field is dotted, without `spec`, and names list items. */
interface FieldEdit {
  readonly before: Data;
  readonly field: string;
  readonly from: unknown;
  readonly to: unknown;
}

interface Rule {
  readonly kind: string;
  readonly field: RegExp;
  readonly reason: string;
  readonly when?: (edit: FieldEdit) => boolean;
}

const WEBHOOK = "Cluster API AWS refuses to change this field.";
const BALANCER = "(secondaryC|c)ontrolPlaneLoadBalancer";

const RULES: readonly Rule[] = [
  {
    kind: "Cluster",
    field: /^etcdClusters\[[^\]]*\]$/,
    when: ({ to }) => to === undefined,
    reason: "kOps refuses to remove an etcd cluster.",
  },
  {
    kind: "Cluster",
    field: /^etcdClusters\[.*\]\.etcdMembers\[.*\]\.instanceGroup$/,
    reason: "An etcd member cannot move to another group.",
  },
  {
    kind: "Cluster",
    field: /^etcdClusters\[.*\]\.etcdMembers\[.*\]\.(encryptedVolume|kmsKeyId)$/,
    when: ({ from, to }) => (from || false) !== (to || false),
    reason: "The encryption of a volume cannot be changed.",
  },
  { kind: "AWSCluster", field: /^controlPlaneEndpoint/, when: ({ from }) => Boolean(from), reason: WEBHOOK },
  { kind: "AWSCluster", field: new RegExp(`^${BALANCER}\\.(name|targetGroupIPType)$`), reason: WEBHOOK },
  {
    kind: "AWSCluster",
    field: new RegExp(`^${BALANCER}\\.scheme$`),
    when: ({ from, to }) => (from ?? "internet-facing") !== (to ?? "internet-facing"),
    reason: WEBHOOK,
  },
  {
    kind: "AWSCluster",
    field: new RegExp(`^${BALANCER}\\.healthCheckProtocol$`),
    when: ({ before, field }) =>
      (textAt(before, "spec", field.split(".")[0] ?? "", "loadBalancerType") ?? "classic") !== "classic",
    reason: WEBHOOK,
  },
  {
    kind: "AWSCluster",
    field: new RegExp(`^${BALANCER}\\.loadBalancerType$`),
    when: ({ from, to }) => from === "disabled" || to === "disabled",
    reason: WEBHOOK,
  },
  { kind: "AWSManagedControlPlane", field: /^eksClusterName$/, reason: WEBHOOK },
  {
    kind: "AWSManagedControlPlane",
    field: /^version$/,
    when: ({ from, to }) =>
      Number(kubernetesMinor(textAt(to) ?? "")) < Number(kubernetesMinor(textAt(from) ?? "")),
    reason: "EKS cannot go back to an older version.",
  },
  {
    kind: "AWSMachineTemplate",
    field: /^template\.spec/,
    reason: "A machine template cannot be changed. Apply it under a new name, and refer to that.",
  },
  {
    kind: "AWSManagedMachinePool",
    field: /^(subnetIDs|availabilityZones|availabilityZoneSubnetType|amiType|diskSize)$/,
    reason: "EKS cannot change this for a node group. Add a new group, and then remove this one.",
  },
];

/** Why the tool cannot make this edit in place, if it cannot. */
export function whyImmutable(edit: FieldEdit): string | undefined {
  return RULES.find(
    ({ kind, field, when }) => kind === edit.before.kind && field.test(edit.field) && (when?.(edit) ?? true),
  )?.reason;
}
