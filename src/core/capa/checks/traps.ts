import type { Cluster } from "../../cluster.ts";
import { type Data, valueAt } from "../../data.ts";
import type { Path } from "../../design/edit.ts";
import { parseCidr } from "../../net/cidr.ts";
import { type Fix, setField, warning } from "../../problem.ts";
import { countAt, dataAt, listAt, nameOf, textAt, textsAt } from "../../spec/documents.ts";
import { kubernetesMinor } from "../../spec/releases.ts";
import {
  argumentsOf,
  BOOTSTRAP_REF,
  controlPlaneMachinesRef,
  isV1beta1,
  keyWorkers,
  MACHINES_REF,
} from "../documents/locate.ts";
import { listParts, networkOwner, type Parts, type Worker } from "../documents/parts.ts";
import type { Findings, Setting } from "./findings.ts";

const FIRST_MINOR_WITHOUT_AWS_PROVIDER = 27;
const FIRST_MINOR_WITHOUT_API_FLAG = 33;

/** What an imported manifest may get wrong although the API server takes it. Ours avoid all of it. */
export function checkTraps(parts: Parts, cluster: Cluster, findings: Findings): void {
  checkReferences(parts, findings);
  checkOwner(parts, cluster, findings);
  checkCloudProvider(parts, cluster, findings);
  for (const [key, worker] of keyWorkers(parts.workers, cluster.name))
    checkWorker(key, worker, cluster, findings);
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

function checkReferences(
  { cluster, controlPlane, infrastructure, controlPlaneMachines, workers }: Parts,
  findings: Findings,
): void {
  const references = [
    [cluster, dataAt(cluster, "spec", "infrastructureRef"), infrastructure ?? controlPlane],
    [cluster, dataAt(cluster, "spec", "controlPlaneRef"), controlPlane],
    [controlPlane, controlPlaneMachinesRef(controlPlane), controlPlaneMachines],
    ...workers.flatMap(({ pool, machines, bootstrap }) => [
      [pool, dataAt(pool, ...MACHINES_REF), machines],
      [pool, dataAt(pool, ...BOOTSTRAP_REF), bootstrap],
    ]),
  ];
  for (const [document, reference, found] of references) {
    if (!document || !reference || (found && nameOf(found) === reference.name)) continue;
    const message = `it refers to ${textAt(reference.kind)} ${textAt(reference.name)}, which the manifest lacks. That must exist on the management cluster.`;
    findings.add(document, "capa-reference-missing", message, undefined, warning);
  }
  for (const kind of ["pods", "services"]) {
    const path = ["clusterNetwork", kind, "cidrBlocks"];
    const ranges = textsAt(cluster, "spec", ...path);
    // The first range that is not IPv6 is the design's own, and is checked there.
    const own = ranges.findIndex((text) => parseCidr(text)?.family !== 6);
    const wrong = ranges.findIndex((text, index) => index !== own && !parseCidr(text));
    if (cluster && wrong >= 0)
      findings.add(cluster, "capa-webhook-refuses", `"${ranges[wrong]}" is not a range.`, [
        "Remove it",
        [[...path, wrong]],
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

function checkCloudProvider({ controlPlane, workers }: Parts, cluster: Cluster, findings: Findings): void {
  const minor = kubernetesMinor(cluster.kubernetesVersion) ?? 0;
  const kubelet = (configuration: string): string =>
    `${configuration}Configuration.nodeRegistration.kubeletExtraArgs`;
  const inControlPlane = [
    "clusterConfiguration.apiServer.extraArgs",
    "clusterConfiguration.controllerManager.extraArgs",
    kubelet("init"),
    kubelet("join"),
  ];
  const places = new Map<Data | undefined, string[]>([
    [controlPlane, inControlPlane.map((field) => `kubeadmConfigSpec.${field}`)],
    ...workers.map(({ bootstrap }): [Data | undefined, string[]] => [
      bootstrap,
      [kubelet("join"), `template.spec.${kubelet("join")}`],
    ]),
  ]);
  for (const [document, fields] of places) {
    const settings = fields.flatMap((field): Setting[] => {
      const path: Path = field.split(".");
      const given = valueAt(document?.spec, path);
      const found = argumentsOf(given).get("cloud-provider");
      if (!found) return [];
      const isGone = found.value === "aws" && minor >= FIRST_MINOR_WITHOUT_AWS_PROVIDER;
      if (field.includes("apiServer")) {
        const outermost = withLoneParents(document?.spec, [...path, found.at]);
        return isGone || minor >= FIRST_MINOR_WITHOUT_API_FLAG ? [[outermost]] : [];
      }
      return isGone ? [[[...path, found.at, ...(Array.isArray(given) ? ["value"] : [])], "external"]] : [];
    });
    const message = `Kubernetes 1.${minor} does not start with this cloud-provider argument. It must be external, and the API server gets none.`;
    if (document && settings.length > 0)
      findings.add(document, "capa-cloud-provider", message, ["Use the external provider", ...settings]);
  }
}

/** The place, widened to whatever its removal would leave empty, since v1beta2 refuses empty objects. */
function withLoneParents(root: unknown, path: Path): Path {
  const parent = path.slice(0, -1);
  const isAlone = Object.keys(valueAt(root, parent) ?? {}).length === 1;
  return isAlone && parent.length > 1 ? withLoneParents(root, parent) : path;
}

function checkWorker(key: string, { pool, machines }: Worker, cluster: Cluster, findings: Findings): void {
  const spec = dataAt(machines, "spec");
  if (pool.kind === "MachineDeployment") {
    const isPlaced =
      textAt(pool, "spec", "template", "spec", "failureDomain") || dataAt(spec, "template", "spec", "subnet");
    if (isPlaced || cluster.zones.length < 2 || (countAt(pool, "spec", "replicas") ?? 1) < 2) return;
    const message = "without a failureDomain, all its machines land in the first subnet.";
    findings.add(pool, "capa-workers-in-one-zone", message, spreadOut(key, cluster), warning);
    return;
  }
  const namesZones =
    listAt(spec, "availabilityZones").length + listAt(pool, "spec", "failureDomains").length > 0;
  if (
    machines &&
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
  if (machines && scaling && (scaling.minSize === undefined) !== (scaling.maxSize === undefined)) {
    const size = valueAt(pool, ["spec", "replicas"]) ?? 1;
    const missing = scaling.minSize === undefined ? "minSize" : "maxSize";
    findings.add(machines, "eks-scaling-incomplete", "scaling needs both minSize and maxSize.", [
      `Set ${missing}`,
      [["scaling", missing], size],
    ]);
  }
}

function spreadOut(key: string, { groups, subnets }: Cluster): Fix | undefined {
  const home = groups.find((group) => group.key === key)?.subnets[0];
  const type = subnets.find((subnet) => subnet.key === home)?.type;
  const keys = subnets.filter((subnet) => subnet.type === type).map((subnet) => subnet.key);
  return type && setField("Make one deployment a zone", ["groups", key, "subnets"], keys);
}
