import { CLOUDS } from "../../clouds/clouds.ts";
import { error, type Problem } from "../../problem.ts";
import { CLOUD_PROFILES } from "../cloud-profiles.ts";
import { dataAt, textAt, textsAt } from "../documents.ts";
import { ACCESS_FIELDS, accessAnswer, isPrefixList } from "../read-cluster.ts";
import { isGossipName } from "../settings.ts";
import { asDnsName, refusal, type Subject } from "./subject.ts";

const DNS_TYPE = ["dns", "type"];

export function checkDns({ cluster: { cloud, dns, name }, spec, release }: Subject): Problem[] {
  const old = release.id === "1.24";
  const type = textAt(spec, "topology", "dns", "type") ?? "Public";
  const known = type === "Public" || type === "Private" || (type === "None" && !old);
  const zones = cloud && CLOUD_PROFILES[cloud].dnsZones;
  // 1.24 only looks for a zone, of either kind, and not even that when it is given one.
  const served =
    !zones ||
    isGossipName(name) ||
    (old ? dns.zone || zones.length > 0 : dns.type === "none" || zones.some((kind) => kind === dns.type));
  if (known && served) return [];
  const message = known
    ? `kOps cannot keep ${dns.type} DNS records on ${cloud && CLOUDS[cloud].label}.`
    : `kOps ${release.id} has no DNS type ${type}.`;
  if (!old) return [refusal("dns-unsupported", DNS_TYPE, message, "Do without DNS", "none")];
  const gossipName = `${asDnsName(name).split(".")[0] || "demo"}.k8s.local`;
  const edits = [
    { path: DNS_TYPE, value: "public" },
    ...(served ? [] : [{ path: ["name"], value: gossipName }]),
  ];
  const label = served ? "Use public DNS" : `Use gossip, as ${gossipName}`;
  return [error("dns-unsupported", known ? ["name"] : DNS_TYPE, message, { label, edits })];
}

export function checkLoadBalancers({ cluster, spec, release }: Subject): Problem[] {
  const { apiLoadBalancer: balancer, cloud, dns, subnets, topology } = cluster;
  const current = release.id === "1.36";
  const problems: Problem[] = [];
  const refuse = (...report: Parameters<typeof refusal>): number => problems.push(refusal(...report));
  if (balancer?.class === "classic" && (balancer.certificate || (current && dns.type === "none"))) {
    const message = `${balancer.certificate ? "A certificate" : "A cluster without DNS"} needs a network load balancer, not a classic one.`;
    refuse(
      "api-needs-network-class",
      ["api", "loadBalancerClass"],
      message,
      "Use a network load balancer",
      "network",
    );
  }
  if (current && balancer?.certificate && cloud !== "aws") {
    refuse(
      "option-wrong-cloud",
      ["api", "certificate"],
      "Only on AWS can the API's load balancer have a certificate.",
      "Remove the certificate",
    );
  }
  if (current && balancer?.type === "internal" && !subnets.some(({ type }) => type === "Private")) {
    const message = "An internal load balancer needs a private subnet, and this cluster has none.";
    refuse(
      "api-needs-private-subnet",
      ["api", "loadBalancerType"],
      message,
      "Use a public load balancer",
      "public",
    );
  }
  if (!current && topology === "public" && dataAt(spec, "topology", "bastion")) {
    refuse(
      "bastion-needs-private",
      ["bastion", "enabled"],
      "kOps 1.24 allows a bastion only in a private topology.",
      "Remove the bastion",
    );
  }
  return problems;
}

export function checkPrefixLists(subject: Subject): Problem[] {
  if (subject.cluster.cloud === "aws") return [];
  return (["admin", "ssh"] as const).flatMap((list) => {
    const items = textsAt(subject.spec, ACCESS_FIELDS[list]);
    const index = items.findIndex(isPrefixList);
    const path = ["access", accessAnswer(subject, list), index];
    return index < 0
      ? []
      : error("option-wrong-cloud", path, `${items[index]} is an AWS prefix list. Give its ranges instead.`);
  });
}
