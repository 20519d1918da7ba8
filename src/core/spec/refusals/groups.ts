import { architectureOf } from "../../capacity/instance-types.ts";
import type { InstanceGroup } from "../../cluster.ts";
import { type Data, own } from "../../data.ts";
import type { Path } from "../../design/edit.ts";
import type { GroupOverride } from "../../design/schema/overrides.ts";
import { error, type Problem, setField, warning } from "../../problem.ts";
import { listOf } from "../../words.ts";
import { countAt, dataAt, textAt, textsAt } from "../documents.ts";
import { roleOf } from "../read-parts.ts";
import { asDnsName, firstRepeat, isDnsName, type Subject } from "./subject.ts";

const VOLUME_TYPES = ["gp3", "gp2", "io1", "io2", "standard"];
const TENANCIES = ["default", "dedicated", "host"];
const TAINT = /^[^:=]+(=[^:=]*)?:(NoSchedule|PreferNoSchedule|NoExecute)$/;

/** One group, and a way to report on it. */
interface Inspection extends Subject {
  readonly group: InstanceGroup;
  readonly document: Data;
  readonly groupSpec?: Data;
  /** The field of this group's override. */
  at(field: keyof GroupOverride): Path;
  /** The answer that all groups of its role share. */
  answer(field: string): Path;
  /** A label offers to set the field to the value. */
  refuse(code: string, path: Path, message: string, label?: string, value?: unknown): void;
}

export function checkGroups(subject: Subject): Problem[] {
  const { cluster, manifest } = subject;
  const problems: Problem[] = [];
  const subnetNames = new Set(cluster.subnets.map(({ name }) => name));
  const names = new Set<string>();
  cluster.groups.forEach((group, index) => {
    const document = manifest.groups[index]?.value ?? {};
    const inspection: Inspection = {
      ...subject,
      group,
      document,
      groupSpec: dataAt(document, "spec"),
      at: (field) => ["groups", group.key, field],
      answer: (field) => [group.role === "ControlPlane" ? "controlPlane" : "nodes", field],
      refuse: (code, path, message, label, value) => {
        problems.push(error(code, path, message, label ? setField(label, path, value) : undefined));
      },
    };
    checkGroupName(inspection, names);
    checkPlacement(inspection, subnetNames);
    checkRole(inspection);
    checkMachines(inspection);
    problems.push(...checkScheduling(inspection));
  });
  return [...problems, ...checkRoster(subject)];
}

function checkGroupName({ group: { name }, cluster, at, refuse }: Inspection, seen: Set<string>): void {
  const taken = seen.has(name);
  seen.add(name);
  // Only `kops create instancegroup` insists on a DNS name, and OpenStack's zones need not be one.
  if (!taken && isDnsName(cluster.cloud === "aws" ? name : name.toLowerCase())) return;
  const nearest = asDnsName(name) || "nodes";
  const free = cluster.groups.some((other) => other.name === nearest)
    ? `${nearest}-${seen.size + 1}`
    : nearest;
  const message = taken
    ? `Two groups are called ${name}.`
    : `The group name "${name}" must be a lower-case DNS name.`;
  refuse("group-name-invalid", at("name"), message, `Call it ${free}`, free);
}

function checkPlacement(
  { group, groupSpec, cluster, release, at, refuse }: Inspection,
  known: Set<string>,
): void {
  const { name, role, minSize, maxSize, subnets } = group;
  const written = textsAt(groupSpec, "subnets");
  const lost = written.find((subnet) => !known.has(subnet));
  const standIn = cluster.subnets.find(({ type }) => type !== "Utility" && type !== "Pod");
  if (lost !== undefined || (role === "ControlPlane" && written.length === 0)) {
    const message =
      lost === undefined
        ? `${name} needs a subnet.`
        : `${name} is placed in ${lost}, which is not a subnet of the cluster.`;
    const label = subnets.length > 0 ? "Keep its other subnets" : standIn && `Place it in ${standIn.name}`;
    refuse(
      "group-subnet-unknown",
      at("subnets"),
      message,
      label,
      subnets.length > 0 ? subnets : [standIn?.key],
    );
  }
  if (role === "ControlPlane" && release.id === "1.36" && Math.max(minSize, maxSize) > 1) {
    const field = minSize > 1 ? "minSize" : "maxSize";
    refuse(
      "group-size-invalid",
      at(field),
      `${name} holds one etcd member, so it has one machine. Add groups instead.`,
      "Use 1",
      1,
    );
  } else if (maxSize < minSize) {
    refuse(
      "group-size-invalid",
      at("maxSize"),
      `${name} has a maximum of ${maxSize}, below its minimum of ${minSize}.`,
      `Raise the maximum to ${minSize}`,
      minSize,
    );
  }
}

function checkRole({
  group,
  document,
  cluster: { cloud, dns },
  release,
  imported,
  at,
  refuse,
}: Inspection): void {
  const current = release.id === "1.36";
  if (!roleOf(document)) {
    refuse(
      "group-role-unsupported",
      at("role"),
      `${group.name} must have the role Master, APIServer, Node or Bastion.`,
    );
  }
  if (group.role === "APIServer") {
    const onCloud = cloud === "aws" || (current && cloud === "gce");
    const message = onCloud
      ? "Separate API servers need DNS, public or private."
      : `kOps ${release.id} has no separate API servers on this cloud.`;
    const label = imported ? undefined : "Do without them";
    if (!onCloud || dns.type === "none")
      refuse("group-role-unsupported", ["controlPlane", "apiServerCount"], message, label);
  }
  if (group.manager === "karpenter" && current && cloud !== "aws") {
    refuse(
      "option-wrong-cloud",
      ["nodes", "manager"],
      "kOps runs Karpenter only on AWS.",
      "Do without Karpenter",
    );
  }
}

