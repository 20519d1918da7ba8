import { misspelling } from "../../checks/spelling.ts";
import { writtenRange } from "../../cluster.ts";
import { valueAt } from "../../data.ts";
import { error, type Problem, setField } from "../../problem.ts";
import { listOf } from "../../words.ts";
import { textAt, textsAt } from "../documents.ts";
import { parseFieldPath } from "../fields.ts";
import { isPrefixList } from "../read-cluster.ts";
import { type Subject, setSpecField } from "./subject.ts";

// Rules for the fields that no answer covers, which come from an import or were set by hand.

const FIELDS = ["kops", "fields"];

/** The fields that take one of a few words. A fix offers the first. */
const CHOICES = Object.entries({
  updatePolicy: "automatic external",
  "api.loadBalancer.type": "Public Internal",
  "api.loadBalancer.class": "Network Classic",
  "clusterAutoscaler.expander": "random least-waste most-pods price priority",
  "externalDns.provider": "dns-controller external-dns none",
  "kubeAPIServer.logFormat": "text json",
  "kubelet.logFormat": "text json",
  "kubelet.topologyManagerPolicy": "none best-effort restricted single-numa-node",
  "networking.calico.awsSrcDstCheck": "DoNothing Disable Enable",
  "networking.calico.encapsulationMode": "vxlan ipip none",
  "networking.calico.ipipMode": "Never CrossSubnet Always",
  "networking.calico.vxlanMode": "Never CrossSubnet Always",
  "networking.cilium.enablePolicy": "default always never",
  "networking.cilium.encryptionType": "ipsec wireguard",
  "networking.cilium.ipam": "kubernetes hostscope crd eni",
  "networking.cilium.tunnel": "vxlan geneve disabled",
  "networking.flannel.backend": "vxlan udp",
}).map(([field, words]) => ({ field, path: field.split("."), choices: words.split(" ") }));

const RETIRED = ["iam.legacy", "nodeAuthorization"];
const RETIRED_SINCE_1_24 = ["docker", "kubeAPIServer.admissionControl", "kubelet.podInfraContainerImage"];

/** The add-ons whose webhooks or servers get their certificates from cert-manager. */
const CERTIFICATE_USERS = [
  "awsLoadBalancerController",
  "metricsServer",
  "networking.cilium.hubble",
  "podIdentityWebhook",
  "snapshotController",
];

export function checkFieldPaths({ design }: Subject): Problem[] {
  return design.kops.fields.flatMap(({ path: text }, index) => {
    const path = [...FIELDS, index];
    const message = `"${text}" is not a path such as spec.kubelet.maxPods.`;
    return parseFieldPath(text)
      ? []
      : error("field-unknown", path, message, setField("Remove it", path, undefined));
  });
}

export function checkFieldChoices({ spec, design }: Subject): Problem[] {
  return CHOICES.flatMap(({ field, path, choices }) => {
    const value = textAt(spec, ...path);
    if (!value || choices.includes(value)) return [];
    const meant = choices.find((choice) => choice.toLowerCase() === value.toLowerCase()) ?? choices[0];
    const message = `spec.${field} must be ${listOf(choices, "or")}, not ${value}.`;
    return error("field-value", FIELDS, message, setSpecField(design, `Use ${meant}`, field, meant));
  });
}

export function checkRetiredFields({ spec, design, release }: Subject): Problem[] {
  const retired = release.id === "1.24" ? RETIRED : [...RETIRED, ...RETIRED_SINCE_1_24];
  return retired.flatMap((field) => {
    const value = valueAt(spec, field.split("."));
    if (!value || (Array.isArray(value) && value.length === 0)) return [];
    const message = `kOps ${release.id} no longer takes spec.${field}.`;
    return error("field-retired", FIELDS, message, setSpecField(design, "Remove it", field, null));
  });
}

export function checkCertManager({ spec, design }: Subject): Problem[] {
  const isOn = (section: string, key = "enabled"): boolean =>
    valueAt(spec, [...section.split("."), key]) === true;
  const users = CERTIFICATE_USERS.filter((addOn) => isOn(addOn) && !isOn(addOn, "insecure"));
  if (users.length === 0 || isOn("certManager")) return [];
  const message = `kOps runs ${listOf(users)} only together with cert-manager.`;
  const fix = setSpecField(design, "Turn cert-manager on", "certManager.enabled", true);
  return [error("cert-manager-missing", FIELDS, message, fix)];
}

export function checkNodePortAccess({ spec }: Subject): Problem[] {
  return textsAt(spec, "nodePortAccess")
    .filter((text) => !isPrefixList(text))
    .flatMap((text) => misspelling(writtenRange(text, FIELDS), undefined, true))
    .map(({ code, message }) => error(code, FIELDS, `In spec.nodePortAccess, ${message}`));
}
