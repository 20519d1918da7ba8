import type { Data } from "../../base/data.ts";
import { dataAt, labelsAt, nameOf, textAt, textsAt } from "../../base/documents.ts";
import { CLOUDS, isCloudId } from "../../clouds/clouds.ts";
import type { Cluster, LoadBalancer, Subnet, WrittenRange } from "../../model/cluster.ts";
import { type AccessList, accessRanges, answerBehind } from "../../topology/access.ts";
import { readAddons } from "./addons.ts";
import { cloudProfile } from "./clouds/clouds.ts";
import type { CloudProfile } from "./clouds/profile.ts";
import { isKind } from "./documents.ts";
import type { Manifest } from "./manifest.ts";
import { readNetwork, readNetworking } from "./read-network.ts";
import { readEtcd, readGroups, readSubnets } from "./read-parts.ts";
import { isGossipName, type Settings } from "./settings.ts";
import { kopsTraits } from "./traits.ts";
import { podSubnetKeys } from "./vpc-cni.ts";

/** The neutral Cluster, with kOps's hidden defaults applied. It reads any manifest, however broken. */
export function readCluster(manifest: Manifest, settings: Settings): Cluster {
  const { release } = settings;
  const name = nameOf(manifest.cluster);
  const spec = dataAt(manifest.cluster, "spec") ?? {};
  const cloud = isCloudId(spec.cloudProvider) ? spec.cloudProvider : undefined;
  const profile = cloud && cloudProfile(cloud, release);
  const read = readSubnets(settings, manifest.subnets, profile);
  const forPods = read.some(({ type }) => type === "Pod") ? undefined : podSubnetKeys(manifest);
  const subnets = forPods?.size
    ? read.map((subnet): Subnet => (forPods.has(subnet.key) ? { ...subnet, type: "Pod" } : subnet))
    : read;
  const groups = readGroups(manifest, subnets);
  const networking = readNetworking(spec);
  const zones = [
    ...new Set([...subnets.flatMap(({ zone }) => zone ?? []), ...groups.flatMap((group) => group.zones)]),
  ];
  const isPrivate = release.statesTopology
    ? textAt(spec, "topology", "nodes") === "private"
    : subnets.some(({ type }) => type === "Private" || type === "DualStack");
  const kubernetesVersion = textAt(spec, "kubernetesVersion") ?? release.kubernetesVersion;
  const hasBastion = groups.some(({ role }) => role === "Bastion");
  const credential = manifest.documents.find((document) => isKind(document, "SSHCredential"));
  return {
    name,
    target: "kops",
    traits: kopsTraits(settings.design, spec, kubernetesVersion),
    release: release.id,
    cloud,
    region: subnets[0]?.region ?? (cloud && CLOUDS[cloud].regionOf(zones[0] ?? "")),
    zones: zones.sort(),
    kubernetesVersion,
    topology: isPrivate ? "private" : "public",
    network: readNetwork(spec, settings, networking.provider),
    networking,
    subnets,
    groups,
    etcd: readEtcd(spec, groups),
    addons: readAddons(spec),
    dns: { type: dnsType(spec, name), zone: textAt(spec, "dnsZone") },
    apiLoadBalancer: apiLoadBalancer(spec, isPrivate, profile),
    bastionLoadBalancer:
      hasBastion && profile?.elasticLoadBalancers ? bastionLoadBalancer(spec, settings) : undefined,
    apiAccess: readAccess(spec, "admin", settings),
    sshAccess: readAccess(spec, "ssh", settings),
    sshKeyName: typeof spec.sshKeyName === "string" ? spec.sshKeyName : undefined,
    sshPublicKey: textAt(credential, "spec", "publicKey"),
    cloudLabels: labelsAt(spec, "cloudLabels"),
    externalCloudController: dataAt(spec, "cloudControllerManager") !== undefined,
  };
}

function dnsType(spec: Data, name: string): Cluster["dns"]["type"] {
  const type = textAt(spec, "topology", "dns", "type");
  if (type === "None") return "none";
  return isGossipName(name) ? "gossip" : type === "Private" ? "private" : "public";
}

const facing = (balancer?: Data): LoadBalancer["type"] =>
  balancer?.type === "Internal" ? "internal" : "public";

/** A private cluster that says nothing about its API gets a load balancer, and on AWS a classic one. */
function apiLoadBalancer(spec: Data, isPrivate: boolean, profile?: CloudProfile): LoadBalancer | undefined {
  const balancer = dataAt(spec, "api", "loadBalancer");
  const implied = isPrivate && !dataAt(spec, "api", "dns") && !profile?.noImpliedLoadBalancer;
  if (!balancer && !implied) return undefined;
  return {
    type: facing(balancer),
    class: !profile?.elasticLoadBalancers ? undefined : balancer?.class === "Network" ? "network" : "classic",
    certificate: textAt(balancer, "sslCertificate"),
    securityGroupOverride: textAt(balancer, "securityGroupOverride"),
  };
}

function bastionLoadBalancer(spec: Data, { release }: Settings): LoadBalancer {
  return {
    type: facing(dataAt(spec, "topology", "bastion", "loadBalancer")),
    class: release.loadBalancerClass,
  };
}

export const ACCESS_FIELDS = { admin: "kubernetesApiAccess", ssh: "sshAccess" } as const;

/** An imported manifest has each list by itself. */
export function accessAnswer(
  { design, imported }: Pick<Settings, "design" | "imported">,
  list: AccessList,
): AccessList {
  return imported ? list : answerBehind(design, list);
}

function readAccess(spec: Data, list: AccessList, settings: Settings): WrittenRange[] {
  const answer = accessAnswer(settings, list);
  const isDefault = !settings.imported && settings.design.access[answer].length === 0;
  return accessRanges(textsAt(spec, ACCESS_FIELDS[list]), answer, isDefault);
}
