import type { Path } from "../design/edit.ts";
import type { KopsRelease } from "../design/schema/answers.ts";
import { parseFieldPath } from "../spec/fields.ts";
import { FIELD_TABLE } from "./field-table.ts";

// `--set` names fields as kOps holds them in memory, which is not always where it prints them.

export interface Field {
  readonly printed: string;
  readonly set: string;
  readonly inverted: boolean;
  /** See the table. */
  readonly mark: string;
  readonly section?: string;
}

export interface FoundField {
  readonly field: Field;
  /** Its place in the printed Cluster. */
  readonly path: Path;
  /** How `--set` names it in this release. */
  readonly flagPath: string;
}

const TYPES = new Map(
  FIELD_TABLE.trim()
    .split(/\n(?! )/)
    .map((line) => {
      const [type = "", ...fields] = line.split(/\s+/);
      return [type, fields.map(readField)];
    }),
);

function readField(text: string): Field {
  const [, printed = "", link, set = printed, section, mark = ""] =
    /^([\w-]+)(?:([=^])(\w+))?(?::(\w+))?(.*)$/.exec(text) ?? [];
  return { printed, set, inverted: link === "^", mark, section };
}

type Move = readonly [setAs: string, printedAt: string];

const from = (parent: string, to: string, names: string): Move[] =>
  names.split(" ").map((name) => [`${parent}.${name}`, to + name]);

const MOVED_IN_BOTH = from("cloudProvider", "cloudConfig.", "azure openstack");

/** The first match counts. */
const MOVED: Readonly<Record<KopsRelease, readonly Move[]>> = {
  "1.24": MOVED_IN_BOTH,
  "1.36": [
    ...MOVED_IN_BOTH,
    ["networking.topology.dns", "topology.dns.type"],
    ...from("networking", "", "networkID networkCIDR additionalNetworkCIDRs subnets tagSubnets topology"),
    ...from("networking", "", "egressProxy nonMasqueradeCIDR podCIDR serviceClusterIPRange"),
    ["networking.isolateControlPlane", "isolateMasters"],
    ["networking.kubeRouter", "networking.kuberouter"],
    ["networking.amazonVPC", "networking.amazonvpc"],
    ["networking.gcp", "networking.gce"],
    ["api.publicName", "masterPublicName"],
    ["api.additionalSANs", "additionalSANs"],
    ["api.access", "kubernetesAPIAccess"],
    ["configStore.base", "configBase"],
    ["configStore.keypairs", "keyStore"],
    ["configStore.secrets", "secretStore"],
    ["controlPlaneKubelet", "masterKubelet"],
    ...from("cloudProvider.aws", "", "nodeTerminationHandler podIdentityWebhook warmPool"),
    ...from(
      "cloudProvider.aws",
      "cloudConfig.",
      "nodeIPFamilies disableSecurityGroupIngress elbSecurityGroup",
    ),
    ...from("cloudProvider.aws", "cloudConfig.", "nlbSecurityGroupMode spotinstProduct spotinstOrientation"),
    ["cloudProvider.aws.loadBalancerController", "awsLoadBalancerController"],
    ["cloudProvider.aws.ebsCSIDriver", "cloudConfig.awsEBSCSIDriver"],
    ...from("cloudProvider.gce", "cloudConfig.", "multizone nodeTags nodeInstancePrefix"),
    ["cloudProvider.gce.project", "project"],
    ["cloudProvider.gce.serviceAccount", "cloudConfig.gceServiceAccount"],
    ["cloudProvider.gce.useStartupScript", "cloudConfig.gceUseStartupScript"],
    ["cloudProvider.gce.pdCSIDriver", "cloudConfig.gcpPDCSIDriver"],
    ...["ClientID", "IssuerURL", "UsernameClaim", "UsernamePrefix", "GroupsPrefix"].map(
      (name): Move => [
        `authentication.oidc.${name.charAt(0).toLowerCase()}${name.slice(1)}`,
        `kubeAPIServer.oidc${name}`,
      ],
    ),
  ],
};

/** Printed paths that 1.36 takes as well as its own. */
export const PRINTED_PATHS_ACCEPTED = new Set([
  "spec.masterPublicName",
  "spec.topology.dns.type",
  "spec.topology.bastion.loadBalancer.type",
  "spec.externalDns.provider",
  "spec.externalDns.priorityClassName",
]);

function move(text: string, moves: readonly Move[], side: 0 | 1): string {
  for (const pair of moves) {
    const prefix = `spec.${pair[side]}`;
    const rest = text.slice(prefix.length);
    if (text.startsWith(prefix) && /^($|[.[])/.test(rest)) return `spec.${pair[1 - side]}${rest}`;
  }
  return text;
}

export function formatFieldPath(path: Path): string {
  const step = (key: string | number): string =>
    typeof key === "string" && /^[\w-]+$/.test(key) ? `.${key}` : `[${key}]`;
  return path.map(step).join("").slice(1);
}

/** Finds a field by any of its names: as either release sets it, or as it is printed. */
export function findField(text: string, release: KopsRelease): FoundField | undefined {
  const [, ...steps] = parseFieldPath(move(text, MOVED["1.36"], 0)) ?? [];
  const printed: (string | number)[] = ["spec"];
  const set = [...printed];
  let field: Field | undefined;
  let inList = false;
  for (const step of steps) {
    const isIndex = typeof step === "number" || step === "*";
    if (isIndex !== inList) return undefined;
    if (!isIndex) {
      const fields = TYPES.get(field ? (field.section ?? "") : "Cluster");
      field = fields?.find((known) => known.set === step || known.printed === step);
      if (!field) return undefined;
    }
    printed.push(isIndex ? step : (field?.printed ?? ""));
    set.push(isIndex ? step : (field?.set ?? ""));
    inList = !isIndex && field?.mark === "[]";
  }
  if (!field) return undefined;
  const item = field.mark === "[]" && !inList;
  return {
    field: item ? { ...field, mark: "" } : field,
    path: printed,
    flagPath: move(formatFieldPath(set), MOVED[release], 1),
  };
}
