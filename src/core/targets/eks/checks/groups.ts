import { type Data, valueAt } from "../../../base/data.ts";
import { at, countAt, textOf, textsAt } from "../../../base/documents.ts";
import { kubernetesMinor } from "../../../base/kubernetes-version.ts";
import { memoised } from "../../../base/memoised.ts";
import type { Edit } from "../../../base/problem.ts";
import { reused } from "../../../base/reuse.ts";
import { freeName, someOf } from "../../../base/words.ts";
import { isLocalZone } from "../../../clouds/aws/aws.ts";
import { architectureOf } from "../../../clouds/aws/instance-types.ts";
import type { InstanceGroup } from "../../../model/cluster.ts";
import { error, setField } from "../../../model/problems.ts";
import { subnetsWithKeys } from "../../../model/subnets-by-key.ts";
import { instanceTypesOf } from "../description.ts";
import type { ListedSubnet } from "../imported/parts.ts";
import { importedGroups, listedGroups, listedSubnets } from "../imported/parts.ts";
import { type Finding, fixOf, inFile, plainName, type Subject } from "./subject.ts";

const LONGEST_NAME = 63;
const FIRST_MINOR_WITHOUT_AL2 = 33;
const RESERVED_LABEL = /^([^/]*\.)?(kubernetes|k8s)\.io\//;
/** Those that a kubelet may give its own node. */
const KUBELET_LABEL =
  /^([^/]*\.)?(kubelet|node)\.kubernetes\.io\/|^((beta\.)?kubernetes\.io\/(hostname|arch|os|instance-type)|(topology|failure-domain(\.beta)?)\.kubernetes\.io\/(zone|region))$/;

/** What a group of a file cannot have beside a field. */
const EXCLUSIONS = {
  instanceTypes: "instanceType",
  subnets: "availabilityZones",
  launchTemplate:
    "instanceType ami volumeSize maxPodsPerNode preBootstrapCommands overrideBootstrapCommand placement",
};

interface Group extends InstanceGroup {
  /** In the finished file. */
  readonly spec: Data;
  readonly isManaged: boolean;
  /** Sets a field of this group in the imported file. */
  inFile(field: string, value?: unknown): Edit[];
}

export function checkGroups(subject: Subject): Finding[] {
  // Only the subnets of `vpc` matter here, and without the rest a new range does not check every group again.
  const { vpc, ...config } = subject.config;
  return checkEach({ ...subject, config }, listedSubnets({ vpc }));
}

const checkEach = reused((subject: Subject, listed: readonly ListedSubnet[]): Finding[] => {
  const written = new Map(listedGroups(subject.config).map((group) => [group.name, group]));
  const imported = new Map(importedGroups(subject.design).map(({ key, path }) => [key, path]));
  const names = new Set<string>();
  return subject.cluster.groups.flatMap((planned) => {
    const { spec = {}, isManaged = true } = written.get(planned.name) ?? {};
    const path = imported.get(planned.key);
    const group: Group = {
      ...planned,
      spec,
      isManaged,
      inFile: (field, value) => (path ? inFile(subject, [...path, field], value) : []),
    };
    return [
      checkName(group, names),
      checkSize(group),
      checkTypes(group, instanceTypesOf(planned, subject.design)),
      checkLabels(group),
      checkPlace(group, subject, listed),
      ...checkFields(group, subject),
    ];
  });
});

function checkName({ key, name }: Group, taken: Set<string>): Finding {
  const isRepeat = taken.has(name);
  taken.add(name);
  if (!isRepeat && /^[a-z\d][a-z\d-]*$/i.test(name)) return undefined;
  const better = freeName(plainName(name, LONGEST_NAME) || "nodes", taken);
  const path = ["groups", key, "name"] as const;
  const message = isRepeat
    ? `Two node groups are called ${name}.`
    : `"${name.slice(0, LONGEST_NAME)}" becomes part of a stack's name, which takes only letters, digits and hyphens.`;
  return error("group-name-invalid", path, message, setField(`Use ${better}`, path, better));
}

function checkSize({ key, name, minSize, maxSize, spec, isManaged, inFile }: Group): Finding {
  const path = ["groups", key, "maxSize"] as const;
  const least = Math.max(minSize, Number(isManaged));
  if (maxSize < least) {
    const reason = maxSize < minSize ? `less than its minimum of ${minSize}` : "and EKS needs 1 or more";
    const fix = setField(`Allow ${least}`, path, least);
    return error("group-size-invalid", path, `${name} has a maximum of ${maxSize}, ${reason}.`, fix);
  }
  const desired = countAt(spec, "desiredCapacity") ?? minSize;
  const fitted = Math.max(minSize, Math.min(desired, maxSize));
  const message = `${name} starts with ${desired} nodes, outside its limits of ${minSize} to ${maxSize}.`;
  return (
    fitted !== desired &&
    error(
      "group-size-invalid",
      path,
      message,
      fixOf(`Start with ${fitted}`, inFile("desiredCapacity", fitted)),
    )
  );
}

function checkTypes({ key, name }: Group, types: readonly string[]): Finding {
  const alike = types.filter((type) => architectureOf(type) === architectureOf(types[0] ?? ""));
  const path = ["groups", key, "machineType"] as const;
  const message = `${name} mixes Arm and x86 machines, and a group has one image.`;
  return (
    alike.length < types.length &&
    error("machine-architecture", path, message, setField(`Use only ${someOf(alike)}`, path, alike.join(",")))
  );
}