function checkMachines(inspection: Inspection): void {
  const { group, groupSpec, cluster, design, imported, at, answer, refuse } = inspection;
  const image = textAt(groupSpec, "image");
  if (!image && !imported) {
    const message = "kOps has no default image for this cloud, Kubernetes version and processor. Name one.";
    refuse("image-missing", ["machines", "image"], message);
  }
  const tenancy = textAt(groupSpec, "tenancy") ?? "default";
  const shared = "Use shared hardware";
  if (!TENANCIES.includes(tenancy)) {
    refuse(
      "machine-option-invalid",
      answer("tenancy"),
      `Tenancy must be ${listOf(TENANCIES, "or")}, not ${tenancy}.`,
      shared,
    );
  }
  if (cluster.cloud !== "aws") return;
  const { machineType = "" } = group;
  if (tenancy !== "default" && /^t2\.[^2]/.test(machineType)) {
    refuse(
      "machine-option-invalid",
      answer("tenancy"),
      `${machineType} does not run on dedicated hardware.`,
      shared,
    );
  }
  const volumeType = textAt(groupSpec, "rootVolumeType") ?? "gp3";
  if (!VOLUME_TYPES.includes(volumeType)) {
    const message = `A root volume is ${listOf(VOLUME_TYPES, "or")}, not ${volumeType}.`;
    refuse("machine-option-invalid", answer("volumeType"), message, "Use gp3", "gp3");
  }
  const ids = textsAt(groupSpec, "additionalSecurityGroups");
  const kept = [...new Set(ids)].filter((id) => id.startsWith("sg-"));
  if (kept.length < ids.length) {
    const message = "Each security group is named once, by an id that starts with sg-.";
    refuse("machine-option-invalid", answer("securityGroups"), message, "Keep the valid ones", kept);
  }
  const hops = countAt(groupSpec, "instanceMetadata", "httpPutResponseHopLimit") ?? 1;
  if (hops < 1 || hops > 64) {
    refuse(
      "machine-option-invalid",
      ["machines", "metadataHopLimit"],
      `The hop limit is 1 to 64, not ${hops}.`,
      "Use the default",
    );
  }
  const processor = /arm64|aarch64/.test(image ?? "")
    ? "arm64"
    : /amd64|x86_64/.test(image ?? "")
      ? "amd64"
      : undefined;
  const types = [machineType, ...textsAt(groupSpec, "mixedInstancesPolicy", "instances")].filter(Boolean);
  const misfit = types.find((type) => architectureOf(type) !== (processor ?? architectureOf(machineType)));
  if (misfit) {
    const path =
      imported || own(design.groups, group.key)?.machineType ? at("machineType") : answer("machineTypes");
    refuse(
      "machine-architecture",
      path,
      `${misfit} is ${architectureOf(misfit)}, so it cannot boot the group's image.`,
    );
  }
}

function checkScheduling({ group: { name, taints, labels }, at }: Inspection): Problem[] {
  const problems: Problem[] = [];
  const wrong = taints.find((taint) => !TAINT.test(taint)) ?? firstRepeat(taints);
  if (wrong !== undefined) {
    const fix = setField(`Remove ${wrong}`, at("taints"), taints.toSpliced(taints.lastIndexOf(wrong), 1));
    const message = `${name} has the taint "${wrong}". Each taint comes once, as key=value:NoSchedule, PreferNoSchedule or NoExecute.`;
    // kOps lets an unknown effect pass, and leaves it to the kubelet to refuse.
    const passes = /^[^:]*$|^[^:=]*(=[^:=]*)?:[^:]*$/.test(wrong) && !TAINT.test(wrong);
    problems.push((passes ? warning : error)("taint-invalid", at("taints"), message, fix));
  }
  const label = Object.keys(labels).find((key) => !/^([^/\s]+\/)?[^/\s]+$/.test(key));
  if (label !== undefined) {
    const { [label]: _, ...others } = labels;
    const message = `The label "${label}" of ${name} must be a name, or a prefix, a slash and a name.`;
    problems.push(
      error("label-invalid", at("labels"), message, setField("Remove the label", at("labels"), others)),
    );
  }
  return problems;
}

function checkRoster({ cluster: { groups, cloud, zones }, imported, design }: Subject): Problem[] {
  if (groups.length === 0 && imported) {
    return [
      warning(
        "groups-missing",
        ["groups"],
        "The manifest has no instance groups. Add the output of kops get instancegroups -o yaml to see its machines.",
      ),
    ];
  }
  const controlPlane = groups.filter(({ role }) => role === "ControlPlane").length;
  if ((controlPlane === 0 || controlPlane === groups.length) && (imported || zones.length > 0)) {
    const removed = Object.entries(design.groups).filter(([, group]) => group.removed);
    const edits = removed.map(([key]) => ({ path: ["groups", key, "removed"], value: undefined }));
    const fix = edits.length > 0 ? { label: "Bring back the removed groups", edits } : undefined;
    return [
      error(
        "groups-missing",
        ["groups"],
        `The cluster needs a group of ${controlPlane ? "workers" : "control-plane nodes"}.`,
        fix,
      ),
    ];
  }
  if (cloud !== "openstack" || groups.every(({ machineType }) => machineType)) return [];
  return [
    warning(
      "machine-type-missing",
      ["nodes", "machineTypes"],
      "Where no flavor is named, kOps picks the smallest one of your cloud that will do.",
    ),
  ];
}
