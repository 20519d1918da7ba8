import { evenShare, sum } from "../../../base/collections.ts";
import { type Data, own } from "../../../base/data.ts";
import { unlessEmpty } from "../../../base/documents.ts";
import { reused } from "../../../base/reuse.ts";
import type { InstanceGroup, Subnet } from "../../../model/cluster.ts";
import { isEdgeZone } from "../defaults.ts";
import { drawsZones } from "../model/default-subnets.ts";
import { indexSubnets, placementOf, type SubnetIndex } from "../model/groups.ts";
import type { Model } from "../model/model.ts";
import { documentName } from "../naming.ts";
import {
  amiTypeOf,
  instanceFields,
  labelArgument,
  labelsOf,
  machineTemplateSpec,
  nodeRegistration,
  poolEffectOf,
  taintsOf,
  versionOf,
} from "./machines.ts";
import { documentOf, referenceTo, type Worker } from "./parts.ts";

export const AUTOSCALER_PREFIX = "cluster.x-k8s.io/cluster-api-autoscaler-node-group-";
/** Without it, CAPA sets a pool back to `replicas` whenever an autoscaler has resized it. */
const SCALED_OUTSIDE = { "cluster.x-k8s.io/replicas-managed-by": "external-autoscaler" };

/** The kinds of document that make a group, and the form that they take. */
export interface Shape {
  readonly pool: string;
  readonly machines: string;
  readonly bootstrap?: string;
  /** A managed pool that gives its instance type in a launch template. */
  readonly launchTemplate?: boolean;
  /** A managed pool that gives no limits while its size is fixed. */
  readonly unscaled?: boolean;
}

export const USUAL_SHAPES = {
  capa: { pool: "MachineDeployment", machines: "AWSMachineTemplate", bootstrap: "KubeadmConfigTemplate" },
  eks: { pool: "MachinePool", machines: "AWSManagedMachinePool" },
} as const satisfies Record<string, Shape>;

export interface BuiltWorker extends Worker {
  /** The group's key, and with it the zone when the group has a deployment in each of several. */
  readonly key: string;
  readonly group: InstanceGroup;
}

/** What one deployment or pool holds of a group. */
interface Share {
  readonly group: InstanceGroup;
  readonly zones: readonly string[];
  readonly subnets: readonly Subnet[];
  readonly side: "public" | "private" | "all";
  /** Its zones alone would not lead CAPA to its subnets. */
  readonly namesSubnets: boolean;
}

/** There is one shape for each of the cluster's groups. */
export const buildWorkers = reused((model: Model, shapes: readonly Shape[]): BuiltWorker[] => {
  const usable = indexSubnets(model.cluster.subnets);
  return model.cluster.groups.flatMap((group, place) => {
    if (group.role !== "Node") return [];
    const shape = shapes[place] as Shape;
    const isPool = shape.pool === "MachinePool";
    const zones = namedZones(model, group);
    const all = group.subnets.map((key) => usable.byKey.get(key)).filter((subnet) => subnet !== undefined);
    const splits = !isPool && zones.length > 1;
    return (splits ? zones.map((zone) => [zone]) : [zones]).map((inZones, index): BuiltWorker => {
      const part = (size: number): number => evenShare(size, zones.length, index);
      const suffix = splits ? `-${inZones[0]}` : "";
      const sized = splits ? { ...group, minSize: part(group.minSize), maxSize: part(group.maxSize) } : group;
      const subnets = splits ? all.filter(({ zone }) => zone === inZones[0]) : all;
      const share = shareOf(model, usable, sized, inZones, subnets, isPool);
      const name = documentName(model.cluster.name, group.name + suffix);
      return { key: group.key + suffix, group, ...workerDocuments(model, shape, name, share) };
    });
  });
});

/** No zone can be named where the imported manifest names none, or before CAPA has drawn them. */
function namedZones({ design, leavesSubnets }: Model, group: InstanceGroup): readonly string[] {
  const placement = placementOf(design, group.key);
  return placement?.zones ?? (leavesSubnets && drawsZones(design) ? [] : group.zones);
}

function shareOf(
  { design, cluster }: Model,
  usable: SubnetIndex,
  group: InstanceGroup,
  zones: readonly string[],
  subnets: readonly Subnet[],
  isPool: boolean,
): Share {
  const placement = placementOf(design, group.key);
  const isPublic = subnets.length > 0 ? subnets[0]?.type === "Public" : cluster.topology === "public";
  const side = placement?.side ?? (isPublic ? "public" : "private");
  // A pool takes every subnet of its zones. A deployment has at most one zone, and takes the first there.
  const [zone] = zones;
  const strays = isPool
    ? sum(zones, (each) => usable.on(side, each).length) !== subnets.length
    : (zone && usable.on(side, zone)[0]) !== subnets[0] || isEdgeZone(zone);
  const isDrawn = zones.length === 0 && subnets.some(({ zone }) => zone);
  return { group, zones, subnets, side, namesSubnets: strays && !placement && !isDrawn };
}

