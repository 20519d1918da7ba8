import { own } from "../../../base/data.ts";
import type { Fix, Problem } from "../../../base/problem.ts";
import { reused } from "../../../base/reuse.ts";
import { listOf } from "../../../base/words.ts";
import { architectureOf } from "../../../clouds/aws/instance-types.ts";
import { CLOUDS, offeredZones } from "../../../clouds/clouds.ts";
import type { InstanceGroup } from "../../../model/cluster.ts";
import type { DesignPath } from "../../../model/design-path.ts";
import { error, setField, warning } from "../../../model/problems.ts";
import type { GroupOverride } from "../../../model/schema/overrides.ts";
import { isEdgeZone } from "../defaults.ts";
import { CNI_PORTS } from "../documents/cni.ts";
import { customAmi, labelsOf } from "../documents/machines.ts";
import { amiOf } from "../documents/network.ts";
import { drawsZones } from "../model/default-subnets.ts";
import { indexSubnets, placementOf, type SubnetIndex } from "../model/groups.ts";
import type { Model } from "../model/model.ts";
import { subnetsAreKnown } from "./unmanaged.ts";

export const checkWorkers = reused((model: Model): Problem[] => {
  const usable = subnetsAreKnown(model) ? indexSubnets(model.cluster.subnets) : undefined;
  return model.cluster.groups
    .filter(({ role }) => role === "Node")
    .flatMap((group) => [...checkSettings(model, group), ...(usable ? checkHome(model, group, usable) : [])]);
});

function checkSettings({ cluster }: Model, group: InstanceGroup): Problem[] {
  const { key, name, minSize, maxSize } = group;
  const problems: Problem[] = [];
  const at = (field: keyof GroupOverride): DesignPath => ["groups", key, field];
  if (minSize > maxSize) {
    const message = `${name} has a minimum of ${minSize}, above its maximum of ${maxSize}.`;
    const fix = setField(`Allow ${minSize}`, at("maxSize"), minSize);
    problems.push(error("capa-group-size", at("maxSize"), message, fix));
  }
  const reserved = cluster.target === "eks" && labelsOf(group, true);
  if (reserved) {
    const message = `An EKS node group cannot set ${listOf(Object.keys(reserved))}, so the manifest leaves that out for ${name}.`;
    const fix = setField("Remove the label", at("labels"), labelsOf(group, false) ?? {});
    problems.push(warning("eks-label-reserved", at("labels"), message, fix));
  }
  return problems;
}

function checkHome(
  { design, cluster, leavesSubnets }: Model,
  group: InstanceGroup,
  usable: SubnetIndex,
): Problem[] {
  const reached = new Set(group.subnets.map((key) => usable.byKey.get(key)?.zone));
  const unreached = group.zones.filter((zone) => !reached.has(zone));
  if (group.subnets.length > 0 && unreached.length === 0) return [];
  // A name that is no zone is reported as that.
  if (unreached.some((zone) => !CLOUDS.aws.regionOf(zone) && !isEdgeZone(zone))) return [];
  const side = placementOf(design, group.key)?.side ?? "all";
  const path = ["groups", group.key, "subnets"] as const;
  const [nearest] = [
    ...unreached.flatMap((zone) => usable.on("all", zone)),
    ...usable.on("private"),
    ...usable.all,
  ];
  const fix: Fix | undefined =
    nearest && setField(`Use ${nearest.name}`, path, group.subnets.length ? group.subnets : [nearest.key]);
  const where = unreached.length > 0 ? ` in ${listOf(unreached)}` : "";
  const message = `CAPA finds no ${side === "all" ? "" : `${side} `}subnet${where} for the machines of ${group.name}.`;
  // The zones that CAPA picks are the account's, which may not be those of our table.
  const mayExist =
    leavesSubnets &&
    (drawsZones(design) || unreached.some((zone) => !offeredZones(cluster.region).includes(zone)));
  return [(mayExist ? warning : error)("capa-machines-without-subnet", path, message, fix)];
}

export function checkImages({ cluster, design }: Model): Problem[] {
  const ignored = (["machines", "controlPlane", "nodes", "bastion"] as const).flatMap((section) => {
    const { image } = design[section];
    const path = [section, "image"] as const;
    if (!image || amiOf(image)) return [];
    const message = `CAPA takes an image only by its id, such as ami-0123abcd, so "${image}" is left out.`;
    return warning("capa-image-ignored", path, message, setField("Use CAPA's image", path, undefined));
  });
  const arm = cluster.groups.find(
    (group) =>
      cluster.target === "capa" &&
      group.role !== "Bastion" &&
      architectureOf(group.machineType ?? "") === "arm64" &&
      !customAmi(design, group),
  );
  if (!arm || design.imported) return ignored;
  const path: DesignPath = [arm.role === "Node" ? "nodes" : "controlPlane", "image"];
  const message = `${arm.machineType} has an Arm processor, and CAPA's public images are for x86. Give the id of an image that you have built.`;
  return [...ignored, warning("capa-image-needed", path, message)];
}

export function checkProvider({ cluster, design }: Model): Problem[] {
  const { provider } = cluster.networking;
  const path = ["network", "provider"] as const;
  // An imported manifest may list other add-ons, and the webhook's own rule is applied to it.
  if (design.target === "eks" && cluster.network.ipv6 && provider !== "amazonvpc" && !design.imported) {
    const message = `With IPv6, CAPA wants a list of add-ons, and the VPC CNI's cannot go with ${provider}.`;
    return [error("capa-webhook-refuses", path, message, setField("Use the VPC CNI", path, undefined))];
  }
  if (own(CNI_PORTS, provider)) return [];
  const message = `Nothing is known of "${provider}" under Cluster API, so the manifest opens no port for it and you must install it yourself.`;
  return [warning("capa-cni-unsupported", path, message, setField("Use the default", path, undefined))];
}