function checkLabels({ key, name, labels }: Group): Finding {
  const refused = Object.keys(labels).filter(
    (label) => RESERVED_LABEL.test(label) && !KUBELET_LABEL.test(label),
  );
  const kept = Object.fromEntries(Object.entries(labels).filter(([label]) => !refused.includes(label)));
  const path = ["groups", key, "labels"] as const;
  const message = `A node cannot give itself ${someOf(refused)}, so eksctl refuses ${name}.`;
  return (
    refused.length > 0 &&
    error("eks-label-reserved", path, message, setField(`Remove ${someOf(refused)}`, path, kept))
  );
}

const tiersOf = memoised((listed: readonly ListedSubnet[]) => {
  const ofTier = (wanted: string): { entries: Set<string>; zones: (string | undefined)[] } => {
    const subnets = listed.filter(({ tier }) => tier === wanted);
    return {
      entries: new Set(subnets.map(({ entry }) => entry)),
      zones: [...new Set(subnets.map(({ zone }) => zone))],
    };
  };
  return { public: ofTier("public"), private: ofTier("private") };
});

function checkPlace(
  { key, name, subnets, spec, isManaged, inFile }: Group,
  { cluster, config }: Subject,
  listed: readonly ListedSubnet[],
): Finding {
  const path = ["groups", key, "subnets"] as const;
  const homes = subnetsWithKeys(cluster, subnets);
  const keepOnly = (label: string, kept: typeof homes): ReturnType<typeof fixOf> =>
    setField(label, path, kept.length > 0 ? kept.map((subnet) => subnet.key) : undefined);
  const ordinary = homes.filter(({ zone = "" }) => !isLocalZone(zone));
  const isUnlisted = listed.length > 0 && homes.some(({ source }) => source !== "existing");
  if ((isManaged || isUnlisted) && ordinary.length < homes.length) {
    const cause = isManaged
      ? "no managed node group runs there"
      : "eksctl finds such subnets only in a network of its own making";
    return error(
      "eks-edge-zone",
      path,
      `${name} is in a Local Zone, and ${cause}.`,
      keepOnly("Keep it in ordinary zones", ordinary),
    );
  }
  const inner = homes.filter(({ type }) => type === "Private");
  if (homes.some(({ type }) => type === "Pod") || (inner.length > 0 && inner.length < homes.length)) {
    const message = `The subnets of ${name} must be all public or all private, and none of them for pods.`;
    return error("group-subnets-mixed", path, message, keepOnly("Keep it in private subnets", inner));
  }
  const tier = spec.privateNetworking === true ? "private" : "public";
  const { entries, zones } = tiersOf(listed)[tier];
  const isClosed = tier === "public" && at(config, "privateCluster.enabled") === true;
  const named = textsAt(spec, "subnets");
  if (isClosed || (listed.length > 0 && entries.size === 0 && named.length === 0)) {
    const fix = fixOf(
      `Use the ${tier === "public" ? "private" : "public"} subnets`,
      inFile("privateNetworking", tier === "public"),
    );
    return error(
      "group-subnet-unknown",
      path,
      `${name} goes into ${tier} subnets, and the cluster has none.`,
      fix,
    );
  }
  // An id need not be listed, and a listed subnet's zone may be unknown to us.
  const known = listed.length > 0 ? zones : textsAt(config, "availabilityZones");
  const knowsZones = known.length > 0 && known.every(Boolean);
  const missing = [
    ...named.filter(
      (each) =>
        !each.startsWith("subnet-") && !entries.has(each) && !known.includes(each) && listed.length > 0,
    ),
    ...textsAt(spec, "availabilityZones").filter((zone) => knowsZones && !known.includes(zone)),
  ];
  const field = named.length > 0 ? "subnets" : "availabilityZones";
  const kept = textsAt(spec, field).filter((each) => !missing.includes(each));
  const fix = fixOf(`Remove ${someOf(missing)}`, inFile(field, kept.length > 0 ? kept : undefined));
  return (
    missing.length > 0 &&
    error(
      "group-subnet-unknown",
      path,
      `${name} names ${someOf(missing)}, where the cluster has no ${tier} subnet.`,
      fix,
    )
  );
}

function checkFields({ key, name, spec, isManaged, inFile }: Group, { cluster }: Subject): Finding[] {
  const has = (field: string): boolean =>
    Boolean(Array.isArray(spec[field]) ? valueAt(spec, [field, 0]) : spec[field]);
  const clashes = Object.entries(EXCLUSIONS).flatMap(([field, others]) =>
    others.split(" ").flatMap((other) => (has(field) && has(other) ? { field, other } : [])),
  );
  const isEnded =
    !(isManaged && spec.ami) &&
    textOf(spec.amiFamily).toLowerCase() === "amazonlinux2" &&
    Number(kubernetesMinor(cluster.kubernetesVersion)) >= FIRST_MINOR_WITHOUT_AL2;
  return [
    ...clashes.map(({ field, other }) =>
      error(
        "eks-config-refused",
        ["groups", key],
        `${name} has both ${field} and ${other}, which eksctl refuses.`,
        fixOf(`Remove ${other}`, inFile(other)),
      ),
    ),
    isEnded &&
      error(
        "eks-ami-type-ended",
        ["groups", key],
        `${name} uses Amazon Linux 2, which eksctl refuses from Kubernetes 1.${FIRST_MINOR_WITHOUT_AL2} on${spec.ami ? ". Its own image has to be rebuilt" : ""}.`,
        fixOf(
          `Use Amazon Linux 2023${spec.ami ? ", without the group's own image and bootstrap command" : ""}`,
          inFile("amiFamily", "AmazonLinux2023"),
          spec.ami ? [...inFile("ami"), ...inFile("overrideBootstrapCommand")] : [],
        ),
      ),
  ];
}
