import { architectureOf } from "../../clouds/instance-types.ts";
import type { Cluster } from "../../cluster.ts";
import { type Data, valueAt } from "../../data.ts";
import { type Fix, setField, warning } from "../../problem.ts";
import { countAt, dataAt, listAt, textAt } from "../../spec/documents.ts";
import { kubernetesMinor } from "../../version.ts";
import { isV1beta1, keyWorkers } from "../documents/locate.ts";
import { usualAmiType, versionOf } from "../documents/machines.ts";
import { listParts, networkOwner, type Parts, type Worker } from "../documents/parts.ts";
import type { Findings, Setting } from "./findings.ts";

/** What an imported manifest may get wrong although the API server takes it. Ours avoid all of it. */
export function checkTraps(parts: Parts, cluster: Cluster, findings: Findings): void {
  checkOwner(parts, cluster, findings);
  checkVersions(parts, cluster, findings);
  for (const [key, worker] of keyWorkers(parts.workers, cluster.name)) {
    if (worker.pool.kind === "MachineDeployment") checkDeployment(key, worker, cluster, findings);
    else checkPool(worker, cluster, findings);
  }
  const machines = parts.controlPlaneMachines;
  const spec = dataAt(machines, "spec", "template", "spec");
  if (machines && cluster.topology === "public" && !spec?.publicIP && !spec?.subnet) {
    const message = "every subnet is public, so CAPA places these machines only with publicIP.";
    findings.add(machines, "capa-machines-without-subnet", message, [
      "Set publicIP",
      ["template.spec.publicIP", true],
    ]);
  }
}

function checkOwner(parts: Parts, cluster: Cluster, findings: Findings): void {
  const owner = networkOwner(parts);
  if (!owner) return;
  const spec = dataAt(owner, "spec");
  const warn = (code: string, message: string, remedy?: [string, ...Setting[]]): void =>
    findings.add(owner, code, message, remedy, warning);
  if (isV1beta1(owner)) {
    warn(
      "capa-version-old",
      "CAPA 2.11 no longer serves v1beta1. The manifest stays as it is, for the release that it was written for.",
    );
  }
  if (cluster.region && spec?.region && spec.region !== cluster.region) {
    findings.add(
      owner,
      "capa-region-differs",
      `the region is ${textAt(spec.region)}, but the subnets are in ${cluster.region}.`,
      [`Use ${cluster.region}`, ["region", cluster.region]],
    );
  }
  if (cluster.region && !spec?.region) {
    warn("capa-region-missing", "it names no region.", [`Use ${cluster.region}`, ["region", cluster.region]]);
  }
  const namesKey = (document: Data): boolean => JSON.stringify(document.spec ?? {}).includes('"sshKeyName"');
  if (!listParts(parts).some(namesKey)) {
    warn("capa-ssh-key-default", 'without sshKeyName, CAPA looks for a key pair called "default".', [
      "Use no key",
      ["sshKeyName", ""],
    ]);
  }
  if (cluster.target === "eks" && !spec?.eksClusterName) {
    const message =
      "without eksClusterName, EKS calls the cluster after the namespace and this document. It cannot be renamed later.";
    const name = cluster.name.replaceAll(".", "-");
    warn("eks-name-generated", message, [`Call it ${name}`, ["eksClusterName", name]]);
  }
  const unlisted = listAt(spec, "network", "subnets").findIndex((item) => !textAt(item, "id"));
  if (unlisted >= 0 && !isV1beta1(owner)) {
    const id = `${cluster.name}-listed-${unlisted + 1}`;
    findings.add(
      owner,
      "capa-subnet-id-missing",
      `subnet ${unlisted + 1} has no id, which every subnet needs as its name.`,
      [`Call it ${id}`, [["network", "subnets", unlisted, "id"], id]],
    );
  }
}

function checkVersions({ controlPlane, workers }: Parts, cluster: Cluster, findings: Findings): void {
  const version = versionOf(cluster);
  const written = textAt(controlPlane, "spec", "version");
  if (controlPlane?.kind === "KubeadmControlPlane" && /^v?\d+\.\d+$/.test(written ?? "")) {
    const message = `the version ${written} lacks its patch number.`;
    findings.add(controlPlane, "capa-version-invalid", message, [`Use ${version}`, ["version", version]]);
  }
  const newest = (written && kubernetesMinor(written)) || Infinity;
  for (const { pool } of workers) {
    const own = textAt(pool, "spec", "template", "spec", "version");
    if (!own || own === written || (kubernetesMinor(own) ?? 0) <= newest) continue;
    const message = `its nodes run ${own}, and may not be newer than the control plane's ${written}.`;
    findings.add(
      pool,
      "capa-version-skew",
      message,
      [`Use ${version}`, ["template.spec.version", version]],
      warning,
    );
  }
}

function checkDeployment(
  key: string,
  { pool, machines }: Worker,
  cluster: Cluster,
  findings: Findings,
): void {
  const isPlaced =
    textAt(pool, "spec", "template", "spec", "failureDomain") ||
    dataAt(machines, "spec", "template", "spec", "subnet");
  if (isPlaced || cluster.zones.length < 2 || (countAt(pool, "spec", "replicas") ?? 1) < 2) return;
  const message = "without a failureDomain, all its machines land in the first subnet.";
  findings.add(pool, "capa-workers-in-one-zone", message, spreadOut(key, cluster), warning);
}

function checkPool({ pool, machines }: Worker, cluster: Cluster, findings: Findings): void {
  if (!machines) return;
  const spec = dataAt(machines, "spec");
  const namesZones =
    listAt(spec, "availabilityZones").length + listAt(pool, "spec", "failureDomains").length > 0;
  if (
    namesZones &&
    !spec?.availabilityZoneSubnetType &&
    !spec?.subnetIDs &&
    !spec?.subnets &&
    cluster.topology === "private"
  ) {
    const message = "it names zones but no subnet type, so its machines also land in public subnets.";
    findings.add(
      machines,
      "capa-pool-in-public-subnets",
      message,
      ["Use private subnets", ["availabilityZoneSubnetType", "private"]],
      warning,
    );
  }
  const scaling = dataAt(spec, "scaling");
  if (scaling && (scaling.minSize === undefined) !== (scaling.maxSize === undefined)) {
    const size = valueAt(pool, ["spec", "replicas"]) ?? 1;
    const missing = scaling.minSize === undefined ? "minSize" : "maxSize";
    findings.add(machines, "eks-scaling-incomplete", "scaling needs both minSize and maxSize.", [
      `Set ${missing}`,
      [["scaling", missing], size],
    ]);
  }
  const [image = "", type = ""] = [textAt(spec, "amiType"), textAt(spec, "instanceType")];
  if (type && image.includes(architectureOf(type) === "arm64" ? "x86_64" : "ARM_64")) {
    const fitting = usualAmiType(cluster, type);
    const message = `the image ${image} does not run on the processor of ${type}.`;
    findings.add(machines, "machine-architecture", message, [`Use ${fitting}`, ["amiType", fitting]]);
  }
}

function spreadOut(key: string, { groups, subnets }: Cluster): Fix | undefined {
  const home = groups.find((group) => group.key === key)?.subnets[0];
  const type = subnets.find((subnet) => subnet.key === home)?.type;
  const keys = subnets.filter((subnet) => subnet.type === type).map((subnet) => subnet.key);
  return type && setField("Make one deployment a zone", ["groups", key, "subnets"], keys);
}
