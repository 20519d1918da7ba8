import { CLOUDS } from "../../clouds/clouds.ts";
import { error, info, type Problem, setField, warning } from "../../problem.ts";
import { CLOUD_PROFILES } from "../cloud-profiles.ts";
import { textAt } from "../documents.ts";
import { kubernetesMinor } from "../releases.ts";
import { asDnsName, isDnsName, type Subject } from "./subject.ts";

const NAME = ["name"];
const VERSION = ["kubernetesVersion"];
const OWN_TAG = /^(Name$|KubernetesCluster$|kubernetes\.io\/cluster\/|k8s\.io\/role\/|kops\.k8s\.io\/)/;

export function checkName({ cluster: { name, dns, cloud }, release }: Subject): Problem[] {
  const needsDot = dns.type !== "none" || release.id === "1.24";
  if (isDnsName(name) && (name.includes(".") || !needsDot)) return [];
  const nearest = asDnsName(name) || "demo";
  const mended = needsDot && !nearest.includes(".") ? `${nearest}.k8s.local` : nearest;
  const message = !name
    ? "The cluster needs a name."
    : isDnsName(name)
      ? `With DNS records, the name must be a full domain name such as ${name}.example.com.`
      : "The name must be a DNS name: lower-case letters, digits, hyphens and dots, with a letter or digit at each end of every part, and at most 253 characters.";
  const zoneless = needsDot && cloud && CLOUD_PROFILES[cloud].dnsZones.length === 0;
  const offered = zoneless && !mended.endsWith(".k8s.local") ? `${mended}.k8s.local` : mended;
  return [error("name-invalid", NAME, message, setField(`Use ${offered}`, NAME, offered))];
}

export function checkVersion({ cluster, spec, release }: Subject): Problem[] {
  const { kubernetesVersion: version, network, topology, cloud } = cluster;
  const minor = kubernetesMinor(version);
  const { id, oldestMinor, newestMinor, kubernetesVersion: usual } = release;
  const refuse = (code: string, message: string): Problem[] => [
    error(code, VERSION, message, setField(`Use Kubernetes ${usual}`, VERSION, usual)),
  ];
  if (minor === undefined)
    return refuse("version-malformed", `"${version}" is not a Kubernetes version such as ${usual}.`);
  if (minor < oldestMinor || minor > newestMinor) {
    return refuse(
      "version-unsupported",
      `kOps ${id} runs Kubernetes 1.${oldestMinor} to 1.${newestMinor}, not ${version}.`,
    );
  }
  // On AWS, IPv6 needs the EBS CSI driver, which kOps turns on from 1.22.
  const lacksDriver = cloud === "aws" && textAt(spec, "cloudConfig", "awsEBSCSIDriver", "enabled") !== "true";
  if (network.ipv6 && minor < 22 && (topology === "private" || lacksDriver)) {
    return refuse("version-lacks-ipv6", `This IPv6 cluster needs Kubernetes 1.22 or later, not ${version}.`);
  }
  const runtime = textAt(spec, "containerRuntime") ?? "containerd";
  if (runtime === "containerd" || (runtime === "docker" && minor < 24)) return [];
  const path = ["kops", "containerRuntime"];
  const fix = setField("Use containerd", path, "containerd");
  return [error("runtime-unsupported", path, `kOps cannot run Kubernetes ${version} on ${runtime}.`, fix)];
}

export function checkCloudAccount({ cluster: { cloud }, spec }: Subject): Problem[] {
  const named = textAt(spec, "cloudProvider");
  if (!named)
    return [error("cloud-missing", ["cloud"], "The manifest does not name its cloud in spec.cloudProvider.")];
  if (!cloud)
    return [
      info(
        "cloud-passed-through",
        ["cloud"],
        `We keep a ${named} manifest as it is, but do not know that cloud's rules.`,
      ),
    ];
  if (cloud !== "gce" || textAt(spec, "project")) return [];
  return [error("project-missing", ["gce", "project"], `${CLOUDS.gce.label} needs the id of a project.`)];
}

export function checkStores({ spec, release, imported, design }: Subject): Problem[] {
  const problems: Problem[] = [];
  const old = release.id === "1.24";
  const base = textAt(spec, "configBase");
  const path = ["kops", design.kops.configBase ? "configBase" : "stateStore"];
  const schemes = `s3|gs|do|swift|azureblob|file|k8s|memfs${old ? "" : "|hos|scw|linode"}`;
  if (!base) {
    const message = "There is no state store. kOps will need one from --state or KOPS_STATE_STORE.";
    if (!imported) problems.push(warning("state-store-missing", path, message));
  } else if (!base.includes("://")) {
    problems.push(
      warning(
        "state-store-local",
        path,
        "Without a scheme such as s3://, the state store is a folder on your own machine, which the cluster cannot read.",
      ),
    );
  } else if (!new RegExp(`^(${schemes})://(?!$)`).test(base) || /^(s3|gs|do):\/\/\//.test(base)) {
    problems.push(
      error(
        "state-store-invalid",
        path,
        `kOps ${release.id} cannot open this state store. It looks like s3://bucket or gs://bucket.`,
      ),
    );
  } else if (!old && /^azureblob:\/\/[^/]*\/?$/.test(design.kops.stateStore ?? "")) {
    problems.push(error("state-store-invalid", path, "kOps 1.36 needs azureblob://account/container."));
  }
  const discovery = textAt(spec, "serviceAccountIssuerDiscovery", "discoveryStore");
  if (discovery && !(old ? /^(s3|memfs):\/\/./ : /^(s3:\/\/[^./]+(\/|$)|(gs|memfs):\/\/.)/).test(discovery)) {
    const wanted = old ? "an S3 bucket" : "a Google Cloud bucket, or an S3 bucket with no dot in its name";
    problems.push(
      error("discovery-store-invalid", ["kops", "discoveryStore"], `The discovery store must be ${wanted}.`),
    );
  }
  return problems;
}

export function checkChannel({ design: { kops } }: Subject): Problem[] {
  if (!kops.channel || kops.channel === "stable") return [];
  const message = `The default version and images here are those of the stable channel. ${kops.channel} may name others.`;
  return [info("channel-unknown", ["kops", "channel"], message)];
}

/** Labels become tags. kOps creates a cluster with one of its own keys, but refuses every later edit of it. */
export function checkCloudLabels({ cluster: { cloud, cloudLabels } }: Subject): Problem[] {
  return Object.keys(cloudLabels).flatMap((key) => {
    const path = ["machines", "cloudLabels", key];
    const fix = setField("Remove the label", path, undefined);
    if (cloud === "aws" && /^aws:/i.test(key)) {
      return error(
        "cloud-label-reserved",
        path,
        `AWS keeps tags that start with aws: for itself, so it refuses ${key}.`,
        fix,
      );
    }
    const message = `kOps sets the tag ${key} itself, and refuses to edit a cluster that has it as a label.`;
    return OWN_TAG.test(key) ? warning("cloud-label-reserved", path, message, fix) : [];
  });
}
