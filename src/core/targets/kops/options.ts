import { own, type Path, valueAt } from "../../base/data.ts";
import { reused } from "../../base/reuse.ts";
import { answersIn, isGiven, NETWORK_ADDITIONS, SHARED_ANSWERS, withOnly } from "../../model/answers.ts";
import type { Design } from "../../model/design.ts";
import { type AnswerKey, pathOf } from "../../model/design-path.ts";
import { importOf } from "../../model/import-of.ts";
import type { CloudId, KopsRelease } from "../../model/schema/answers.ts";
import { resolveSettings } from "./settings.ts";

const AWS: readonly CloudId[] = ["aws"];
const AWS_AND_GCE: readonly CloudId[] = ["aws", "gce"];
const WITH_DISKS: readonly CloudId[] = ["aws", "gce", "azure", "openstack"];

/** The answers, or whole sections of them, that mean something on some clouds only. */
const CLOUDS_OF_ANSWER: Readonly<Partial<Record<AnswerKey, readonly CloudId[]>>> = {
  gce: ["gce"],
  azure: ["azure"],
  openstack: ["openstack"],
  spotinst: AWS,
  layout: ["aws", "azure", "openstack"],
  "network.cidr": ["aws", "azure", "digitalocean", "hetzner", "openstack"],
  "network.secondaryCidrs": AWS,
  "network.secondarySubnets": AWS,
  "network.ipv6": AWS,
  "network.ipv6Cidr": AWS,
  "network.subnetIds": ["aws", "gce", "openstack"],
  "network.utilitySubnetIds": ["aws", "openstack"],
  "network.disableSubnetTags": AWS,
  "network.egress": AWS,
  ...Object.fromEntries(NETWORK_ADDITIONS.map((answer) => [answer, AWS])),
  "network.natHourlyPrice": AWS,
  "dns.zone": ["aws", "gce", "digitalocean", "openstack"],
  "api.loadBalancerClass": AWS,
  "api.certificate": AWS,
  "access.sshKeyName": ["aws", "digitalocean", "openstack"],
  "bastion.loadBalancerType": AWS,
  "controlPlane.apiServerCount": AWS_AND_GCE,
  "controlPlane.tenancy": AWS,
  "controlPlane.securityGroups": ["aws", "openstack"],
  "controlPlane.volumeType": WITH_DISKS,
  "nodes.manager": AWS,
  "nodes.singleGroup": AWS,
  "nodes.tenancy": AWS,
  "nodes.securityGroups": ["aws", "openstack"],
  "nodes.volumeType": WITH_DISKS,
  "addons.autoscaler": AWS_AND_GCE,
  "addons.loadBalancerController": AWS,
  "addons.workloadIdentity": AWS,
  "etcd.encrypt": AWS,
  "machines.metadataTokens": AWS,
  "machines.metadataHopLimit": AWS,
  "kops.discoveryStore": AWS_AND_GCE,
};

/** The answers that mean something in one release only. */
const RELEASE_OF_ANSWER: Readonly<Partial<Record<AnswerKey, KopsRelease>>> = {
  "kops.containerRuntime": "1.24",
  "network.secondarySubnets": "1.36",
  "nodes.singleGroup": "1.36",
};

/** Those that 1.24 lacks on a cloud. */
const NEW_ON_CLOUD: Readonly<Partial<Record<CloudId, readonly AnswerKey[]>>> = {
  gce: ["addons.autoscaler", "controlPlane.apiServerCount", "kops.discoveryStore"],
  azure: ["api.loadBalancerType"],
};

/**
 * The options that kOps takes on every cloud, and then refuses or writes into the manifest all the same.
 * Where they mean nothing they are not offered, but one that is given there stays in force, and in sight.
 */
export const NEVER_IGNORED: readonly AnswerKey[] = [
  "network.cidr",
  "network.secondaryCidrs",
  "network.ipv6",
  "network.disableSubnetTags",
  "dns.zone",
  "api.certificate",
  "access.sshKeyName",
  "controlPlane.apiServerCount",
  "controlPlane.tenancy",
  "controlPlane.securityGroups",
  "controlPlane.volumeType",
  "nodes.manager",
  "nodes.tenancy",
  "nodes.securityGroups",
  "nodes.volumeType",
  "etcd.encrypt",
  "kops.discoveryStore",
  "openstack.networkId",
];

const KOPS_ANSWERS = [
  ...SHARED_ANSWERS,
  ...answersIn("network", "dns", "api", "access", "bastion", "controlPlane", "etcd", "nodes", "machines"),
  ...answersIn("tiers", "addons", "kops", "spotinst", "gce", "azure", "openstack"),
].map((answer) => ({ answer, path: pathOf(answer) }));

export function appliesOnCloud(cloud: CloudId, [section = "", answer]: Path): boolean {
  const clouds = own(CLOUDS_OF_ANSWER, String(section)) ?? own(CLOUDS_OF_ANSWER, `${section}.${answer}`);
  return clouds?.includes(cloud) ?? true;
}

export function appliesInRelease(release: KopsRelease, path: Path): boolean {
  return (own(RELEASE_OF_ANSWER, path.slice(0, 2).join(".")) ?? release) === release;
}

/** Whether an answer means anything on the design's cloud and in its kOps release. */
export function applies(design: Design, path: Path): boolean {
  const cloud = design.cloud ?? resolveSettings(design).cloud;
  const { release } = design.kops;
  const answer = path.slice(0, 2).join(".");
  const isTooNew = release === "1.24" && NEW_ON_CLOUD[cloud]?.some((each) => each === answer);
  return !isTooNew && appliesOnCloud(cloud, path) && appliesInRelease(release, path);
}

const byPlatform = new Map<string, readonly boolean[]>();

/** For each of `KOPS_ANSWERS`, whether it applies. That depends on the cloud and the release alone. */
function applying(design: Design): readonly boolean[] {
  const cloud = design.cloud ?? resolveSettings(design).cloud;
  const platform = `${cloud} ${design.kops.release}`;
  const known =
    byPlatform.get(platform) ?? KOPS_ANSWERS.map(({ path }) => applies({ ...design, cloud }, path));
  byPlatform.set(platform, known);
  return known;
}

/** What an imported manifest has stays in force on any cloud too, so that it can be changed or removed. */
export const kopsAsks = reused((design: Design): ReadonlySet<AnswerKey> => {
  const isApplying = applying(design);
  const imported = importOf(design)?.answers;
  const asked = KOPS_ANSWERS.filter(
    ({ answer, path }, index) =>
      isApplying[index] ||
      (isGiven(valueAt(imported, path)) && appliesInRelease(design.kops.release, path)) ||
      (NEVER_IGNORED.includes(answer) &&
        isGiven(valueAt(design, path)) &&
        !design.kops.carriedOver?.includes(answer)),
  );
  return new Set(asked.map(({ answer }) => answer));
});

/** The design without the answers that do not apply. */
export function inForce(design: Design): Design {
  return withOnly(design, kopsAsks(design));
}