function workerDocuments(model: Model, shape: Shape, name: string, share: Share): Worker {
  const { cluster, design } = model;
  const { group, zones } = share;
  const { minSize, maxSize } = group;
  const isDeployment = shape.pool === "MachineDeployment";
  const machines = documentOf(model, shape.machines, name, machinesSpec(model, shape, share));
  const kind = shape.bootstrap;
  const maxPods = model.maxPods.get(group.key);
  const bootstrap = kind ? documentOf(model, kind, name, bootstrapSpec(kind, group, maxPods)) : undefined;
  const present = own(design.capa.placements, group.key)?.replicas ?? 0;
  const spec = {
    clusterName: cluster.name,
    replicas: Math.max(minSize, Math.min(present, maxSize)),
    selector: isDeployment ? {} : undefined,
    template: {
      // Cluster API copies node roles from the Machine to the Node, which the kubelet may not set itself.
      metadata: isDeployment ? unlessEmpty({ labels: labelsOf(group, true) }) : undefined,
      spec: {
        clusterName: cluster.name,
        // Without a version of its own, a managed pool is never upgraded.
        version: versionOf(cluster),
        failureDomain: isDeployment ? zones[0] : undefined,
        bootstrap: bootstrap ? { configRef: referenceTo(bootstrap) } : { dataSecretName: "" },
        infrastructureRef: referenceTo(machines),
      },
    },
  };
  const autoscaled = isDeployment
    ? {
        [`${AUTOSCALER_PREFIX}min-size`]: String(minSize),
        [`${AUTOSCALER_PREFIX}max-size`]: String(maxSize),
      }
    : SCALED_OUTSIDE;
  const annotations = maxSize > minSize ? autoscaled : undefined;
  return { pool: documentOf(model, shape.pool, name, spec, annotations), machines, bootstrap };
}

function machinesSpec(model: Model, shape: Shape, share: Share): Data {
  const { group, zones, subnets, side, namesSubnets } = share;
  if (shape.machines === "AWSMachineTemplate") {
    return machineTemplateSpec(model, group, {
      publicIP: side === "public" || undefined,
      subnet: namesSubnets && subnets[0] ? selectorOf(subnets[0]) : undefined,
    });
  }
  const placed = !namesSubnets && zones.length > 0;
  const placement = placed ? { availabilityZones: zones, availabilityZoneSubnetType: side } : {};
  const { minSize, maxSize, machineType } = group;
  if (shape.machines === "AWSMachinePool") {
    const selectors = namesSubnets ? subnets.map(selectorOf) : undefined;
    return {
      ...placement,
      subnets: selectors,
      minSize,
      maxSize,
      awsLaunchTemplate: instanceFields(model, group),
    };
  }
  const { sshKeyName } = model.cluster;
  const diskSize = group.volumeSize;
  return {
    ...placement,
    subnetIDs: namesSubnets ? unlessEmpty(subnets.flatMap(({ id }) => id ?? [])) : undefined,
    amiType: amiTypeOf(model, group),
    capacityType: group.spot ? "spot" : undefined,
    ...(shape.launchTemplate
      ? { awsLaunchTemplate: { instanceType: machineType, sshKeyName } }
      : { instanceType: machineType, diskSize, remoteAccess: sshKeyName ? { sshKeyName } : undefined }),
    // EKS refuses a maximum of 0.
    scaling: shape.unscaled && minSize === maxSize ? undefined : { minSize, maxSize: Math.max(maxSize, 1) },
    labels: labelsOf(group, false),
    taints: taintsOf(group)?.map((taint) => ({
      ...taint,
      effect: poolEffectOf(taint.effect),
    })),
  };
}

function selectorOf({ id, name }: Subnet): Data {
  return id ? { id } : { filters: [{ name: "tag:Name", values: [name] }] };
}

function bootstrapSpec(kind: string, group: InstanceGroup, maxPods: number | undefined): Data {
  const spec = kind.startsWith("Kubeadm")
    ? { joinConfiguration: { nodeRegistration: nodeRegistration(group, maxPods) } }
    : kind.startsWith("EKS")
      ? eksConfigSpec(group, maxPods)
      : { kubelet: kind.startsWith("Nodeadm") && maxPods ? { config: { maxPods } } : undefined };
  return kind.endsWith("Template") ? { template: { spec } } : spec;
}

function eksConfigSpec(group: InstanceGroup, maxPods: number | undefined): Data {
  const kubeletExtraArgs = unlessEmpty({
    "node-labels": labelArgument(group),
    "register-with-taints": group.taints.join() || undefined,
    "max-pods": maxPods?.toString(),
  });
  return { kubeletExtraArgs, useMaxPods: maxPods ? false : undefined };
}
