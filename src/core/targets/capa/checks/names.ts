import { groupBy } from "../../../base/collections.ts";
import type { Problem } from "../../../base/problem.ts";
import { reused } from "../../../base/reuse.ts";
import { CLOUDS } from "../../../clouds/clouds.ts";
import { error, setField, warning } from "../../../model/problems.ts";
import { CONTROL_PLANE_KEY, isEdgeZone } from "../defaults.ts";
import { predatesV1beta2 } from "../documents/api-versions.ts";
import { importedOwner } from "../documents/locate.ts";
import { versionOf } from "../documents/machines.ts";
import type { Model } from "../model/model.ts";
import { BALANCER_NAME, documentName, isObjectName, LONGEST_NAME, toObjectName } from "../naming.ts";
import { CAPA_VERSIONS } from "../versions.ts";

const OBJECT_RULE = `at most ${LONGEST_NAME} lower-case letters, digits, hyphens`;

export function checkNames({ design }: Model): Problem[] {
  const { name, capa, target } = design;
  const invalid = (
    field: "namespace" | "loadBalancerName" | "eksClusterName",
    pattern: RegExp,
    noun: string,
    rule: string,
  ): Problem[] => {
    const text = capa[field];
    if (!text || pattern.test(text)) return [];
    const path = ["capa", field] as const;
    const message = `The ${noun} "${text}" must be ${rule}.`;
    return [error("capa-name-invalid", path, message, setField("Use the default", path, undefined))];
  };
  const better = toObjectName(name) || "demo";
  const message = name
    ? `The cluster's name must be ${OBJECT_RULE} and dots, with a letter or digit at each end.`
    : "The cluster needs a name.";
  return [
    ...(isObjectName(name)
      ? []
      : [error("capa-name-invalid", ["name"], message, setField(`Use ${better}`, ["name"], better))]),
    ...invalid(
      "namespace",
      /^(?!-)[a-z\d-]{1,63}(?<!-)$/,
      "namespace",
      `${OBJECT_RULE}, with no hyphen at an end`,
    ),
    ...(target === "eks"
      ? invalid(
          "eksClusterName",
          /^[a-z\d][\w-]{0,99}$/i,
          "EKS name",
          "at most 100 letters, digits, hyphens and underscores",
        )
      : invalid(
          "loadBalancerName",
          BALANCER_NAME,
          "load balancer name",
          "at most 32 letters, digits and inner hyphens, and not start with internal-",
        )),
  ];
}

export function checkVersion({ cluster }: Model): Problem[] {
  const pattern = cluster.target === "eks" ? /^v1\.\d+\.\d+$/ : /^v1\.\d+\.\d+([-+][\w.+-]+)?$/;
  if (pattern.test(versionOf(cluster))) return [];
  const path = ["kubernetesVersion"] as const;
  const message = `Cluster API needs a Kubernetes version such as ${CAPA_VERSIONS.kubernetes}, not "${cluster.kubernetesVersion}".`;
  return [
    error(
      "capa-version-invalid",
      path,
      message,
      setField(`Use ${CAPA_VERSIONS.kubernetes}`, path, CAPA_VERSIONS.kubernetes),
    ),
  ];
}

export function checkRegion({ cluster, design }: Model): Problem[] {
  const path = ["zones"] as const;
  const wrong = cluster.zones.find((zone) => !CLOUDS.aws.regionOf(zone) && !isEdgeZone(zone));
  if (wrong) {
    const others = design.zones.filter((zone) => zone !== wrong);
    const canRemove = design.zones.includes(wrong) && design.zones.length > 1;
    const fix = canRemove ? setField(`Remove ${wrong}`, path, others) : undefined;
    const message = `"${wrong}" is not an AWS zone such as us-east-1a. Cluster API manifests are written for AWS only.`;
    return [error("capa-zone-invalid", path, message, fix)];
  }
  return cluster.region
    ? []
    : [error("capa-region-missing", path, "Choose at least one zone: it tells CAPA the region.")];
}

/** A subnet's name is its `id` in the manifest, and a group's is that of its documents. */
export const checkPartNames = reused(({ cluster }: Model): Problem[] => {
  const rename = (list: "subnets" | "groups", key: string, name: string, message: string): Problem => {
    const path = [list, key, "name"] as const;
    return error("capa-name-duplicate", path, message, setField(`Call it ${name}`, path, name));
  };
  const repeats = <Item>(items: readonly Item[], nameOf: (item: Item) => string): Item[] =>
    [...groupBy(items, nameOf).values()].flatMap((alike) => alike.slice(1));
  const workers = [
    { key: "", name: CONTROL_PLANE_KEY },
    ...cluster.groups.filter(({ role }) => role === "Node"),
  ];
  return [
    ...cluster.subnets
      .filter(({ id, name }) => !id && name.startsWith("subnet-"))
      .map(({ key, name }) => {
        const path = ["subnets", key, "name"] as const;
        const message = `${name} starts like the id of an existing subnet, so CAPA creates it under a Name tag of its own choice.`;
        return warning(
          "capa-subnet-id-reserved",
          path,
          message,
          setField(`Call it my-${name}`, path, `my-${name}`),
        );
      }),
    ...repeats(cluster.subnets, ({ name }) => name).map(({ key, name }, index) =>
      rename("subnets", key, `${name}-${index + 2}`, `Two subnets are called ${name}.`),
    ),
    ...repeats(workers, ({ name }) => documentName("", name)).map(({ key, name }, index) => {
      const message = `Two groups would have documents called ${documentName(cluster.name, name)}.`;
      return rename("groups", key, `${name}-${index + 2}`, message);
    }),
  ];
});

const TAG_TEXT = /^[\w\s.:=+@/-]*$/;

export function checkTags({ cluster, design }: Model): Problem[] {
  // The rule came during the life of v1beta1.
  const report = predatesV1beta2(importedOwner(design)) ? warning : error;
  return Object.entries(cluster.cloudLabels).flatMap(([key, value]) => {
    const fits = key && key.length <= 128 && value.length <= 256 && !key.startsWith("aws:");
    if (fits && TAG_TEXT.test(key + value)) return [];
    const path = ["machines", "cloudLabels", key] as const;
    const message = `CAPA refuses the tag "${key}". A key has 1 to 128 characters and no aws: prefix, a value at most 256, and both only letters, digits, spaces and _.:=+-@/.`;
    return report("capa-tag-invalid", path, message, setField("Remove the tag", path, undefined));
  });
}
